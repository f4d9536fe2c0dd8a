// How a game ends, on the lane, on a score sheet and in a replay alike.

import { type Bowler, framesOf, nextBall, scoreOf, scoreSoFar } from '../../games/bowling/score.ts';
import type { BaseState } from '../../games/engines/game.ts';
import type { Language } from '../../locales/language.ts';
import type { Session } from '../../sessions/state.ts';
import { anyTurn, type Button, button } from '../controls.ts';
import { lines, type Message, notice, textFile, unbroken } from '../message.ts';
import { nameTags } from '../names.ts';
import { classicBox } from './classic.ts';
import { scoreCsv } from './csv.ts';
import { boldName, NAME_COLUMNS, namesOf, sheet } from './sheet.ts';

const MEDALS = ['', '🥈 ', '🥉 '];

/** The standings, any remarks on them, and every frame. */
export const result = (t: Language, bowlers: Bowler[], ...remarks: Parameters<typeof lines>): string =>
  lines(standings(t, bowlers), ...remarks, sheet(t, bowlers));

/** Who won, the other final scores from the best down, and who has not finished. */
function standings(t: Language, bowlers: Bowler[]): string {
  const all = bowlers.map(({ balls }, i) => ({
    name: boldName(t, bowlers, i),
    score: scoreSoFar(balls),
    due: nextBall(balls),
  }));
  const finished = all.filter(({ due }) => !due).sort((a, b) => b.score - a.score);
  const unfinished = all.filter(({ due }) => due).map(({ name, score }) => `${name} (${score})`);
  const best = finished[0]?.score ?? 0;
  const winners = finished.filter(({ score }) => score === best).map(({ name }) => name);
  const medalFor = (score: number): string => MEDALS[finished.findIndex((other) => other.score === score)] ?? '';
  const others = finished
    .slice(winners.length)
    .map(({ name, score }) => unbroken(`${medalFor(score)}${name} ${score}`));
  const values = { nameList: winners, count: winners.length, score: best, isPerfect: best === 300 };
  return lines(
    winners.length > 0 && t(finished.length > 1 ? 'bowling.wins' : 'bowling.bowls', values),
    others.join(' · '),
    unfinished.length > 0 && t('bowling.unfinished', { nameList: unfinished }),
  );
}

export function scorecardPicture(t: Language, bowlers: Bowler[]): Message['picture'] {
  const names = namesOf(t, bowlers);
  const { tags } = nameTags(names, NAME_COLUMNS);
  const drawn = bowlers.map(({ balls }, i) => ({
    name: names[i] ?? '',
    tag: tags[i] ?? '',
    score: scoreOf(balls),
    frames: framesOf(balls),
  }));
  const scores = drawn.map(({ name, score }) => `${name} ${score}`).join(', ');
  return { kind: 'scorecard', bowlers: drawn, alt: t('bowling.scorecard-alt', { scores }) };
}

export const filesButton = (t: Language, session: Session<BaseState>): Button =>
  button(t('bowling.button.files'), anyTurn(session, 'files'));

export const scoreFiles = (t: Language, bowlers: Bowler[]): Message => ({
  ...notice(t('bowling.files')),
  files: [textFile('scorecard.txt', `${classicBox(bowlers)}\n`), textFile('scorecard.csv', scoreCsv(bowlers))],
});
