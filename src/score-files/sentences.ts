import { worded } from '../common/refusal.ts';
import { counted, listed, quoted } from '../common/text.ts';
import type { Fault, Place } from './score/card.ts';

const placed = (at: Place): string => (typeof at === 'number' ? `Line ${at}` : `Entry ${at}`);
const GIVE_BALLS = 'Give each ball, such as X 7/ 9- or 10 7 3 9 0.';

const faults = ({ text = '', pins = [] }: Fault): Record<Fault['fault'], string> => ({
  'not-a-ball': `${quoted(text)} is not a ball: write 0 to 10, X, /, - or F`,
  'unclear-ten': '"10" could be a strike or a one and a miss, so write X or 1-',
  'unclear-zero': 'a 0 after a strike could be a miss or a filler, so leave fillers blank, or write frames',
  'ball-missing': 'a ball is missing',
  'ball-too-many': 'there is a ball too many',
  'after-the-end': 'there is a ball after the game has ended',
  'lone-spare': 'a spare needs a ball before it',
  'too-many-pins': `${listed(pins)} make more than 10 pins`,
});

/** All that the reader says. */
const SENTENCES = {
  'file-too-large': (v: { megabytes: number }) => `A score file may be ${v.megabytes} MB at most.`,
  'binary-file': () => 'This is a binary file, and no workbook. Save the scores as .xlsx, CSV or plain text.',
  'web-page': () => 'This is a saved web page or XML. Copy its score table into a spreadsheet, or export it as CSV.',
  'bad-workbook': () => 'This is no .xlsx workbook, or it is damaged or locked. Save it again as .xlsx or CSV.',
  'workbook-too-large': () => 'This workbook is too large once unpacked. Save the sheet with the scores as CSV.',
  'bad-tree': () => 'This looks like JSON or YAML, but it is damaged or cut short. Export it again.',
  'tree-too-large': () => 'This JSON or YAML is too large or too deeply nested. Export fewer games, or export CSV.',
  'too-many-rows': (v: { most: number }) => `A file may hold ${counted(v.most, 'line')} at most.`,
  'long-line': (v: { at: number; most: number }) =>
    `Line ${v.at} is too long: it may have ${counted(v.most, 'character')}.`,
  'bad-quotes': (v: { at: number }) => `Line ${v.at}: a quotation mark is never closed.`,

  'no-balls': () => `There are no balls here, and totals alone are not enough. ${GIVE_BALLS}`,
  'totals-only': () => `These look like game totals or standings, which hold no balls to replay. ${GIVE_BALLS}`,
  'frame-totals': () => `This has one total for each frame, which doesn't say what each ball did. ${GIVE_BALLS}`,
  'which-columns': () => 'It is unclear which columns hold the balls. Add a header row, such as Name, F1B1, F1B2.',
  'list-or-bowlers': () =>
    'These lines could be one list or a bowler each. Give the players option for a list, or start each line with a name.',
  'how-many-players': (v: { balls: number; fits: number[] }) =>
    `These ${v.balls} balls make ${v.fits.length > 0 ? `a game for ${listed(v.fits, 'or')}` : 'no whole game for 1 to 4'} players. Say how many bowled with the players option.`,
  'long-list': () => 'A list of balls is one game, and this one is too long. Put each bowler on a line.',
  'bad-players': (v: { most: number }) => `A game has 1 to ${v.most} players.`,
  'too-many-players': (v: { at: Place; most: number }) => `${placed(v.at)}: a game has ${v.most} players at most.`,
  'too-many-games': (v: { most: number }) => `A file may hold ${counted(v.most, 'game')} at most.`,
  'impossible-game': (v: Fault & { at: Place; name: string }) =>
    `${placed(v.at)}, ${/^\d$/.test(v.name) ? 'player ' : ''}${v.name}, frame ${v.frame}: ${faults(v)[v.fault]}.`,

  'as-list': (v: { balls: number; players: number }) =>
    `Read as a list of ${counted(v.balls, 'ball')} for ${counted(v.players, 'player')}.`,
  'as-lines': (v: { padded: boolean }) =>
    `Read as one bowler a line${v.padded ? ', with a filler after each strike' : ''}.`,
  'as-turns': () => 'Read as a name and its pins on each line, in turn order.',
  'as-frames': () => 'Read as a score sheet with a column for each frame.',
  'as-balls': () => 'Read as a table with a column for each ball.',
  'as-tree': () => "Read as an app's export, in JSON or YAML.",

  'skipped-rows': (v: { count: number; first: Place[] }) =>
    `Skipped ${counted(v.count, 'row')} without balls: ${listed([...v.first.map((at) => (typeof at === 'number' ? `line ${at}` : at)), ...(v.count > v.first.length ? ['others'] : [])])}.`,
  'skipped-sheets': (v: { sheets: string[] }) => `Found no balls in ${listed(v.sheets.map(quoted))}.`,
  'wrong-total': (v: { at: Place; name: string; stated: number; made: number; frame?: number }) =>
    `${placed(v.at)} gives ${v.name} ${v.stated}${v.frame ? ` after frame ${v.frame}` : ''}, but the balls make ${v.made}.`,
  'wrong-totals': (v: { count: number }) => `In all, ${counted(v.count, 'stated total')} disagree.`,
  'lost-zeros': () => 'A frame of one digit, such as 7, was read as 07, since spreadsheets drop the zero.',
  'players-unused': () => 'The players option was not used: it is for a flat list of balls.',
  'players-assumed': () => 'If more than one bowled, say how many with the players option.',
  'in-sheet': (v: { sheet: string; sentence: string }) => `Sheet ${quoted(v.sheet)}: ${v.sentence}`,
};

type Code = keyof typeof SENTENCES;
type Values<C extends Code> = Parameters<(typeof SENTENCES)[C]>;

export const say = <C extends Code>(code: C, ...[values]: Values<C>): string => SENTENCES[code](values as never);

export function refuseFile<C extends Code>(code: C, ...values: Values<C>): never {
  throw Object.assign(worded(code, say(code, ...values)), { values: values[0] });
}
