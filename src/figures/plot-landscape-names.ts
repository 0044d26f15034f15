import type { Annotation } from 'plotly.js-dist-min';
import { densityOf } from '../landscape/map/glow.js';
import { placeLabels, type Box, type Size } from '../landscape/map/labels.js';
import { densestPart, type Place } from '../landscape/map/places.js';
import { emsOf } from './cloud-layout.js';
import { isNarrow } from './figure.js';
import type { Frame } from './plot-landscape-frame.js';
import { escapeText, shorten, wrapLines } from './text.js';

/** An area to write on the map. */
export interface Named {
  label: string;
  ink: string;
  points: Place[];
}

const FONT_SIZES = { wide: [11.5, 17], crowded: [10, 13], narrow: [10, 11.5] };
/** With more names than this, the map is crowded. */
const FEW_NAMES = 40;
/** The share of the map that names may cover. */
const MOST_COVERED = 0.28;
const LINE = { height: 1.3, characters: 16, most: 60 };
/** The side of a cell in which hidden points are counted, in pixels. */
const CELL = 4;
/** A name goes this many pixels out of its way rather than hide a whole area, or one marked point. */
const DETOURS = { area: 70, marked: 25 };
/** White copies of the text on every side keep it apart from the points. */
const HALO = ['2px 0', '-2px 0', '0 2px', '0 -2px', '1.4px 1.4px', '1.4px -1.4px', '-1.4px 1.4px', '-1.4px -1.4px']
  .map((offset) => `${offset} #fffd`)
  .join();

/** The name in as few lines as fit, of about one length. One that needs several is broken between its phrases. */
function linesOf(name: string): string[] {
  const text = shorten(name, LINE.most);
  const phrases = text.split(/(?<=,) /);
  if (phrases.length === 2 && text.length > LINE.characters) return phrases.flatMap(linesOf);
  const longestWord = Math.min(2 * LINE.characters, Math.max(1, ...text.split(/\s/).map(({ length }) => length)));
  let width = Math.max(LINE.characters, longestWord, Math.ceil(text.length / 3));
  const { length } = wrapLines(text, width);
  while (width > longestWord && wrapLines(text, width - 1).length === length) width--;
  return wrapLines(text, width);
}

/** What a box costs for the points that it hides. */
function hidingCost(areas: Named[], marked: Place[], frame: Frame): (box: Box) => number {
  const grid: Size = { width: Math.ceil(frame.width / CELL), height: Math.ceil(frame.height / CELL) };
  const costs = [
    ...areas.flatMap(({ points }) => points.map(() => DETOURS.area / points.length)),
    ...marked.map(() => DETOURS.marked),
  ];
  const places = [...areas.flatMap(({ points }) => points), ...marked].map(frame.toPixels);
  const cells = densityOf(
    places.map(({ x, y }) => ({ x: x / CELL, y: y / CELL })),
    grid,
    1,
    (point) => costs[point],
  );
  return ({ x, y, width, height }) => {
    let total = 0;
    for (let row = Math.floor((y - height / 2) / CELL); row < (y + height / 2) / CELL; row++) {
      for (let column = Math.floor((x - width / 2) / CELL); column < (x + width / 2) / CELL; column++) {
        total += cells[row * grid.width + column];
      }
    }
    return total;
  };
}

/** The names of the areas that there is room for. List the largest first. */
export function nameAreas(areas: Named[], marked: Place[], frame: Frame): Partial<Annotation>[] {
  const [least, most] = FONT_SIZES[isNarrow(frame.width) ? 'narrow' : areas.length > FEW_NAMES ? 'crowded' : 'wide'];
  const wishes = areas.map(({ label, points }) => {
    const size = Math.round(2 * Math.max(least, most * (points.length / areas[0].points.length) ** 0.25)) / 2;
    const lines = linesOf(label);
    const patch = densestPart(points.map(frame.toPixels));
    return {
      ...patch,
      // A box is wider than its text, so it must reach well into the area to do without a line.
      radius: patch.radius / 2,
      lines,
      size,
      width: size * Math.max(0, ...lines.map(emsOf)),
      height: size * LINE.height * lines.length,
    };
  });
  const { width, height } = frame;
  let left = MOST_COVERED * width * height;
  const afforded = wishes.filter((wish) => (left -= wish.width * wish.height) >= 0);
  const placed = placeLabels(afforded, { width, height, costOf: hidingCost(areas, marked, frame) });
  return placed.flatMap((box, at): Partial<Annotation>[] => {
    if (!box) return [];
    const { lines, size, x, y } = wishes[at];
    const { ink } = areas[at];
    // Offsets are in pixels, so a name keeps to its area when the map is zoomed.
    const offset = box.leader
      ? { ax: box.x - x, ay: box.y - y, arrowhead: 6, arrowsize: 0.8, arrowwidth: 1, arrowcolor: ink }
      : { showarrow: false, xshift: box.x - x, yshift: y - box.y };
    const text = lines.map(escapeText).join('<br>');
    const font = { size, color: ink, weight: 700, shadow: HALO };
    return [{ ...frame.toMap({ x, y }), ...offset, text, font, xanchor: 'center', yanchor: 'middle', borderpad: 0 }];
  });
}
