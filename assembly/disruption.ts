// The CD index of patents that are numbered by date. The arrays are those of `CitationGraph`.

/** Set on the first citer of every list, so that the end of a list reads as the end of any window. */
const LIST_START: u32 = 1 << 31;
/** A mark has this bit if its patent cites the hub, and below it the turn in which the patent was last seen. */
const CITES_HUB: u32 = 1 << 15;
const BLOCK_NODES: usize = 32;

let citerStarts: usize;
let citers: usize;
let referenceStarts: usize;
let mirrors: usize;
let windows: usize;
let marks: usize;
let markCount: usize;
let turn: u32;

function item(list: usize, at: usize): u32 {
  return load<u32>(list + (at << 2));
}

/** `citers` has room for four more items, and `marks` for one more 16-bit mark than there are patents. */
export function prepare(starts: usize, lists: usize, citerItems: usize, markItems: usize, patents: usize): void {
  citerStarts = starts;
  citers = citerItems;
  marks = markItems;
  markCount = patents;
  turn = 0;
  for (let list: usize = 0; list <= lists; list++) {
    const at = <usize>item(starts, list);
    store<u32>(citers + (at << 2), item(citers, at) | LIST_START);
  }
}

/** Gives the arrays of a shard, each at the address that its item 0 would have. */
export function setShard(starts: usize, mirrorItems: usize, windowItems: usize): void {
  referenceStarts = starts;
  mirrors = mirrorItems;
  windows = windowItems;
}

/** The first position in [from, to) of one list whose citer is at least `least`, or `to`. */
function seek(from: usize, to: usize, least: u32): usize {
  while (from < to) {
    const middle = (from + to) >> 1;
    const isBefore = (item(citers, middle) & ~LIST_START) < least;
    from = select<usize>(middle + 1, from, isBefore);
    to = select<usize>(to, middle, isBefore);
  }
  return from;
}

function markAll(from: usize, to: usize, mark: u32): void {
  for (; from < to; from++) store<u16>(marks + ((<usize>(item(citers, from) & ~LIST_START)) << 1), mark);
}

/** The hub's citers are those at the positions from `hubFrom` up to `hubTo`. */
function indexOf(node: usize, hubFrom: usize, hubTo: usize): f64 {
  const allCiters = citers;
  const allMarks = marks;
  const now = turn;
  const first = item(windows, 2 * node);
  const after = item(windows, 2 * node + 1);
  const ownEnd = <usize>item(citerStarts, node + 1);
  let own = <usize>item(citerStarts, node);
  while (own < ownEnd && (item(allCiters, own) & ~LIST_START) < first) own++;
  const isCited = own < ownEnd && (item(allCiters, own) & ~LIST_START) < after;

  let citingReferences: u32 = 0;
  for (let at = <usize>item(referenceStarts, node), end = <usize>item(referenceStarts, node + 1); at < end; at++) {
    // The node is among its reference's citers, so the later ones follow it there.
    const mirror = <usize>item(mirrors, at);
    if (mirror - hubFrom < hubTo - hubFrom) {
      citingReferences += <u32>(seek(mirror, hubTo, after) - seek(mirror, hubTo, first));
      continue;
    }
    let address = allCiters + (mirror << 2) + 4;
    let citer = load<u32>(address);
    while (citer < first) citer = load<u32>((address += 4));
    if (!isCited && citer < after) return 0;
    for (; citer < after; citer = load<u32>((address += 4))) {
      const mark = <u32>load<u16>(allMarks + ((<usize>citer) << 1));
      citingReferences += <u32>(mark < now);
      store<u16>(allMarks + ((<usize>citer) << 1), (mark & CITES_HUB) | now);
    }
  }
  let alone: i32 = 0;
  let both: i32 = 0;
  for (; own < ownEnd; own++) {
    const citer = item(allCiters, own) & ~LIST_START;
    if (citer >= after) break;
    const isAlone = <i32>(<u32>load<u16>(allMarks + ((<usize>citer) << 1)) < now);
    alone += isAlone;
    both += 1 - isAlone;
  }
  return <f64>(alone - both) / <f64>(alone + citingReferences);
}

/** Reads what some nodes will need, so that the waits for memory overlap. The spare mark keeps the reads alive. */
function fetchAhead(nodes: usize, from: usize, to: usize): void {
  let sum: u32 = 0;
  for (; from < to; from++) {
    const node = <usize>item(nodes, from);
    for (let at = <usize>item(referenceStarts, node), end = <usize>item(referenceStarts, node + 1); at < end; at++) {
      sum ^= item(citers, <usize>item(mirrors, at) + 4);
    }
  }
  store<u16>(marks + (markCount << 1), sum);
}

/** Stores the index of each of `count` nodes, which all cite the hub if its list is not empty, at its place in `values`. */
export function measure(nodes: usize, count: usize, hubFrom: usize, hubTo: usize, values: usize): void {
  markAll(hubFrom, hubTo, CITES_HUB);
  for (let at: usize = 0; at < count; at++) {
    if (at % BLOCK_NODES == 0) fetchAhead(nodes, at, min(at + BLOCK_NODES, count));
    if (++turn == CITES_HUB) {
      turn = 1;
      memory.fill(marks, 0, markCount << 1);
      markAll(hubFrom, hubTo, CITES_HUB);
    }
    const node = <usize>item(nodes, at);
    store<f64>(values + (node << 3), indexOf(node, hubFrom, hubTo));
  }
  markAll(hubFrom, hubTo, 0);
}
