import { ROUTES } from '../commands/list.ts';
import { fail } from '../common/failure.ts';
import { flawIn, parseProof } from '../games/proof.ts';
import { english } from '../locales/language.ts';
import { outcomeOf } from '../views/fair.ts';
import { decode, isGarbled } from './config.ts';
import { readFile } from './file.ts';

const MAX_PROOF_BYTES = 10 * 2 ** 20;

export async function verify(file: string): Promise<void> {
  const { proof, flaw } = await readFile(file, MAX_PROOF_BYTES, (bytes) => {
    const proof = parseProof(decode(bytes));
    return { proof, flaw: flawIn(ROUTES.games, proof) };
  });
  if (flaw && isGarbled(proof.message))
    fail(
      'bad-proof',
      `${file}: It can't be checked, since it has a letter that is not UTF-8. Use the file as /fair verify attached it.`,
    );
  if (flaw) fail('false-proof', `${file} does not check out. ${english(flaw)}`);
  console.log(`Round ${proof.round} of ${proof.game} checks out. ${outcomeOf(english, ROUTES.games, proof)}`);
  console.log(`Compare its commitment with the one shown before the round: ${proof.commitment}`);
}
