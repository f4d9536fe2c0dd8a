import { fail } from '../common/failure.ts';
import { flawIn, parseProof } from '../games/proof.ts';
import { outcomeOf } from '../views/fair.ts';
import { decode, isGarbled } from './config.ts';
import { readFile } from './file.ts';

const MAX_PROOF_BYTES = 10 * 2 ** 20;

export async function verify(file: string): Promise<void> {
  const proof = await readFile(file, MAX_PROOF_BYTES, (bytes) => parseProof(decode(bytes)));
  const flaw = flawIn(proof);
  if (flaw && isGarbled(proof.message))
    fail(
      'bad-proof',
      `${file}: It can't be checked, since it has a letter that is not UTF-8. Use the file as /fair verify attached it.`,
    );
  if (flaw) fail('false-proof', `${file} does not check out. ${flaw}`);
  console.log(`Round ${proof.round} of ${proof.game} checks out. ${outcomeOf(proof)}`);
  console.log(`Compare its commitment with the one shown before the round: ${proof.commitment}`);
}
