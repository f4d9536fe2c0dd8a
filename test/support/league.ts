import { Rules } from '../../src/games/league/rules.ts';
import { scheduleOf } from '../../src/games/league/schedule.ts';
import { absentFor } from '../../src/games/league/season.ts';
import { seeded } from './seeded.ts';

const words = (text) => text.split(' ');
const KINDS = words('Otters Herons Badgers Foxes Gulls Lynxes Moles Newts Pikes Ravens Stoats Wrens');
const PLACES = words('Harbour Midnight Uptown Rolling');
const FIRST = words('Ada Bram Cleo Dov Esme Finn Gita Hugo Ines Joss Kira Lev Mina Noor Otto Pia Quin Rosa Sami Teo');
const LAST = words(
  'Marsh Tovey Lark Vance Quill Falk Okoro Brandt Silva Dubois Reyes Novak Ito Khan Weber Costa Moreau Byrne Ortiz Lindqvist',
);

/** A whole made-up season. One that `isUntidy` also has absences, vacancies, substitutes, forfeits and rulings. */
export function madeSeason({ seed = 1, teams: count = 6, weeks = 5, isUntidy = true, ...settings } = {}) {
  const random = seeded(seed);
  const sometimes = (times) => isUntidy && random(times) === 0;
  const rules = Rules.parse(settings);
  const teams = Array.from(
    { length: count },
    (_, at) => `${PLACES[Math.floor(at / KINDS.length)]} ${KINDS[at % KINDS.length]}`,
  );
  const bowlers = [];
  const skills = new Map();
  function hired(team) {
    const at = bowlers.length;
    const name = `${FIRST[at % FIRST.length]} ${LAST[(at + Math.floor(at / FIRST.length)) % LAST.length]}`;
    skills.set(name, 120 + random(90));
    bowlers.push({ name, team, entering: random(3) ? skills.get(name) : undefined });
    return name;
  }
  const rosters = new Map(teams.map((team) => [team, Array.from({ length: rules.teamSize }, () => hired(team))]));
  const substitutes = new Map(isUntidy ? teams.slice(0, 3).map((team) => [team, hired(null)]) : []);

  function nightOf(week, team, regular, place) {
    if (sometimes(25)) return { week, team, bowler: null, scores: absentFor(rules.games) };
    const bowler = (place === 0 && sometimes(4) && substitutes.get(team)) || regular;
    const isAbsent = sometimes(15);
    const scores = Array.from({ length: rules.games }, () =>
      isAbsent || sometimes(60) ? 'absent' : skills.get(bowler) - 35 + random(70),
    );
    const unfinished = week === 2 && isUntidy && !isAbsent ? [0] : undefined;
    return { week, team, bowler, scores, handicap: sometimes(30) ? random(60) : undefined, unfinished };
  }

  const plan = { weeks, positionWeeks: [], firstLane: 1 };
  const matches = scheduleOf(teams, plan);
  const nights = matches.flatMap((match) => {
    if (sometimes(15)) match.forfeit = match.away ? ['home', 'away', 'both'][random(3)] : 'home';
    else if (match.away && sometimes(12))
      match.override = {
        home: 0.5,
        away: rules.games * rules.gamePoints + rules.seriesPoints - 0.5,
        note: 'Lane fault, by "vote"',
      };
    return ['home', 'away']
      .filter((end) => match[end] && match.forfeit !== end && match.forfeit !== 'both')
      .flatMap((end) => rosters.get(match[end]).map((name, place) => nightOf(match.week, match[end], name, place)));
  });
  return { rules, plan, teams, bowlers, matches, nights };
}
