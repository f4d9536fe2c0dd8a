import { parseSpots } from '../../games/roulette/parse.ts';
import { CALLS, OUTSIDE, pocketsOf, spotsOn } from '../../games/roulette/spots.ts';
import type { RouletteTable } from '../../games/roulette/table.ts';
import { colorOf } from '../../games/roulette/wheel.ts';
import { type Button, type ControlRow, row } from '../controls.ts';
import { hintFor } from '../roulette/explain.ts';
import { betKey, betOption, key, menuOf, type Pad, type Page, pageKey, rowsOf } from './keys.ts';
import { type Pages, saveKey } from './pad.ts';

type RoulettePad = Pad<RouletteTable>;

const DOZENS = [1, 13, 25];
const rangeFrom = (from: number): { from: number; to: number } => ({ from, to: from + 11 });
const dozenKey = (pad: RoulettePad, from: number): Button =>
  pageKey(pad, pad.t('pad.roulette.range', rangeFrom(from)), `from-${from}`);

function betsMenu(pad: RoulettePad, placeholder: string, bets: string[], slot = 0): ControlRow[] {
  const { t, session } = pad;
  const options = bets.map((bet) => betOption(pad, bet, hintFor(t, parseSpots(bet, session.state.wheel))));
  return menuOf(pad, placeholder, 'bet', options, slot);
}

/** The inside spots whose lowest number is in a range, in the felt's order. */
const insideFrom = ({ session }: RoulettePad, { from, to }: { from: number; to: number }): string[] =>
  spotsOn(session.state.wheel)
    .filter((spot) => !(spot in OUTSIDE) && Number.parseInt(spot, 10) >= from && Number.parseInt(spot, 10) <= to)
    .sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10));

const isAlone = (spot: string): boolean => pocketsOf(spot).length === 1;

const numbers = (from: number): Page<RouletteTable> => ({
  label: (t) => t('pad.roulette.numbers', rangeFrom(from)),
  rows: (pad) => {
    const pockets = Array.from({ length: 12 }, (_, i) => String(from + i));
    const keys = pockets.map((pocket) => betKey(pad, pocket, pocket, colorOf(pocket) === 'red' ? 'red' : 'plain'));
    return rowsOf(4, keys);
  },
  corner: (pad) => dozenKey(pad, (from + 12) % 36),
});

/** The spots of these `sizes`, in a menu for each dozen. */
const shapes = (name: 'splits' | 'streets' | 'corners', ...sizes: number[]): Page<RouletteTable> => ({
  label: (t) => t(`pad.roulette.${name}`),
  rows: (pad) =>
    DOZENS.flatMap((from) => {
      const spots = insideFrom(pad, rangeFrom(from)).filter((spot) => sizes.includes(pocketsOf(spot).length));
      return betsMenu(pad, pad.t(`pad.roulette.${name}-from`, rangeFrom(from)), spots, from);
    }),
});

export const ROULETTE_PAGES: Pages<RouletteTable> = {
  home: {
    label: (t) => t('pad.roulette.home'),
    rows: (pad) => {
      const { t } = pad;
      return [
        row(
          betKey(pad, t('pad.roulette.red'), 'red', 'red'),
          betKey(pad, t('pad.roulette.black'), 'black'),
          key(pad, t('table.button.type'), 'type'),
        ),
        row(...DOZENS.map((from) => dozenKey(pad, from))),
        ...betsMenu(pad, t('pad.roulette.outside'), Object.keys(OUTSIDE).slice(2)),
      ];
    },
    corner: saveKey,
  },
  ...Object.fromEntries(DOZENS.map((from) => [`from-${from}`, numbers(from)])),
  zeros: {
    label: (t) => t('pad.roulette.zeros'),
    rows: (pad) => {
      const spots = insideFrom(pad, { from: 0, to: 0 });
      const keys = spots.filter(isAlone).map((spot) => betKey(pad, spot, spot));
      const others = spots.filter((spot) => !isAlone(spot));
      return [row(...keys), ...betsMenu(pad, pad.t('pad.roulette.with-zero'), others)];
    },
  },
  splits: shapes('splits', 2),
  streets: shapes('streets', 3, 6),
  corners: shapes('corners', 4),
  calls: {
    label: (t) => t('pad.roulette.calls'),
    hint: ({ t, chipCents }) => t('pad.roulette.calls-hint', { cents: chipCents }),
    rows: (pad) => {
      const { t, session } = pad;
      const around = (from: number, to: number): ControlRow[] => {
        const pockets = insideFrom(pad, { from, to }).filter(isAlone);
        const bets = pockets.map((pocket) => `neighbours ${pocket}`);
        return betsMenu(pad, t('pad.roulette.neighbours', { from, to }), bets, to);
      };
      const calls = session.state.wheel === 'european' ? Object.keys(CALLS) : [];
      return [...betsMenu(pad, t('pad.roulette.call-bets'), calls), ...around(0, 18), ...around(19, 36)];
    },
  },
};
