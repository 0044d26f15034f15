/**
 * The CD index of Funk and Owen-Smith (2017). Of the patents in a window after a patent, f cite it and none of its
 * references, b cite both, and r cite only its references; the index is (f − b) / (f + b + r).
 */
import { indices } from '../collections/indices.js';
import { sharedArray } from '../compute/arrays.js';
import { runTask } from '../compute/tasks.js';
import { YEAR } from '../ranking/rivals/coverage.js';
import type { Run } from '../run/run.js';
import { defineTask } from '../run/task.js';
import type { CitationGraph } from './citation-graph.js';
import { positionsByKey, type Lists } from './lists.js';

interface Shard extends Pick<CitationGraph, 'references' | 'citers' | 'mirrors'> {
  /** Node n's window holds the nodes from `windows[2n]` up to `windows[2n + 1]`. */
  windows: Int32Array;
  /** The shard has the dated nodes from `from` up to `to`. */
  from: number;
  to: number;
}

/** A reference with this many citers is a hub. Its citers are marked once for all the patents that cite it. */
const HUB_CITERS = 128;
const HUB_MARK = 2 ** 30;
const SHARD_CITATIONS = 2 ** 21;

/** The first position in [from, to) of ascending items that holds at least `least`, or `to`. */
function seek(items: Int32Array, from: number, to: number, least: number): number {
  while (from < to) {
    const middle = (from + to) >>> 1;
    if (items[middle] < least) from = middle + 1;
    else to = middle;
  }
  return from;
}

/** The shard's nodes, less `from`, listed by their most cited reference plus one; list 0 has those without a hub. */
function groupByHub({ references: { starts, items }, citers, from, to }: Shard): Lists {
  const hubs = new Int32Array(to - from);
  for (let node = from; node < to; node++) {
    let most = HUB_CITERS - 1;
    for (let at = starts[node]; at < starts[node + 1]; at++) {
      const count = citers.starts[items[at] + 1] - citers.starts[items[at]];
      if (count <= most) continue;
      most = count;
      hubs[node - from] = items[at] + 1;
    }
  }
  return positionsByKey(hubs, citers.starts.length);
}

/** Each node's mark has `HUB_MARK` if it cites the hub, and below that the turn in which it was last seen. */
function indexOf(shard: Shard, node: number, hub: number, marks: Int32Array, turn: number): number {
  const { references, mirrors, windows } = shard;
  const { starts, items: citers } = shard.citers;
  const first = windows[2 * node];
  const after = windows[2 * node + 1];
  const ownFrom = seek(citers, starts[node], starts[node + 1], first);
  const ownTo = seek(citers, ownFrom, starts[node + 1], after);
  let citingReferences = 0;
  for (let at = references.starts[node], last = references.starts[node + 1]; at < last; at++) {
    const reference = references.items[at];
    const end = starts[reference + 1];
    // The node is among its reference's citers, so the later ones follow it there.
    let position = mirrors[at] + 1;
    if (position < end && citers[position] < first) position = seek(citers, position, end, first);
    if (reference === hub) citingReferences += seek(citers, position, end, after) - position;
    else {
      for (; position < end; position++) {
        const citer = citers[position];
        if (citer >= after) break;
        const mark = marks[citer];
        citingReferences += (mark - turn) >>> 31;
        marks[citer] = (mark & HUB_MARK) | turn;
      }
    }
    if (ownFrom === ownTo && citingReferences > 0) return 0;
  }
  let alone = 0;
  for (let position = ownFrom; position < ownTo; position++) alone += (marks[citers[position]] - turn) >>> 31;
  const both = ownTo - ownFrom - alone;
  return (alone - both) / (alone + citingReferences);
}

function measureShard(shard: Shard): Float64Array {
  const { starts, items: citers } = shard.citers;
  const groups = groupByHub(shard);
  const marks = new Int32Array(shard.references.starts.length);
  const values = new Float64Array(shard.to - shard.from);
  const markCiters = (hub: number, mark: number): void => {
    if (hub >= 0) for (let at = starts[hub]; at < starts[hub + 1]; at++) marks[citers[at]] = mark;
  };
  for (let hub = -1, at = 0; at < values.length; hub++) {
    const end = groups.starts[hub + 2];
    if (at === end) continue;
    markCiters(hub, HUB_MARK);
    for (; at < end; at++) values[groups.items[at]] = indexOf(shard, shard.from + groups.items[at], hub, marks, at + 1);
    markCiters(hub, 0);
  }
  return values;
}

export const measureShardTask = defineTask(import.meta.url, 'measureShardTask', measureShard, { transient: true });

/** A window starts the day after a patent, and ends on its anniversary. */
function windowsOf(days: Int32Array, years: number): Int32Array {
  const windows = sharedArray(Int32Array, 2 * days.length);
  for (let node = 0, first = 0, after = 0; node < days.length; node++) {
    while (first < days.length && days[first] <= days[node]) first++;
    while (after < days.length && days[after] <= days[node] + YEAR * years) after++;
    windows[2 * node] = first;
    windows[2 * node + 1] = after;
  }
  return windows;
}

/** The index of each node in the files. NaN where it has no date, or nothing in its window cites it or its references. */
export async function measureCd(graph: CitationGraph, years: number, run: Run): Promise<Float64Array> {
  const { days, references, citers, mirrors } = graph;
  const windows = windowsOf(days, years);
  const shards = Math.ceil(references.items.length / SHARD_CITATIONS);
  const startOf = (shard: number): number =>
    shard === shards
      ? days.length
      : seek(references.starts, 0, days.length, (shard * references.items.length) / shards);
  const values = new Float64Array(graph.rowOfNode.length).fill(NaN);
  await Promise.all(
    indices(shards).map(async (shard) => {
      const [from, to] = [startOf(shard), startOf(shard + 1)];
      values.set(await runTask(measureShardTask, { references, citers, mirrors, windows, from, to }, run), from);
    }),
  );
  return values;
}
