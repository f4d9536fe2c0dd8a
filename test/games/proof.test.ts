import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ROUTES } from '../../src/commands/list.ts';
import { Refusal } from '../../src/common/refusal.ts';
import { crapsRules, playsSolo } from '../../src/games/craps/solo.ts';
import { SPOTS } from '../../src/games/craps/spots.ts';
import { flawIn, parseProof } from '../../src/games/proof.ts';
import { rouletteRules } from '../../src/games/roulette/solo.ts';
import { Craps, FakeCasino, Roulette } from '../support/casino.ts';
import { runs } from '../support/runs.ts';

const check = (proof) => flawIn(ROUTES.games, parseProof(JSON.stringify(proof)));
const flipped = (hex) => (hex[0] === '0' ? '1' : '0') + hex.slice(1);

/** The flaw that `work` finds, or its refusal. */
function objectionOf(work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { code: error.code, values: error.values };
  }
}
const objection = (proof) => objectionOf(() => check(proof));

/** A fair roll on which a place bet wins and stays up, so that the point and `staysUp` both matter. */
function tableRoll() {
  const table = new Craps().bet(1, 'fire').roll('2-2');
  for (const n of [4, 5, 6, 8, 9, 10]) table.bet(30, `place ${n}`).bet(2, `lay ${n}`, 'Bo');
  return table
    .wait(300)
    .proofs.slice(1)
    .find(({ bets }) => bets.some(({ spot, netCents }) => /place/.test(spot) && netCents > 0));
}

const PROOFS = {
  'solo craps': new FakeCasino('craps').alone(crapsRules, 10, 'buy 4').proofs[0],
  'table craps': tableRoll(),
  'solo american': new FakeCasino('roulette').alone(rouletteRules('american'), 10, 'red, 00').proofs[0],
  'solo european': new FakeCasino('roulette').alone(rouletteRules('european'), 10, 'voisins').proofs[0],
  'table american': new Roulette().bet(10, 'top line').bet(5, 'odd', 'Bo').wait(30).proofs[0],
  'table european': new Roulette('european').bet(10, '0-3').bet(5, 'odd', 'Bo').wait(30).proofs[0],
};

describe.each(Object.entries(PROOFS))('%s', (_, proof) => {
  const at = proof.bets.findIndex(({ netCents }) => netCents !== 0);
  const bet = proof.bets[at];
  const withBet = (change) => ({ bets: proof.bets.with(at, { ...bet, ...change }) });

  test('checks out', () => {
    expect(check(proof)).toBeUndefined();
  });

  test('fails with any one field altered', () => {
    const changes = [
      { game: proof.game === 'craps' ? 'roulette' : 'craps' },
      { round: proof.round + 1 },
      { commitment: flipped(proof.commitment) },
      { seed: flipped(proof.seed) },
      { message: `x${proof.message}` },
      ...[0, 6, 37, 38, 257].filter((sides) => sides !== proof.sides).map((sides) => ({ sides })),
      { draws: proof.draws.with(0, (proof.draws[0] + 1) % proof.sides) },
      { draws: [...proof.draws, 0] },
      { table: proof.table ? undefined : { point: null, staysUp: true } },
      ...(proof.table ? [{ point: null }, { point: 7 }, { staysUp: false }] : []).map((change) => ({
        table: { ...proof.table, ...change },
      })),
      ...['cents', 'paidCents', 'netCents'].map((field) => withBet({ [field]: bet[field] + 100 })),
      withBet({ spot: 'constructor' }),
    ];
    expect(changes.filter((change) => !check({ ...proof, ...change }))).toEqual([]);
  });

  test('fails with another phrase, but for the one in 36 or so that draws the same', () => {
    const others = Array.from({ length: 100 }, (_, i) => check({ ...proof, message: `${proof.message}\n${i}` }));
    expect(others.filter((flaw) => flaw?.code === 'proof.wrong-draws').length).toBeGreaterThan(90);
  });

  test('is refused or fails with any field left out', () => {
    for (const field of Object.keys(proof)) expect(objection({ ...proof, [field]: undefined }), field).toBeDefined();
  });

  test('never crashes, whatever a field holds', () => {
    const values = fc.oneof(
      fc.jsonValue(),
      fc.maxSafeInteger(),
      fc.array(fc.nat(12)),
      fc.constantFrom(...SPOTS.keys()),
    );
    const fields = fc.constantFrom(...Object.keys(proof), ...Object.keys(bet), 'marks');
    fc.assert(
      fc.property(fields, values, (field, value) => {
        const change = field in proof ? { [field]: value } : withBet({ [field]: value });
        const why = objection({ ...proof, ...change });
        if (why) expect(ROUTES.t(why)).toMatch(/^.{10,300}$/);
      }),
      { numRuns: runs(100) },
    );
  });
});

test('every solo craps bet checks out, played for money or for nothing', () => {
  const context = new FakeCasino('craps');
  for (const spot of [...SPOTS.keys()].filter(playsSolo))
    context.alone(crapsRules, 1.01, spot).alone(crapsRules, 0, spot);
  expect(context.proofs.map(check)).toEqual(Array(2 * 61).fill(undefined));
});

test('a solo round has one bet, which starts with no marks', () => {
  const proof = new FakeCasino('craps').alone(crapsRules, 1, 'small').proofs[0];
  expect(check({ ...proof, bets: [...proof.bets, ...proof.bets] })).toEqual({ code: 'proof.craps.one-bet' });
  expect(check({ ...proof, bets: [{ ...proof.bets[0], marks: [2] }] })).toEqual({
    code: 'proof.stray-bet',
    values: { typed: 'small', hasMarks: true },
  });
});

test('scripted dice do not check out', () => {
  expect(check(new Craps().roll('6-6').proofs[0]).code).toBe('proof.wrong-draws');
});

test.each([
  ['', 'proof.not-json', undefined],
  ['[]', 'proof.bad-field', { field: { code: 'proof.whole-file' } }],
  [JSON.stringify({ ...PROOFS['solo craps'], seed: 'abc' }), 'proof.not-hex', { field: 'seed' }],
  [JSON.stringify({ ...PROOFS['solo craps'], draws: [1, 2, 'x', 4] }), 'proof.bad-field', { field: 'draws.2' }],
  ...['poker', 'bowling'].map((game) => [
    JSON.stringify({ ...PROOFS['solo craps'], game }),
    'proof.unknown-game',
    { typed: game },
  ]),
])('refuses what is no proof, case %#', (text, code, values) => {
  expect(objectionOf(() => flawIn(ROUTES.games, parseProof(text)))).toMatchObject({ code, values });
});
