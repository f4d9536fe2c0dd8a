import { readFileSync } from 'node:fs';
import { z } from 'zod';

const { version, engines } = z
  .object({ version: z.string(), engines: z.object({ node: z.string() }) })
  .parse(JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')));

export const VERSION = version;
export const OLDEST_NODE = engines.node.replace('>=', '');
