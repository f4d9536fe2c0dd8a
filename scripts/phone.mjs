// An approximation of Discord on a phone, in HTML. It draws only what the README's boards use.
import { render } from '../dist/pictures/render.js';

const [PHONE_PX, BEZEL_PX, GAP_PX] = [360, 8, 24];
const SCREEN_PX = 640;
const BUTTON_COLORS = { 1: '#5865f2', 2: '#4e5058', 3: '#248046', 4: '#da373c' };

const STYLE = `
  * { box-sizing: border-box; margin: 0 }
  body { display: flex; gap: ${GAP_PX}px; color: #dbdee1; font: 14px/1.3 'Liberation Sans', Arial, sans-serif }
  b { color: #fff }
  .phone { flex: none; box-sizing: content-box; width: ${PHONE_PX}px; height: ${SCREEN_PX}px; display: flex;
    flex-direction: column; background: #313338; border: ${BEZEL_PX}px solid #111214; border-radius: 36px }
  header { padding: 16px 20px 12px; font-size: 17px; border-bottom: 1px solid #232428 }
  main { flex: 1; display: flex; gap: 12px; padding: 12px }
  footer { margin: 0 12px 14px; padding: 11px 16px; border-radius: 20px; background: #232428; color: #80848e }
  .avatar { flex: none; width: 40px; height: 40px; border-radius: 50%;
    background: repeating-conic-gradient(#f25c54 0 30deg, #f7b32b 0 60deg, #4d9de0 0 90deg) }
  .message { flex: 1; min-width: 0; display: flex; flex-direction: column; gap: 6px }
  .tag { margin-left: 4px; padding: 1px 4px; border-radius: 4px; background: #5865f2; font-size: 10px }
  .embed { display: grid; gap: 6px; padding: 10px 12px; border-left: 4px solid; border-radius: 4px; background: #2b2d31 }
  .title { font-size: 16px }
  p { white-space: pre-line }
  pre { padding: 6px; border-radius: 4px; background: #1e1f22; font: 14.5px/17px 'Liberation Mono', Menlo, monospace }
  small { color: #b5bac1; font-size: 12px }
  img { width: 100%; border-radius: 4px }
  .row { display: flex; flex-wrap: wrap; gap: 8px }
  .button { min-width: 60px; padding: 7px 14px; border-radius: 6px; color: #fff; text-align: center }
  .menu { flex: 1; display: flex; justify-content: space-between; padding: 9px 12px; border-radius: 6px; background: #1e1f22 }`;

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const secondsUntil = (timestamp, nowMs) => Math.floor(timestamp - nowMs / 1000);

const prose = (markdown, nowMs) =>
  escaped(markdown.replace(/<t:(\d+):R>/g, (_, timestamp) => `in ${secondsUntil(timestamp, nowMs)} seconds`))
    .replace(/\*\*(.+?)\*\*/g, '<b>$1</b>')
    .replace(/^-# (.+)/gm, '<small>$1</small>')
    .replace(/\\(.)/g, '$1');

/** Every second piece is a code block. */
const text = (markdown, nowMs) =>
  markdown
    .split(/\n?```\n?/)
    .map((piece, i) => (i % 2 ? `<pre>${escaped(piece)}</pre>` : piece && `<p>${prose(piece, nowMs)}</p>`))
    .join('');

const embed = (color, html) =>
  `<div class="embed" style="border-color: #${color.toString(16).padStart(6, '0')}">${html}</div>`;

function control({ options, placeholder, style, emoji, label = '', disabled }) {
  if (options) {
    const shown = options.find((option) => option.default)?.label ?? placeholder;
    return `<div class="menu">${escaped(shown)}<span>▾</span></div>`;
  }
  const look = `background: ${BUTTON_COLORS[style]}; opacity: ${disabled ? 0.5 : 1}`;
  return `<div class="button" style="${look}">${emoji?.name ?? ''} ${escaped(label)}</div>`;
}

function phone({ channel, message: { embeds, picture, components }, nowMs }) {
  const cards = embeds.map(({ color, title, description, footer }) => {
    const footnote = footer ? `<small>${escaped(footer.text)}</small>` : '';
    return embed(color, `<b class="title">${escaped(title)}</b>${text(description, nowMs)}${footnote}`);
  });
  const image = embed(embeds[0].color, `<img src="data:image/png;base64,${render(picture).toString('base64')}">`);
  const rows = components.map((row) => `<div class="row">${row.components.map(control).join('')}</div>`);
  return `<div class="phone">
    <header># <b>${channel}</b></header>
    <main><div class="avatar"></div><div class="message">
      <div><b class="title">Pinwheel</b><b class="tag">APP</b></div>${cards.join('')}${image}${rows.join('')}
    </div></main>
    <footer>Message #${channel}</footer>
  </div>`;
}

/** A page with one phone for each board, side by side, and its size in pixels. */
export const phones = (boards) => ({
  html: `<!doctype html><meta charset="utf-8"><style>${STYLE}</style>${boards.map(phone).join('')}`,
  width: boards.length * (PHONE_PX + 2 * BEZEL_PX + GAP_PX) - GAP_PX,
  height: SCREEN_PX + 2 * BEZEL_PX,
});
