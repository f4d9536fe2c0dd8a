import { createCanvas, loadImage } from '@napi-rs/canvas';
import { render } from '../../src/pictures/render.ts';

export const PURPLE = { shape: 'circle', color: 'purple', size: 'medium' };

export function pixelsOf(canvas) {
  const { width, height } = canvas;
  const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
  const words = new Uint32Array(data.buffer);
  const hex = (index) => `#${Buffer.from(data.subarray(4 * index, 4 * index + 3)).toString('hex')}`;
  const pointsWhere = (test) => {
    const points = [];
    for (let index = 0; index < words.length; index++) {
      if (test(words[index], index)) points.push({ x: index % width, y: Math.floor(index / width) });
    }
    return points;
  };
  return {
    canvas,
    width,
    height,
    words,
    at: ({ x, y }) => hex(Math.round(y) * width + Math.round(x)),
    alphaAt: ({ x, y }) => data[4 * (y * width + x) + 3],
    /** Every pixel of exactly this colour. */
    find(color) {
      const [wanted] = new Uint32Array(Uint8Array.from(Buffer.from(`${color.slice(1)}ff`, 'hex')).buffer);
      return pointsWhere((word) => word === wanted);
    },
    changedFrom: (other) => pointsWhere((word, index) => word !== other.words[index]),
  };
}

/** Draws a picture and decodes its file. */
export async function look(picture) {
  const image = await loadImage(render(picture));
  const canvas = createCanvas(image.width, image.height);
  canvas.getContext('2d').drawImage(image, 0, 0);
  return pixelsOf(canvas);
}

/** Each frame of a GIF as a viewer would show it. The decoder reads only a first frame, so each is cut out alone. */
export async function framesOf(gif) {
  const paletteBytes = (flags) => (flags & 0x80 ? 6 << (flags & 7) : 0);
  const header = gif.subarray(0, 13 + paletteBytes(gif[10]));
  const canvas = createCanvas(gif.readUInt16LE(6), gif.readUInt16LE(8));
  const frames = [];
  let start = header.length;
  for (let at = start; gif[at] !== 0x3b; ) {
    const isImage = gif[at] === 0x2c;
    at += isImage ? 11 + paletteBytes(gif[at + 9]) : 2;
    while (gif[at]) at += gif[at] + 1;
    at++;
    if (!isImage) continue;
    const alone = Buffer.concat([header, gif.subarray(start, at), Buffer.of(0x3b)]);
    canvas.getContext('2d').drawImage(await loadImage(alone), 0, 0);
    frames.push(pixelsOf(canvas));
    start = at;
  }
  return frames;
}

export const isIn = (box, { x, y }) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;

export const centreOf = (points) => ({
  x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
  y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
});

export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
