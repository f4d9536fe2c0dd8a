import { counted } from '../common/failure.ts';
import type { Backup, Page } from '../store/backup/format.ts';

const EVERY_MS = 2000;

/** Counts a backup's rows as they go by, and tells stderr when that takes a while. */
export class Progress {
  #rows = 0;

  get rows(): string {
    return counted(this.#rows, 'row');
  }

  watch({ schema, pages }: Backup): Backup {
    return { schema, pages: this.#count(pages) };
  }

  async *#count(pages: AsyncIterable<Page>): AsyncGenerator<Page> {
    let toldMs = Date.now();
    for await (const page of pages) {
      yield page;
      this.#rows += page.rows.length;
      if (Date.now() - toldMs < EVERY_MS) continue;
      toldMs = Date.now();
      console.error(`${this.rows} so far (${page.table.name})`);
    }
  }
}
