// What must hold of leagues' scores, whatever their people do.
import assert from 'node:assert/strict';

export class LeagueScores {
  /** Every league, with its setup, as last read. */
  all = [];
  /** By league and week, of those bowled here: its pins so far, and whether it has turned. */
  #weeks = new Map();
  #ended = new Set();

  constructor(read, count) {
    Object.assign(this, { read, count });
  }

  async check() {
    const leagues = await this.read('select id, name, is_past as "isPast", setup from leagues order by id');
    this.all = leagues.map(({ setup, ...league }) => ({ ...league, ...JSON.parse(setup) }));
    for (const { id, number, entries } of await this.read(
      'select league_id as id, number, entries from league_weeks',
    )) {
      const { rules, bowlers, here } =
        this.all.find((league) => league.id === id) ?? assert.fail(`League ${id} left a week behind`);
      const { matches, nights } = JSON.parse(entries);
      const what = `Week ${number} of league ${id}`;
      const teams = matches.flatMap(({ home, away }) => (away === null ? [home] : [home, away]));
      assert.equal(new Set(teams).size, teams.length, `${what} has a team in two matches`);
      for (const { team, bowler } of nights) {
        assert(teams.includes(team), `${what} has scores for ${team}, which has no match`);
        assert(bowler === null || bowlers.some(({ name }) => name === bowler), `${what} has a stranger, ${bowler}`);
      }
      if (!here) continue;
      const hasTurned = here.turnsMs === null ? number <= here.week : number < here.week;
      this.#checkHere(what, hasTurned, rules, teams, nights);
      if (hasTurned && here.turnsMs === null && !this.#ended.has(id)) this.count('league season finished');
      if (hasTurned && here.turnsMs === null) this.#ended.add(id);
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
