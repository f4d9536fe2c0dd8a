import { createInterface } from 'node:readline';
import { Failure, fail } from '../common/failure.ts';
import { cleanName } from '../common/text.ts';
import { type Bot, lookUp, restFor } from '../discord/application.ts';
import { installLink, inviteLink, stepsToUserInstalls } from '../discord/installs.ts';
import { asTyped, cleanToken, isToken, loadConfig } from './config.ts';
import { savePrivately } from './disk.ts';
import { ENV_FILE, readEnvFile, withToken } from './env-file.ts';

const WHERE = `Pinwheel needs a bot's token:
  1. Open https://discord.com/developers/applications and press New Application.
  2. On its Bot page, press Reset Token, then Copy.
`;
const WRONG = "That is not a bot's current token. Press Reset Token on the Bot page, and copy the whole of it.";

type Login = Bot & { token: string };

export async function setup(): Promise<void> {
  // The old token is not checked, since it may be what needs fixing.
  const { DISCORD_API_URL, DISCORD_GUILD_ID } = loadConfig({ ...process.env, DISCORD_TOKEN: 'unread' });
  // If .env can't be rewritten safely, say so before anyone fetches a token.
  withToken(readEnvFile(), '');
  console.log(WHERE);
  const login = await askForToken(DISCORD_API_URL);
  const { token, id, name } = login;
  await savePrivately(ENV_FILE, withToken(readEnvFile(), token));

  console.log(`The token of ${cleanName(name)} is saved in ${ENV_FILE}, which only you can read.\n`);
  console.log(`Invite the bot to your server:\n  ${inviteLink(id)}\n`);
  console.log(`Or add it to your account, to play in any server, DM or group DM:\n  ${installLink(id)}`);
  const steps = stepsToUserInstalls(login, DISCORD_GUILD_ID);
  if (steps) console.log(`  That link doesn't work yet. ${steps}`);
  console.log(asTyped('\nThen run:\n  pinwheel start'));
  if (cleanToken(process.env.DISCORD_TOKEN?.trim() || token) !== token)
    console.log(`\nFirst unset DISCORD_TOKEN in this shell: it holds another token, and overrides ${ENV_FILE}.`);
}

async function askForToken(apiUrl: string | undefined): Promise<Login> {
  const { isTTY = false } = process.stdin;
  // With a terminal and no output, readline echoes nothing.
  const keyboard = createInterface({ input: process.stdin, terminal: isTTY });
  const prompt = (): unknown => isTTY && process.stderr.write("Paste the token and press Enter (it won't show):\n");
  try {
    prompt();
    for await (const line of keyboard) {
      const token = cleanToken(line);
      if (!token) continue;
      const login = await logIn(token, apiUrl);
      if (login) return login;
      if (!isTTY) fail('bad-token', WRONG);
      console.error(WRONG);
      prompt();
    }
    return fail('no-token', `No token was given, so ${ENV_FILE} is unchanged. Run pinwheel setup again.`);
  } finally {
    keyboard.close();
  }
}

async function logIn(token: string, apiUrl: string | undefined): Promise<Login | undefined> {
  try {
    return isToken(token) ? { ...(await lookUp(restFor(token, apiUrl))), token } : undefined;
  } catch (error) {
    if (error instanceof Failure && error.code === 'bad-token') return undefined;
    throw error;
  }
}
