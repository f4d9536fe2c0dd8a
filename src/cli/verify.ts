import { decodeBuffer } from 'encoding-sniffer';
import { refuse } from '../games/engines/refusal.ts';
import { flawIn, parseProof } from '../games/proof.ts';
import { outcomeOf } from '../views/fair.ts';
import { readFile } from './file.ts';

const MAX_PROOF_BYTES = 10 * 2 ** 20;

export async function verify(file: string): Promise<void> {
  const proof = await readFile(file, MAX_PROOF_BYTES, (bytes) =>
    parseProof(decodeBuffer(bytes, { defaultEncoding: 'utf-8' })),
  );
  const flaw = flawIn(proof);
  if (flaw) refuse('false-proof', `${file} does not check out. ${flaw}`);
  console.log(`Round ${proof.round} of ${proof.game} checks out. ${outcomeOf(proof)}`);
  console.log(`Compare its commitment with the one shown before the round: ${proof.commitment}`);
}
