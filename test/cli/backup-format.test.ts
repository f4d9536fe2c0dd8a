import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { copyOut } from '../../src/store/backup/copy.ts';
import { formatBackup, parseBackup } from '../../src/store/backup/format.ts';
import { tablesAt } from '../../src/store/backup/tables.ts';

import { SCHEMA_VERSION } from '../../src/store/migrate.ts';
import { Store } from '../../src/store/store.ts';
import { scratch } from '../support/process.ts';
import { runs } from '../support/runs.ts';

const tables = await tablesAt(SCHEMA_VERSION);

const cellOf = ({ isText, isNullable }) => {
  const value = isText ? fc.string({ unit: 'binary' }) : fc.maxSafeInteger();
  return isNullable ? fc.option(value) : value;
};
const anyPages = fc.tuple(
  ...tables.map((table) =>
    fc.array(fc.tuple(...table.columns.map(cellOf)), { minLength: 1, maxLength: 3 }).map((rows) => ({ table, rows })),
  ),
);
const write = (pages) => buffer(formatBackup({ schema: SCHEMA_VERSION, pages }));
const read = async (chunks) => Readable.from((await parseBackup(Readable.from(chunks))).pages).toArray();

async function expectRefusal(chunks) {
  await expect(read(chunks)).rejects.toMatchObject({ code: 'bad-backup' });
}

const [pages] = fc.sample(anyPages, 1);
const bytes = await write(pages);
const lines = gunzipSync(bytes).toString().split('\n').slice(0, -1);
const packed = (someLines) => [gzipSync(`${someLines.join('\n')}\n`)];
const anyLine = fc.nat(lines.length - 1);

test('every table of the database is copied, and has a key to page by', async () => {
  const store = await Store.open(':memory:', 'write');
  const names = (await store.kysely.introspection.getTables()).map(({ name }) => name);
  await store.close();
  const paged = tables.filter(({ key }) => key.length > 0).map(({ name }) => name);
  expect([...paged, 'migrations'].sort()).toEqual(names.sort());
});

test('a copy is of one moment, whatever is written meanwhile', async () => {
  const url = join(scratch(), 'pinwheel.db');
  const [store, source] = [await Store.open(url, 'write'), await Store.connect(url, 'read')];
  const stake = (accountId) =>
    store.kysely.insertInto('stakes').values({ sessionId: 's', accountId, cents: 1 }).execute();
  const rows = [];
  await stake(1);
  await copyOut(source, async (backup) => {
    await stake(2);
    for await (const page of backup.pages) rows.push(...page.rows);
  });
  await Promise.all([store.close(), source.close()]);
  expect(rows).toEqual([['s', 1, 1]]);
});

test('reads back what was written, however the bytes arrive', () =>
  fc.assert(
    fc.asyncProperty(anyPages, fc.nat(), async (written, at) => {
      const file = await write(written);
      expect(await read([file.subarray(0, at % file.length), file.subarray(at % file.length)])).toEqual(written);
    }),
    { numRuns: runs(10) },
  ));

test('refuses a file that is cut anywhere, or is noise', () =>
  fc.assert(
    fc.asyncProperty(
      fc.oneof(
        fc.nat(bytes.length - 1).map((length) => bytes.subarray(0, length)),
        fc.uint8Array(),
        fc.uint8Array().map((noise) => gzipSync(noise)),
      ),
      (file) => expectRefusal([file]),
    ),
  ));

test('a flipped bit is refused, or changes nothing', () =>
  fc.assert(
    fc.asyncProperty(fc.nat(bytes.length - 1), fc.nat(7), async (at, bit) => {
      const file = bytes.map((byte, index) => (index === at ? byte ^ (1 << bit) : byte));
      expect([pages, 'bad-backup']).toContainEqual(await read([file]).catch(({ code }) => code));
    }),
  ));

test('refuses a line that is dropped, repeated, added or replaced', () =>
  fc.assert(
    fc.asyncProperty(
      fc.oneof(
        anyLine.map((at) => lines.toSpliced(at, 1)),
        anyLine.map((at) => lines.toSpliced(at, 0, lines[at])),
        fc.tuple(fc.nat(lines.length), fc.nat(1), fc.json()).map((edit) => lines.toSpliced(...edit)),
      ),
      (edited) => expectRefusal(packed(edited)),
    ),
  ));

test.each([[true], [1.5], [2 ** 53], ['1'], [null], [{}], [1, 1], []])(
  'refuses %j for a whole number, even under a true hash',
  async (...cells) => {
    const at = lines.findIndex((line) => line.startsWith('{"table":"stakes"')) + 1;
    const sealedWith = (row) => {
      const body = lines.slice(0, -1).with(at, JSON.stringify(row));
      const sha256 = createHash('sha256')
        .update(`${body.join('\n')}\n`)
        .digest('hex');
      return packed([...body, JSON.stringify({ sha256 })]);
    };
    expect(await read(sealedWith(['s', 1, 1]))).toHaveLength(tables.length);
    await expectRefusal(sealedWith(['s', 1, ...cells]));
  },
);

test('gives up on a line that never ends', async () => {
  function* endless() {
    yield* packed(lines.slice(0, 2));
    for (const megabyte = gzipSync('['.repeat(2 ** 20)); ; ) yield megabyte;
  }
  await expectRefusal(endless());
});
