import type { OnUpgrade } from '../store/migrate.ts';

const EVERY_MS = 2000;

/** Says when an older database is being upgraded, and how far that has got, so that nobody takes it for a hang. */
export class UpgradeNews {
  readonly #say: (news: string) => void;
  #timer: NodeJS.Timeout | undefined;

  constructor(say: (news: string) => void) {
    this.#say = say;
  }

  get isUpgrading(): boolean {
    return this.#timer !== undefined;
  }

  /** Says nothing unless `work` turns out to upgrade the database. */
  async follow<T>(work: (onUpgrade: OnUpgrade) => Promise<T>): Promise<T> {
    let [startMs, step] = [0, ''];
    const seconds = (): number => Math.round((performance.now() - startMs) / 1000);
    try {
      const result = await work((done, steps) => {
        step = `step ${done + 1} of ${steps}`;
        if (this.isUpgrading) return;
        startMs = performance.now();
        this.#say('Upgrading the database. A large one takes a while, and stopping part-way loses nothing.');
        this.#timer = setInterval(() => this.#say(`Still upgrading: ${step}, after ${seconds()} s.`), EVERY_MS);
      });
      if (this.isUpgrading) this.#say(`Upgraded the database in ${seconds()} s.`);
      return result;
    } finally {
      clearInterval(this.#timer);
      this.#timer = undefined;
    }
  }
}
