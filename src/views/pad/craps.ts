import type { PlainCode } from '../../common/phrase.ts';
import { isOpen, lineBet } from '../../games/craps/betting.ts';
import { presses } from '../../games/craps/press.ts';
import { spotNamed } from '../../games/craps/roll.ts';
import { SETS, tapCents } from '../../games/craps/sets.ts';
import { POINTS, SPOTS } from '../../games/craps/spots.ts';
import { type CrapsTable, WORKING } from '../../games/craps/table.ts';
import { type ControlRow, row } from '../controls.ts';
import { explain } from '../craps/explain.ts';
import { betKey, betOption, key, menuOf, type Pad, rowsOf } from './keys.ts';
import { type Pages, saveKey } from './pad.ts';

type CrapsPad = Pad<CrapsTable>;

/** A menu for each pattern, of the bets that match it and are open to the player now. */
const menus = (pad: CrapsPad, ...groups: [PlainCode, RegExp][]): ControlRow[] =>
  groups.flatMap(([placeholder, pattern], slot) => {
    const { t, session, seat } = pad;
    const options = [...SPOTS.keys()]
      .filter((spot) => pattern.test(spot) && isOpen(spot, session.state, seat?.bets ?? []))
      .map((spot) => ({
        ...betOption(pad, spot, t('casino.pays', { odds: spotNamed(spot).pays })),
        description: explain(t, spot),
      }));
    return menuOf(pad, t(placeholder), 'bet', options, slot);
  });

function setsMenu(pad: CrapsPad): ControlRow[] {
  const { t, chipCents } = pad;
  const options = [...SETS].map(([name, set]) => ({
    ...betOption(pad, name, t.money(tapCents(name, chipCents))),
    description: t.and(set.map(({ spot }) => t.spot(spot))),
  }));
  return menuOf(pad, t('pad.craps.sets'), 'bet', options, 2);
}

export const CRAPS_PAGES: Pages<CrapsTable> = {
  home: {
    label: (t) => t('pad.craps.home'),
    hint: ({ t, chipCents }) =>
      t('pad.craps.hint', {
        chipCents,
        placeCents: tapCents('place 5', chipCents),
        sixCents: tapCents('place 6', chipCents),
        isEven: tapCents('place 5', chipCents) === chipCents,
      }),
    rows: (pad) => {
      const { t, session } = pad;
      const line = lineBet(session.state);
      const places = POINTS.map((number) => betKey(pad, t('pad.craps.place', { number }), `place ${number}`));
      return [
        row(
          betKey(pad, t(`pad.craps.${line}`), line),
          key(pad, t('pad.craps.odds'), 'odds'),
          betKey(pad, t('pad.craps.field'), 'field'),
        ),
        ...rowsOf(3, places),
      ];
    },
    corner: saveKey,
  },
  more: {
    label: (t) => t('pad.craps.more'),
    rows: (pad) => [
      ...menus(pad, ['pad.craps.donts', /^don't|odds/], ['pad.craps.buys', /^(buy|lay|big)/]),
      ...setsMenu(pad),
    ],
  },
  props: {
    label: (t) => t('pad.craps.props'),
    rows: (pad) =>
      menus(
        pad,
        ['pad.craps.hards', /^(hard|fire|small|tall|all)/],
        ['pad.craps.one-rolls', /^(any|two|three|eleven|twelve|horn|c and e|world)/],
        ['pad.craps.hops', /^hop/],
      ),
  },
  calls: {
    label: (t) => t('pad.craps.calls'),
    hint: ({ t }) => t('pad.craps.calls-hint'),
    rows: (pad) => {
      const { t, session, seat } = pad;
      const options = presses(session.state, seat).map(({ spot, cents }) => betOption(pad, spot, t.signed(cents)));
      const calls = [...WORKING].map(([state, working]) =>
        key(pad, t(`pad.craps.${state}`), 'working', state, seat?.working === working ? 'main' : 'plain'),
      );
      return [...menuOf(pad, t('pad.craps.press'), 'press', options), row(...calls)];
    },
  },
};
