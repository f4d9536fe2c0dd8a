// Two leagues in one server, at an alley and bowled here, and what their people do.
import { controlsOf } from '../support/limits.ts';
import { LONER, MANAGER, PEOPLE, PLACES } from './cast.ts';
import { stateOf } from './sight.ts';

const [ALLEY, HERE] = PLACES;
/** The one person who never deletes their data, so the leagues are never left without a secretary. */
const SECRETARY = LONER;
const MEMBERS = PEOPLE.slice(2, 7);
const TEAMS = {
  Otters: ['Dov Vance', 'Esme Quill'],
  Terns: ['Hugo Lark', 'Gita Tovey'],
  Gulls: ['Teo Falk', 'Pia Marsh'],
};
const RULES = { 'team-size': 2, games: 1, secretary: { ...SECRETARY, isBot: false } };
export const WEEKS = 3;

/** In order, each as the arguments of `People.input`. */
export const OPENING = [
  [ALLEY, MANAGER, 'league create', { name: 'Thursday Mixed', ...RULES, games: 2 }],
  ...Object.entries(TEAMS).map(([name, players], at) => [
    ALLEY,
    SECRETARY,
    'league team',
    { name, players: players.join(), captain: { ...MEMBERS[at], isBot: false } },
  ]),
  [ALLEY, SECRETARY, 'league bowler', { name: 'Dov Vance', member: { ...MEMBERS[0], isBot: false }, average: 150 }],
  [ALLEY, SECRETARY, 'league schedule', { weeks: WEEKS, 'position-weeks': String(WEEKS) }],
  [HERE, MANAGER, 'league create', { name: 'Night Owls', where: 'here', ...RULES }],
  ...MEMBERS.map((person) => [HERE, person, 'league join', {}]),
  [HERE, SECRETARY, 'league schedule', { weeks: WEEKS - 1 }],
];

const scoreOf = ({ oneIn, below }) => (oneIn(10) ? 'absent' : oneIn(40) ? 412 : 90 + below(150));

/** A week's file, which may have a slip in a name. */
function fileOf(chance) {
  const rows = Object.entries(TEAMS).flatMap(([team, names]) =>
    names.map((name) => [team, name + (chance.oneIn(12) ? 'e' : ''), scoreOf(chance), scoreOf(chance)]),
  );
  const bytes = Buffer.from(['Team,Bowler,Game 1,Game 2', ...rows].join('\n'));
  return { name: 'week.csv', size: bytes.length, bytes };
}

export const filledForm = ({ components }, chance) =>
  Object.fromEntries(
    components.map(({ component }, at) => [component.custom_id, at < 2 ? `${scoreOf(chance)} ${scoreOf(chance)}` : '']),
  );

/** What brings a league into being, or on to its next season. `leagues` are those that are stored. */
export function leagueUpkeep(people, leagues) {
  const { pick, oneIn, below } = people.chance;
  const place = pick([ALLEY, HERE]);
  const league = leagues.find(({ here, isPast }) => !isPast && Boolean(here) === (place === HERE));
  const [create, ...setUp] = OPENING.filter(([where]) => where === place);
  const say = (route, values, { name } = league) =>
    people.input(place, SECRETARY, `league ${route}`, { league: name, ...values });
  const past = leagues.find(({ isPast }) => isPast);
  if (past && oneIn(4)) return say('delete', {}, past);
  if (!league) return people.input(...create);
  if (!league.plan) return people.input(...pick(league.teams.length < 3 && !oneIn(8) ? setUp.slice(0, -1) : setUp));
  if (league.here?.turnsMs === null || oneIn(80))
    return oneIn(4) ? say('delete') : say('next', { name: `Season ${below(1000)}` });
  const [team, opponent] = [pick(league.teams)?.name, pick(league.teams)?.name];
  const name = pick(league.bowlers)?.name;
  const chores = [
    () => say('pair', { week: 1 + below(WEEKS), team, opponent }),
    () => say('edit', pick([{ percent: pick([80, 90, 100]) }, { 'post-here': true }, { 'absent-penalty': below(20) }])),
    () => say('secretary', { user: { ...MEMBERS[4], isBot: false }, remove: oneIn(2) }),
    () => say('bowler', { name, ...pick([{ average: 100 + below(99) }, { team }, { remove: true }]) }),
    () => say('team', { name: team, ...pick([{ captain: { ...pick(MEMBERS), isBot: false } }, { remove: oneIn(4) }]) }),
    () => people.input(...pick(setUp)),
    () => people.input(place, pick(MEMBERS), 'league join', { name }),
  ];
  return oneIn(3) ? pick(chores)() : undefined;
}

/** Something that a league's secretary, a captain or a member does. `live` are the rows of the games that are open. */
export function leagueMove(people, live) {
  const { chance, channels } = people;
  const { pick, oneIn, below, weighted } = chance;
  const [official, member] = [oneIn(4) ? pick(MEMBERS) : SECRETARY, pick(MEMBERS)];
  const [team, week] = [pick(Object.keys(TEAMS)), 1 + below(WEEKS)];
  function press(messages, wanted, by) {
    const isWanted = ({ custom_id }) => wanted.test(custom_id);
    const shown = messages.findLast(({ message }) => controlsOf(message).some(isWanted));
    const control = shown && pick(controlsOf(shown.message).filter(isWanted));
    const person = control && (by?.(shown) ?? shown.person ?? member);
    return (
      control && people.input(shown.place, person, control.custom_id, {}, { kind: 'control', messageId: shown.id })
    );
  }
  const recent = channels.recent(30);
  const lanes = live.filter((row) => row.game === 'lane' && stateOf(row).league);
  const sheets = live
    .filter(
      (row) =>
        row.game === 'scoresheet' && row.channelId === ALLEY.channelId && stateOf(row).opener.id === SECRETARY.id,
    )
    .flatMap(({ messageId }) => channels.messages.get(messageId) ?? []);
  const bowlerOn = ({ session }) => PEOPLE.find(({ id }) => id === session.state.bowlers[0].id);
  const moves = {
    score: () => people.input(ALLEY, official, 'league score', { team, week }),
    upload: () => people.input(ALLEY, official, 'league import', { file: fileOf(chance), week }),
    confirm: () => press(recent, /^league:(confirm|answer|form)/),
    approve: () => press(recent, /^league:(approve|start)/, () => SECRETARY),
    rule: () =>
      people.input(ALLEY, official, 'league override', {
        team,
        week,
        note: 'By vote',
        ...(oneIn(2) ? { points: '1.5' } : { forfeit: true }),
      }),
    look: () =>
      people.input(
        pick([ALLEY, HERE]),
        member,
        `league ${pick(['standings', 'sheet', 'me', 'match', 'schedule', 'changes', 'awards'])}`,
        {},
      ),
    follow: () =>
      press(
        recent.filter(() => oneIn(4)),
        /^league:(?!delete)/,
      ),
    move: () => people.input(HERE, member, pick(['league join', 'league join', 'league leave']), {}),
    count: () =>
      press(sheets, /^league:count/, () => SECRETARY) ??
      press(sheets, /^scoresheet:ball/, () => SECRETARY) ??
      people.input(ALLEY, SECRETARY, 'bowl score', { players: pick(TEAMS[team]) }),
    ask: () => people.input(HERE, member, 'bowl play', {}),
    begin: () => press(recent, /^league:bowl/),
    bowl: () =>
      press(
        [channels.messages.get(pick(lanes)?.messageId)].filter((shown) => shown?.session.state),
        /^lane:bowl/,
        bowlerOn,
      ),
  };
  const urges = {
    score: 3,
    upload: 2,
    confirm: 3,
    approve: 2,
    rule: 1,
    look: 3,
    follow: 2,
    move: 1,
    count: 6,
    ask: 2,
    begin: 2,
    bowl: 12,
  };
  return moves[weighted(urges)]() ?? moves.look();
}
