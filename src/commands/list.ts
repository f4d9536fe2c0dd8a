import { bankroll } from './bankroll.ts';
import type { Command } from './command.ts';
import { craps } from './craps.ts';
import { fair } from './fair.ts';
import { roulette } from './roulette.ts';

export const COMMANDS: Command[] = [craps, roulette, bankroll, fair];
