import { clearScreenDown, createInterface, type Interface, moveCursor } from 'node:readline';

/** The words that could finish a line, and the end of the line that they would replace. */
export type Completions = [string[], string];

const { stdout } = process;

/** Lines in and lines out. A pipe's lines are echoed after their prompts, so that its output reads as a transcript. */
export class Keyboard {
  readonly #isLive = Boolean(process.stdin.isTTY && stdout.isTTY);
  readonly #readline: Interface;
  readonly #lines: AsyncIterator<string>;
  #isAsking = false;
  #isClosed = false;

  constructor(complete: (line: string) => Promise<Completions>) {
    this.#readline = createInterface({
      input: process.stdin,
      output: this.#isLive ? stdout : undefined,
      crlfDelay: Number.POSITIVE_INFINITY,
      historySize: 500,
      completer: (line: string, done: (error: null, result: Completions) => void) =>
        complete(line).then((completions) => done(null, completions)),
    });
    this.#lines = this.#readline[Symbol.asyncIterator]();
    this.#readline.on('close', () => {
      this.#isClosed = true;
    });
    // As in a shell, Ctrl+C first drops what has been typed.
    this.#readline.on('SIGINT', () => {
      if (!this.#readline.line) return this.close();
      for (const name of ['e', 'u']) this.#readline.write(null, { ctrl: true, name });
    });
  }

  /** The next line, or nothing once there are no more. */
  async ask(prompt: string): Promise<string | undefined> {
    this.#isAsking = this.#isLive && !this.#isClosed;
    if (this.#isAsking) {
      this.#readline.setPrompt(prompt);
      this.#readline.prompt(true);
    }
    const { done, value } = await this.#lines.next();
    if (done && this.#isAsking) stdout.write('\n');
    this.#isAsking = false;
    if (done) return undefined;
    const line = value.replace(/\p{Cc}/gu, ' ').trim();
    if (!this.#isLive) stdout.write(`${(prompt + line).trimEnd()}\n`);
    return line;
  }

  /** Prints a paragraph, above the line that is being typed if there is one. */
  print(lines: string[]): void {
    const text = `${lines.join('\n')}\n\n`;
    if (!this.#isAsking || this.#isClosed) return void stdout.write(text);
    const { rows, cols } = this.#readline.getCursorPos();
    moveCursor(stdout, -cols, -rows);
    clearScreenDown(stdout);
    // Readline redraws from as many rows up as its cursor was down.
    stdout.write(text + '\n'.repeat(rows));
    this.#readline.prompt(true);
  }

  close(): void {
    this.#readline.close();
  }
}
