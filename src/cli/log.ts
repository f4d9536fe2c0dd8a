import { styleText } from 'node:util';
import { type Logger, pino } from 'pino';
import { z } from 'zod';

const Line = z.looseObject({ time: z.string(), level: z.string(), msg: z.string() });

/** JSON lines, or readable ones on a terminal. */
export function createLog(level: string, stream: NodeJS.WriteStream = process.stdout): Logger {
  const options = {
    level,
    base: undefined,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label: string) => ({ level: label }) },
  };
  // A log that can't be written, as on a full disk, is no reason to stop serving.
  stream.on('error', () => {});
  return pino(options, { write: (json) => stream.write(stream.isTTY ? readable(json) : json) });
}

function readable(json: string): string {
  const { time, level, msg, ...fields } = Line.parse(JSON.parse(json));
  const color = level === 'info' ? 'green' : level === 'warn' ? 'yellow' : 'red';
  const details = Object.entries(fields).map(([name, value]) => ` ${styleText('dim', `${name}=`)}${value}`);
  return `${styleText('dim', time.slice(11, 19))} ${styleText(color, level)} ${msg}${details.join('')}\n`;
}
