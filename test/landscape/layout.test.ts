import { expect, test } from '@jest/globals';
import { createRandom } from '../../dist/compute/random.js';
import { openKernel } from '../../dist/compute/wasm.js';
import { layOutTask } from '../../dist/landscape/map/lay-out.js';

const DEGREE = 15;
const range = (length) => Array.from({ length }, (_, at) => at);

function nearest(places, node, count) {
  const distances = places.map((place) => Math.hypot(place[0] - places[node][0], place[1] - places[node][1]));
  return range(places.length)
    .filter((other) => other !== node)
    .sort((a, b) => distances[a] - distances[b])
    .slice(0, count);
}

/** The places that the layout gives to nodes with these lists of neighbours. */
function layOut(lists, options = {}) {
  const neighbours = Int32Array.from(lists.flatMap((list) => range(DEGREE).map((at) => list[at] ?? -1)));
  const latent = { size: 1, values: new Float32Array(lists.length).fill(1) };
  const { x, y } = layOutTask.run({ graph: { degree: DEGREE, neighbours }, latent, seed: 1, ...options });
  return Array.from(x, (_, node) => [x[node], y[node]]);
}

const random = createRandom(7);
const sheet = range(600).map(() => [2 * random(), random()]);
const sheetLists = sheet.map((_, node) => nearest(sheet, node, DEGREE));
const shareOf = (flags) => flags.filter(Boolean).length / flags.length;
const everyTenth = range(60).map((at) => 10 * at);

test('the tree gives the repulsion of the sum over all pairs', () => {
  const places = range(1003).map((at) => [30 * random() + 50 * (at % 2), 30 * random() ** 2]);
  const kernel = openKernel('layout');
  const [points, forces] = [kernel.put(Float32Array.from(places.flat())), kernel.zeros(16 * places.length)];
  kernel.call.plant(places.length, points, kernel.reserve(kernel.call.treeBytes(places.length)));
  kernel.call.sortPoints();
  kernel.call.repel(forces, 1);
  const found = kernel.view(Float32Array, forces, 4 * places.length);

  let total = -places.length;
  const exact = places.map(([x, y]) => {
    const force = [0, 0];
    for (const other of places) {
      const closeness = 1 / (1 + (x - other[0]) ** 2 + (y - other[1]) ** 2);
      total += closeness;
      force[0] += closeness ** 2 * (x - other[0]);
      force[1] += closeness ** 2 * (y - other[1]);
    }
    return force;
  });
  const errors = exact.flatMap((force, at) => force.map((part, axis) => part - total * found[4 * at + axis]));
  expect(Math.hypot(...errors) / Math.hypot(...exact.flat())).toBeLessThan(0.06);
});

test('a sheet is found again from its neighbours alone, with its long side level', () => {
  const places = layOut(sheetLists);
  const kept = everyTenth.flatMap((node) => nearest(places, node, 10).map((other) => sheetLists[node].includes(other)));
  expect(shareOf(kept)).toBeGreaterThan(0.85);
  const [width, height] = [0, 1].map((axis) => Math.hypot(...places.map((place) => place[axis])));
  expect(width).toBeGreaterThan(1.3 * height);
});

test('groups that the graph does not bear out are not set apart', () => {
  const groups = Int32Array.from(sheet, () => Math.floor(4 * random()));
  const places = layOut(sheetLists, { groups });
  const alike = everyTenth.flatMap((node) => nearest(places, node, 10).map((other) => groups[other] === groups[node]));
  expect(shareOf(alike)).toBeLessThan(0.33);
});

test('a seed gives one map, whatever was laid out before', () => {
  const lists = sheetLists.slice(0, 200).map((list) => list.filter((other) => other < 200));
  const first = layOut(lists);
  expect(layOut(lists, { seed: 2 })).not.toEqual(first);
  expect(layOut(lists)).toEqual(first);
});

test.each([0, 1, 2, 3, 10, 16, 17, 33])('%i nodes get places of their own, with links and without', (size) => {
  const linked = range(size).map((node) => range(size - 1).map((step) => (node + step + 1) % size));
  for (const lists of [linked, linked.map(() => [])]) {
    const places = layOut(lists);
    expect(places.flat().every((value) => Math.abs(value) < 100)).toBe(true);
    expect(new Set(places.map((place) => place.map((value) => value.toFixed(2)).join())).size).toBe(size);
  }
});

test('islands stay whole, and neither they nor lone nodes drift far out', () => {
  const islandOf = (node) => range(5).map((at) => node - (node % 5) + at);
  const islands = range(50).map((at) => islandOf(600 + at).filter((other) => other !== 600 + at));
  const places = layOut([...sheetLists, ...islands, ...range(20).map(() => [])]);
  for (const node of range(10).map((at) => 600 + 5 * at)) expect(islandOf(node)).toContain(nearest(places, node, 1)[0]);
  const radii = places.map((place) => Math.hypot(...place));
  expect(Math.max(...radii)).toBeLessThan(1.5 * Math.max(...radii.slice(0, 600)));
});
