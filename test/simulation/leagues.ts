// Two leagues in one server, at an alley and bowled here: what their people do, and what must hold of their scores.
import assert from 'node:assert/strict';
import { controlsOf } from '../support/limits.ts';
import { LONER, MANAGER, PEOPLE, PLACES } from './cast.ts';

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
  [HERE, SECRETARY, 'league schedule', { weeks: WEEKS }],
];

const scoreOf = ({ oneIn, below }) => (oneIn(10) ? 'absent' : oneIn(40) ? 412 : 90 + below(150));

/** A week's file, which may have a slip in a name. */
function fileOf(chance) {
  const rows = Object.entries(TEAMS).flatMap(([team, names]) =>
    names.map((name) => [team, name + (chance.oneIn(20) ? 'e' : ''), scoreOf(chance), scoreOf(chance)]),
  );
  const bytes = Buffer.from(['Team,Bowler,Game 1,Game 2', ...rows].join('\n'));
  return { name: 'week.csv', size: bytes.length, bytes };
}

export const filledForm = ({ components }, chance) =>
  Object.fromEntries(
    components.map(({ component }, at) => [component.custom_id, at < 2 ? `${scoreOf(chance)} ${scoreOf(chance)}` : '']),
  );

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
  const recent = [...channels.messages.values()].slice(-30);
  const lanes = live.filter(({ game, state }) => game === 'lane' && JSON.parse(state).league);
  const bowlerOn = ({ session }) => PEOPLE.find(({ id }) => id === session.state.bowlers[0].id);
  const moves = {
    score: () => people.input(ALLEY, official, 'league score', { team, week }),
    upload: () => people.input(ALLEY, official, 'league import', { file: fileOf(chance), week }),
    confirm: () => press(recent, /^league:(confirm|answer)/),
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
    ask: () => people.input(HERE, member, 'bowl play', {}),
    begin: () => press(recent, /^league:bowl/),
    bowl: () =>
      press(
        [channels.messages.get(pick(lanes)?.messageId)].filter((shown) => shown?.session.state),
        /^lane:bowl/,
        bowlerOn,
      ),
  };
  const urges = { score: 3, upload: 2, confirm: 3, rule: 1, look: 3, follow: 2, move: 1, ask: 2, begin: 2, bowl: 12 };
  return moves[weighted(urges)]() ?? moves.look();
}

export class LeagueScores {
  /** By league and week, of those bowled here: its pins so far, and whether it has turned. */
  #weeks = new Map();

  constructor(read, count) {
    Object.assign(this, { read, count });
  }

  async check() {
    const rows = await this.read('select id, setup, number, entries from leagues join league_weeks on league_id = id');
    for (const { id, number, ...row } of rows) {
      const [{ rules, bowlers, here }, { matches, nights }] = [JSON.parse(row.setup), JSON.parse(row.entries)];
      const what = `Week ${number} of league ${id}`;
      const teams = matches.flatMap(({ home, away }) => (away === null ? [home] : [home, away]));
      assert.equal(new Set(teams).size, teams.length, `${what} has a team in two matches`);
      for (const { team, bowler } of nights) {
        assert(teams.includes(team), `${what} has scores for ${team}, which has no match`);
        assert(bowler === null || bowlers.some(({ name }) => name === bowler), `${what} has a stranger, ${bowler}`);
      }
      if (here)
        this.#checkHere(
          what,
          number < here.week || here.turnsMs === null ? number <= here.week : false,
          rules,
          teams,
          nights,
        );
    }
  }

  /** A game that is begun counts, so pins never fall. A week that has turned is whole, and never changes. */
  #checkHere(what, hasTurned, rules, teams, nights) {
    const scores = nights.flatMap((night) => night.scores);
    const pins = scores.reduce((sum, score) => sum + (Number(score) || 0), 0);
    const before = this.#weeks.get(what) ?? { pins: 0 };
    assert(
      before.hasTurned ? pins === before.pins : pins >= before.pins,
      `${what} went from ${before.pins} to ${pins}`,
    );
    this.#weeks.set(what, { pins, hasTurned });
    if (pins > before.pins) this.count('league pins');
    if (!hasTurned || before.hasTurned) return;
    assert.equal(
      scores.filter((score) => score !== null).length,
      teams.length * rules.teamSize * rules.games,
      `${what} turned with a place empty or doubled`,
    );
    this.count('league week turned');
  }
}
