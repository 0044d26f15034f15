import { crc32, deflateSync } from 'node:zlib';
import { glowOf } from '../landscape/map/glow.js';
import type { Size } from '../landscape/map/labels.js';
import { toRgb } from '../landscape/map/palette.js';
import type { Place } from '../landscape/map/places.js';
import type { Shade } from '../landscape/map/shades.js';
import type { FigureLayout } from './figure.js';
import type { Frame } from './plot-landscape-frame.js';

/** In pixels. The glow is smooth, so a small picture can be stretched. */
const GLOW_WIDTH = 160;
const PNG_SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** Eight bits each of red, green, blue and opacity. */
const PNG_KIND = [8, 6, 0, 0, 0];
/** Marks a row that holds its differences from the row above. */
const PNG_UP = 2;

function toPng(pixels: Uint8ClampedArray, { width, height }: Size): Buffer {
  const number = (value: number): Buffer => Buffer.from(Uint32Array.of(value).buffer).swap32();
  const chunk = (name: string, content: Buffer): Buffer[] => {
    const named = Buffer.concat([Buffer.from(name), content]);
    return [number(content.length), named, number(crc32(named))];
  };
  const rowBytes = 4 * width;
  const rows = Buffer.alloc((rowBytes + 1) * height, PNG_UP);
  pixels.forEach((value, at) => (rows[at + Math.floor(at / rowBytes) + 1] = value - (pixels[at - rowBytes] ?? 0)));
  return Buffer.concat([
    PNG_SIGNATURE,
    ...chunk('IHDR', Buffer.concat([number(width), number(height), Buffer.from(PNG_KIND)])),
    ...chunk('IDAT', deflateSync(rows)),
    ...chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** The glow of some shades' points, as a picture under the whole frame. */
export function glowImage(shades: Shade<Place>[], frame: Frame): NonNullable<FigureLayout['images']>[number] {
  const size = {
    width: GLOW_WIDTH,
    height: Math.min(4 * GLOW_WIDTH, Math.ceil((GLOW_WIDTH * frame.height) / frame.width)),
  };
  const places = shades
    .flatMap(({ points }) => points.map(frame.toPixels))
    .map(({ x, y }) => ({ x: (x * size.width) / frame.width, y: (y * size.height) / frame.height }));
  const colors = shades.flatMap(({ points, color }) => new Array(points.length).fill(toRgb(color)));
  const png = toPng(
    glowOf(places, (point) => colors[point], size),
    size,
  );
  const [corner, opposite] = frame.corners;
  return {
    source: `data:image/png;base64,${png.toString('base64')}`,
    ...{ xref: 'x', yref: 'y', ...corner, sizex: opposite.x - corner.x, sizey: corner.y - opposite.y },
    ...{ sizing: 'stretch', layer: 'below' },
  };
}
