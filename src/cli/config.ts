import { existsSync } from 'node:fs';
import { parse } from 'dotenv';
import { z } from 'zod';
import { fail } from '../common/failure.ts';
import { ENV_FILE, isGarbled, readEnvFile } from './env-file.ts';

/** As people paste it: perhaps in quotes, perhaps after "DISCORD_TOKEN=" or "Bot ". */
export const cleanToken = (pasted: string): string =>
  pasted
    .replace(/["'“”‘’`\u200b]/g, '')
    .trim()
    .replace(/^(DISCORD_TOKEN\s*=\s*)?(Bot\s+)?/i, '');

/** A clone has no `pinwheel` on its PATH, so advice given under npm names npm's commands. */
export const asTyped = (advice: string): string =>
  ['start', 'setup'].includes(process.env.npm_lifecycle_event ?? '')
    ? advice
        .replaceAll(' pinwheel setup', ' npm run setup')
        .replaceAll(' pinwheel start', ' npm start')
        .replaceAll(' pinwheel play', ' npm start -- play')
    : advice;

export const isToken = (text: string): boolean => /^[\w.-]*$/.test(text);

const whole = (min: number, max: number): z.ZodType<number, string> => {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.int(error).min(min, error).max(max, error));
};

/** Anything else that looks like an address is refused: as a file's name it would make a new database, and be logged. */
const isDatabase = (url: string): boolean =>
  /^postgres(ql)?:\/\//i.test(url)
    ? URL.canParse(url.replace('@/', '@localhost/'))
    : !/^(postgres(ql)?|sqlite3?|file):|:\/\/|password=/i.test(url);

const MAX_SHARDS = 100_000;
const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

const Edition = z.object({
  GAMES: z
    .string()
    .transform((names) => names.split(/\s*[,;]\s*/).filter(Boolean))
    .pipe(z.array(z.string()).min(1, 'must list games, as in bowling,madmath'))
    .optional(),
});
export type Edition = z.infer<typeof Edition>;

const Config = z
  .object({
    DISCORD_TOKEN: z
      .string()
      .transform(cleanToken)
      .refine(isToken, "has characters that no token has. Copy it again from the Developer Portal's Bot page")
      .optional(),
    DATABASE_URL: z
      .string()
      // Either would be taken for a file's name, and silently make a new database.
      .refine((url) => !/^["'“”‘’]|[\r\n]/.test(url), 'has a stray quote or a line break. Write it with no quotes')
      .refine(isDatabase, "must be a SQLite file's path or a postgres:// URL, with # / ? in a password percent-encoded")
      .default('data/pinwheel.db'),
    DISCORD_API_URL: z
      .url({ protocol: /^https?$/, error: 'must be an http:// or https:// URL' })
      .transform((url) => url.replace(/(\/v\d+)?\/*$/, ''))
      .optional(),
    DISCORD_GUILD_ID: z
      .string()
      .regex(/^\d{15,20}$/, "must be a server's id: turn on Developer Mode, right-click the server and copy its ID")
      .optional(),
    ...Edition.shape,
    SHARD_COUNT: whole(1, MAX_SHARDS).optional(),
    SHARD_IDS: z
      .string()
      .transform((ids) => [...new Set(ids.split(/[\s,]+/).filter(Boolean))])
      .pipe(z.array(whole(0, MAX_SHARDS)).min(1, 'must list shards, as in 0,1'))
      .optional(),
    USER_RATE_LIMIT: whole(0, 10_000).default(40),
    HISTORY_DAYS: whole(7, 36_500).optional(),
    HTTP_PORT: whole(1, 65_535).optional(),
    HTTP_HOST: z.string().default('127.0.0.1'),
    LOG_LEVEL: z
      .string()
      .toLowerCase()
      .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
      .default('info'),
  })
  .refine(({ SHARD_COUNT = 0, SHARD_IDS = [] }) => SHARD_IDS.every((id) => id < SHARD_COUNT), {
    path: ['SHARD_IDS'],
    error: 'needs SHARD_COUNT, and each id must be below it',
  });
export type Config = z.infer<typeof Config>;

export const loadConfig = (environment = process.env): Config => load(Config, environment);

/** For the terminal, where a fault in any other variable doesn't matter. */
export const loadEdition = (): Edition => load(Edition, process.env);

/** The environment over `.env`. An empty variable counts as unset. */
function load<Schema extends z.ZodObject>(Variables: Schema, environment: NodeJS.ProcessEnv): z.infer<Schema> {
  // compose.yaml hands the lines of .env over untouched, since Compose's own reading would expand each $.
  const asLine = ([name, value]: [string, unknown]): [string, string][] => Object.entries(parse(`${name}=${value}`));
  const outside = Object.entries(environment);
  const variables = [
    ...Object.entries(parse(readEnvFile())),
    ...(environment.PINWHEEL_RAW_ENV ? outside.flatMap(asLine) : outside),
  ].map(([name, value = '']) => [name, value.trim()]);
  const given: Record<string, string> = Object.fromEntries(variables.filter(([, value]) => value));
  const garbled = Object.keys(Variables.shape).find((name) => isGarbled(given[name] ?? ''));
  if (garbled) fail('bad-config', `${garbled} has a letter that is not UTF-8. Save ${ENV_FILE} again as UTF-8.`);
  const { data, error } = Variables.safeParse(given);
  if (!error) return data;
  const faults = new Set(error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`));
  return fail('bad-config', [...faults].join(' '));
}

export function tokenOf({ DISCORD_TOKEN }: Config): string {
  if (DISCORD_TOKEN) return DISCORD_TOKEN;
  // Notepad adds ".txt", and Windows then hides it.
  const fix = existsSync(`${ENV_FILE}.txt`)
    ? `Rename ${ENV_FILE}.txt to ${ENV_FILE}.`
    : 'Run pinwheel setup, or pinwheel play to try the games without Discord.';
  return fail('no-token', `DISCORD_TOKEN is not set. ${fix}`);
}
