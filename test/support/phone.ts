// How a message sits on a phone 360 px wide. The sizes are fitted to @skyra/discord-components-core in Chromium:
// they estimate Discord's apps, and were not read from them.

/** The tallest that a live board for four people may be. */
export const SCREEN_PX = 700;
const [EMBED_PX, ROW_PX] = [246, 276];
const BUTTON = 2;

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

const EMS = [
  [/[\p{Extended_Pictographic}\u2e80-\ud7ff]/u, 1.1],
  [/[ .,:;!'|ijltfr]/, 0.3],
  [/[A-Zmw]/, 0.72],
];
const widthOf = (text, fontPx) =>
  fontPx * sum([...text].map((character) => EMS.find(([kind]) => kind.test(character))?.[1] ?? 0.57));

/** How many lines these widths flow into. */
function lineCount(widths, roomPx, gapPx) {
  let [count, usedPx] = [0, Infinity];
  for (const px of widths)
    [count, usedPx] = usedPx + gapPx + px > roomPx ? [count + 1, px] : [count, usedPx + gapPx + px];
  return count;
}

function proseHeight(markdown, fontPx, roomPx) {
  const lines = markdown
    .replace(/<t:\d+(:\w)?>/g, 'in 30 seconds')
    .replace(/<[@#]!?\d+>/g, '@someone')
    .replace(/[\\*_`]|^-# /gm, '')
    .split('\n');
  const wordsOf = (line) => line.split(' ').map((word) => widthOf(word, fontPx));
  return 8 + 1.3 * fontPx * sum(lines.map((line) => lineCount(wordsOf(line), roomPx, 0.26 * fontPx)));
}

const blockHeight = (code) => 26 + 18 * code.replace(/^\w*\n|\n$/g, '').split('\n').length;

const textHeight = (text = '', fontPx = 14, roomPx = EMBED_PX) =>
  sum(
    text
      .split('```')
      .map((piece, i) => (i % 2 ? blockHeight(piece) : piece.trim() ? proseHeight(piece.trim(), fontPx, roomPx) : 0)),
  );

function pictureHeight(file) {
  const isGif = file.toString('latin1', 0, 3) === 'GIF';
  const [across, down] = isGif
    ? [6, 8].map((at) => file.readUInt16LE(at))
    : [16, 20].map((at) => file.readUInt32BE(at));
  // It goes in an embed of its own.
  return 36 + 24 + Math.min(300, down * Math.min(1, EMBED_PX / across));
}

const controlWidth = ({ type, label = '', emoji }) =>
  type === BUTTON ? Math.max(60, 32 + widthOf(label, 14) + (emoji ? 26 : 0)) : ROW_PX;
const linesOfRow = ({ components = [] }) => lineCount(components.map(controlWidth), ROW_PX, 8);

/** The labels of each row of buttons that doesn't fit on one line. */
export const wrappedRows = ({ components = [] }) =>
  components.filter((row) => linesOfRow(row) > 1).map((row) => row.components.map(({ label }) => label).join(', '));

/** The height in pixels of a view's message, with its picture drawn. */
export async function heightOf({ content, embeds = [], components = [], files = [], picture }) {
  const embedHeight = ({ title, description, fields = [], footer }) =>
    36 +
    textHeight(title, 16) +
    textHeight(description) +
    sum(fields.map(({ name, value }) => textHeight(`${name}\n${value}`))) +
    textHeight(footer?.text, 12);
  // The canvas is slow to load, and most tests ask only about rows.
  const picturePx = picture ? pictureHeight((await import('../../src/pictures/render.ts')).render(picture)) : 0;
  const textPx = textHeight(content, 16, ROW_PX) + sum(embeds.map(embedHeight));
  return Math.round(56 + textPx + picturePx + 70 * files.length + 44 * sum(components.map(linesOfRow)));
}
