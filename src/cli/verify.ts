import { ROUTES } from '../commands/list.ts';
import { fail } from '../common/failure.ts';
import { flawIn, parseProof } from '../games/proof.ts';
import { hostLanguage } from '../locales/host.ts';
import { outcomeOf } from '../views/fair.ts';
import { decode, isGarbled } from './env-file.ts';
import { readFile } from './file.ts';

const MAX_PROOF_BYTES = 10 * 2 ** 20;

export async function verify(file: string): Promise<void> {
  const t = hostLanguage();
  const { proof, flaw } = await readFile(file, MAX_PROOF_BYTES, (bytes) => {
    const proof = parseProof(decode(bytes));
    return { proof, flaw: flawIn(ROUTES.games, proof) };
  });
  if (flaw && isGarbled(proof.message)) fail('bad-proof', `${file}: ${t('cli.proof-garbled')}`);
  if (flaw) fail('false-proof', t('cli.proof-fails', { file, flaw }));
  console.log(
    t('cli.proof-holds', { round: proof.round, game: proof.game, outcome: outcomeOf(t, ROUTES.games, proof) }),
  );
  console.log(t('cli.proof-compare', { commitment: proof.commitment }));
}
