import { Routes } from '../interactions/routes.ts';
import { bankroll } from './bankroll.ts';
import { bowl } from './bowl/bowl.ts';
import { craps } from './craps.ts';
import { fair } from './fair.ts';
import { help } from './help.ts';
import { madmath } from './madmath.ts';
import { privacy } from './privacy.ts';
import { roulette } from './roulette.ts';
import { settings } from './settings/settings.ts';
import { widget } from './widget.ts';

export const ROUTES = new Routes([bowl, craps, roulette, madmath, bankroll, fair, widget, help, privacy, settings]);
