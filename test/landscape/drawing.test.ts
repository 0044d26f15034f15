import { expect, test } from '@jest/globals';
import { createRandom } from '../../dist/compute/random.js';
import { placeLabels } from '../../dist/landscape/map/labels.js';
import { colorAreas } from '../../dist/landscape/map/palette.js';
import { densestPart } from '../../dist/landscape/map/places.js';

const listOf = (length, make) => Array.from({ length }, (_, at) => make(at));

test('the densest part lies in the larger of two pieces, not between them', () => {
  const points = listOf(100, (at) => ({ x: (at < 60 ? 0 : 100) + (at % 3), y: at % 5 }));
  const { x, radius } = densestPart(points);
  expect(x).toBeLessThan(2);
  expect(radius).toBeLessThan(3);
  expect(densestPart([{ x: 1, y: 2 }])).toEqual({ x: 1, y: 2, radius: 0 });
});

test('the densest part of many small pieces lies in one of them', () => {
  const pieces = [0, 1, 2, 3, 4, 5].map((at) => ({ x: 100 * Math.cos(at), y: 100 * Math.sin(at) }));
  const points = pieces.flatMap(({ x, y }) =>
    Array.from({ length: 20 }, (_, at) => ({ x: x + (at % 5), y: y + at / 5 })),
  );
  const place = densestPart(points);
  expect(Math.min(...pieces.map(({ x, y }) => Math.hypot(x - place.x, y - place.y)))).toBeLessThan(6);
});

test('24 areas have 24 colours, and with more no two neighbours share one', () => {
  expect(new Set(colorAreas(listOf(24, (x) => ({ x, y: 0 }))).map(({ fill }) => fill)).size).toBe(24);
  // In the order of the list, each area would have the colour of the one above it.
  const fills = colorAreas(listOf(96, (at) => ({ x: at % 24, y: Math.floor(at / 24) }))).map(({ fill }) => fill);
  expect(fills.filter((fill, at) => fill === fills[at + 24] || (at % 24 > 0 && fill === fills[at - 1]))).toEqual([]);
  expect(fills.every((fill) => /^#[0-9a-f]{6}$/.test(fill))).toBe(true);
});

test('a label keeps its place, gives way with a line, or is left out', () => {
  const wish = { x: 100, y: 100, width: 60, height: 14 };
  const room = { width: 200, height: 200 };
  expect(placeLabels([wish], room)).toEqual([wish]);
  const [moved] = placeLabels([wish], {
    ...room,
    taken: [{ x: 100, y: 118, width: 200, height: 20 }],
    costOf: ({ x, y }) => (y > 75 || Math.abs(x - 100) > 1 ? 99 : 0),
  });
  expect(moved).toMatchObject({ x: expect.closeTo(100), y: 70, leader: { x: expect.closeTo(100), y: 77 } });
  expect(placeLabels([wish, wish], { ...room, reach: 0 })[1]).toBeNull();
});

test.each([1, 2, 3])('labels never overlap or leave the room (seed %i)', (seed) => {
  const random = createRandom(seed);
  const wishes = listOf(60, () => ({ x: 400 * random(), y: 300 * random(), width: 30 + 60 * random(), height: 14 }));
  const placed = placeLabels(wishes, { width: 400, height: 300 }).filter(Boolean);
  const overlap = (a, b) => 2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < 28;
  expect(placed.length).toBeGreaterThan(40);
  expect(placed.filter((a) => placed.some((b) => a !== b && overlap(a, b)))).toEqual([]);
  expect(placed.filter(({ x, y, width }) => Math.abs(x - 200) > 200 - width / 2 || Math.abs(y - 150) > 143)).toEqual(
    [],
  );
});
