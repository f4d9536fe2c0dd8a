import { strToU8, zipSync } from 'fflate';
import { Refusal } from '../../src/common/refusal.ts';
import { nextBall, scoreOf } from '../../src/games/bowling/score.ts';
import { english } from '../../src/locales/language.ts';

// One game of 167, written five ways.
export const MARKS = 'X 7/ 9- X -8 8/ -6 X X X81';
export const LIST = '10 7 3 9 0 10 0 8 8 2 0 6 10 10 10 8 1';
export const BLANKS = '10,,7,3,9,0,10,,0,8,8,2,0,6,10,,10,,10,8,1';
export const ZEROS = BLANKS.replaceAll(',,', ',0,');
export const TOTALS = '20 39 48 66 74 84 90 120 148 167';
// And one of 90.
export const NINES = '9- '.repeat(10).trim();
export const NINE_CELLS = '9,0,'.repeat(10);

export const FRAME_NUMBERS = '1 2 3 4 5 6 7 8 9 10';
export const by = (separator, text) => text.replaceAll(' ', separator);
export const headings = (spell) =>
  Array.from({ length: 21 }, (_, slot) =>
    spell(Math.min(10, (slot >> 1) + 1), slot === 20 ? 3 : (slot % 2) + 1, slot + 1),
  ).join(',');
export const HEADER = headings((frame, ball) => `F${frame}B${ball}`);

/** "Ann 167, Bo 20+ / Ann 90": games apart by a slash, and a plus for an unfinished one. */
export const summaryOf = ({ games }) =>
  games
    .map((game) => game.map(({ name, balls }) => `${name} ${scoreOf(balls)}${nextBall(balls) ? '+' : ''}`).join(', '))
    .join(' / ');

/** A note or a refusal as one flat object: the end of its code, its values, and those of its place or its sentence. */
export function flat({ code, values: { where, sentence, ...values } = {} }) {
  // It must also have every value that its sentence needs.
  english({ code, values: { where, sentence, ...values } });
  return { code: code.replace(/.*\./, ''), ...values, ...where?.values, ...(sentence && flat(sentence)) };
}

/** Why `read` refuses, as `flat` gives it. */
export async function refusalOf(read) {
  try {
    return { readAs: summaryOf(await read()) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return flat(error);
  }
}

const columnName = (index) =>
  (index < 26 ? '' : columnName(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
const cellXml = (text, ref) =>
  /^\d+$/.test(text)
    ? `<c r="${ref}"><v>${Number(text)}</v></c>`
    : `<c r="${ref}" t="inlineStr"><is><t>${text}</t></is></c>`;
const rowXml = (line, at) =>
  `<row r="${at + 1}">${line
    .split(',')
    .map((text, index) => (text ? cellXml(text, columnName(index) + (at + 1)) : ''))
    .join('')}</row>`;

/** An .xlsx file. Each sheet is lines of cells between commas, or its rows as XML. */
export function workbook(sheets) {
  const names = Object.keys(sheets);
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${names.map((name, at) => `<sheet name="${name}" r:id="r${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, at) => `<Relationship Id="r${at}" Type="${type}/worksheet" Target="worksheets/${at}.xml"/>`).join('')}</Relationships>`,
  };
  for (const [at, text] of Object.values(sheets).entries()) {
    const rows = text.startsWith('<') ? text : text.split('\n').map(rowXml).join('');
    parts[`xl/worksheets/${at}.xml`] = `<worksheet><sheetData>${rows}</sheetData></worksheet>`;
  }
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]))));
}
