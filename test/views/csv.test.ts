import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toCsv } from '../../src/views/csv.ts';

test('writes what Excel expects', () => {
  expect(
    toCsv([
      ['Zoë', 'a "b", c', -5],
      ['=1+1', '-', ''],
    ]),
  ).toBe(`\ufeffZoë,"a ""b"", c",-5\r\n'=1+1,'-,\r\n`);
});

test('no text starts a formula, and none is lost', () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@\t\r\n ",;\'a1') });
  fc.assert(
    fc.property(text, (cell) => {
      const [[, saved]] = parse(toCsv([[1, cell]]), { bom: true });
      expect(saved).not.toMatch(/^\s*[=+\-@]|^[\t\r]/);
      expect(saved.replace(/^'/, '')).toBe(cell);
    }),
  );
});
