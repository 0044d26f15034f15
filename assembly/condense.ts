// Makes XML quick to parse: drops unwanted elements, and leaves prose without its markup, a line per paragraph.
// Entities and CDATA pass through as they are. The roles and failures are those of src/corpus/uspto/condense.ts.

const PROSE: u32 = 1;
const PARAGRAPH: u32 = 2;
const GAP: u32 = 3;
const PHRASE: u32 = 4;
const SKIPPED: u32 = 5;

const CUT_OFF: i32 = -1;
const MISMATCH: i32 = -2;
const TOO_DEEP: i32 = -3;

const NEWLINE: u8 = 10;
const SPACE: u8 = 32;
const SLASH: u8 = 47;
const LESS: u8 = 60;
const GREATER: u8 = 62;
const NO_BREAK_SPACE: u16 = 0xa0c2;

// A slot holds a name's hash with the role in its lowest three bits.
const SLOTS: u32 = 256;
const roles = memory.data(8 * SLOTS, 8);

let nameHash: u64 = 0;
let out: usize = 0;
let proseStart: usize = 0;

/** Sets `nameHash` and gives the name's end. */
function readName(at: usize): usize {
  let hash: u64 = 0;
  for (let byte = load<u8>(at); byte > SPACE && byte != SLASH && byte != GREATER; byte = load<u8>(++at)) {
    hash = (hash + byte) * 0x9e3779b97f4a7c15;
  }
  nameHash = hash << 3;
  return at;
}

function slotOfName(): usize {
  let slot = u32(nameHash >> 56);
  while (load<u64>(roles + 8 * slot) != 0 && (load<u64>(roles + 8 * slot) & ~7) != nameHash) slot = (slot + 1) % SLOTS;
  return roles + 8 * slot;
}

/** Takes entries such as "2heading ": a role's digit, a name and a space. */
export function setRoles(at: usize, length: usize): void {
  memory.fill(roles, 0, 8 * SLOTS);
  for (const end = at + length; at < end; at++) {
    const role = u64(load<u8>(at) - 48);
    at = readName(at + 1);
    store<u64>(slotOfName(), nameHash | role);
  }
}

function copy(from: usize, to: usize): void {
  memory.copy(out, from, to - from);
  out += to - from;
}

function putGap(): void {
  if (out > proseStart && load<u8>(out - 1) > SPACE) store<u8>(out++, SPACE);
}

function trimEnd(): void {
  if (out > proseStart && load<u8>(out - 1) <= SPACE) out--;
}

function part(role: u32): void {
  if (role == GAP) putGap();
  if (role != PARAGRAPH) return;
  trimEnd();
  if (out > proseStart) store<u8>(out++, NEWLINE);
}

function nextTag(at: usize): usize {
  for (; ; at += 16) {
    const found = i8x16.bitmask(i8x16.eq(v128.load(at), i8x16.splat(LESS)));
    if (found != 0) return at + ctz(found);
  }
  return at;
}

/** Copies text up to the next tag, with single spaces. */
function copyProse(at: usize): usize {
  const space = i8x16.splat(SPACE);
  for (let byte = load<u8>(at); byte != LESS; byte = load<u8>(at)) {
    if (byte <= SPACE || load<u16>(at) == NO_BREAK_SPACE) {
      putGap();
      at += byte <= SPACE ? 1 : 2;
      continue;
    }
    const bytes = v128.load(at);
    const repeated = v128.and(i8x16.eq(bytes, space), i8x16.eq(v128.load(at - 1), space));
    const stops = v128.or(v128.or(i8x16.eq(bytes, i8x16.splat(LESS)), i8x16.lt_u(bytes, space)), repeated);
    // The first byte of a no-break space also begins other characters, so it stops the copy only after the first.
    const leads = i8x16.bitmask(i8x16.eq(bytes, i8x16.splat(i8(NO_BREAK_SPACE)))) & ~1;
    const plain = ctz(i8x16.bitmask(stops) | leads | 0x10000);
    v128.store(out, bytes);
    out += plain;
    at += plain;
  }
  return at;
}

/** The position after the ">" that follows `count` of `mark`; past `end` if there is none. */
function after(at: usize, end: usize, mark: u8, count: usize): usize {
  for (at += count; at < end; at++) {
    if (load<u8>(at) == GREATER && (count == 0 || (load<u8>(at - 1) == mark && load<u8>(at - count) == mark))) break;
  }
  return at + 1;
}

/** The position after a tag whose attributes start at `at`; past `end` if it is not closed. */
function afterAttributes(at: usize, end: usize): usize {
  for (let quote: u8 = 0; at < end; at++) {
    const byte = load<u8>(at);
    if (quote != 0) quote = byte == quote ? 0 : quote;
    else if (byte == GREATER) break;
    else if (byte == 34 || byte == 39) quote = byte;
  }
  return at + 1;
}

/** Gives the length written to `result`, or a failure. Both buffers have 32 bytes to spare; `stack` 8 per level. */
export function condense(at: usize, length: usize, result: usize, stack: usize, deepest: u32): i32 {
  const end = at + length;
  store<u16>(end, 0x203c); // "< " ends every search.
  out = result;
  // The depths at which the open prose, phrase and skipped element began; 0 for none.
  let depth: u32 = 0;
  let prose: u32 = 0;
  let phrase: u32 = 0;
  let skipped: u32 = 0;
  while (true) {
    const inProse = prose != 0 && skipped == 0;
    const tag = inProse ? copyProse(at) : nextTag(at);
    if (prose == 0 && skipped == 0) copy(at, tag);
    if (tag >= end) return depth == 0 ? i32(out - result) : CUT_OFF;

    const second = load<u8>(tag + 1);
    if (second == 33 || second == 63) {
      const third = load<u8>(tag + 2);
      const isData = second == 33 && third == 91;
      if (second == 63) at = after(tag + 2, end, 63, 1);
      else at = after(tag + 2, end, isData ? 93 : 45, isData || third == 45 ? 2 : 0);
      if (at > end) return CUT_OFF;
      if (isData && skipped == 0) copy(tag, at);
      continue;
    }

    const closes = second == SLASH;
    at = afterAttributes(readName(tag + 1 + usize(closes)), end);
    if (at > end) return CUT_OFF;
    const role = u32(load<u64>(slotOfName()) & 7);
    if (!closes) {
      if (++depth > deepest) return TOO_DEEP;
      store<u64>(stack + 8 * depth, nameHash);
      if (skipped == 0 && role == SKIPPED) skipped = depth;
      else if (inProse && phrase == 0) {
        part(role);
        if (role == PHRASE) phrase = depth;
      } else if (prose == 0 && skipped == 0) {
        copy(tag, at);
        proseStart = out;
        if (role == PROSE) prose = depth;
      }
      if (load<u8>(at - 2) != SLASH) continue;
    } else if (depth == 0 || load<u64>(stack + 8 * depth) != nameHash) return MISMATCH;

    if (skipped != 0) skipped = skipped == depth ? 0 : skipped;
    else if (phrase != 0) phrase = phrase == depth ? 0 : phrase;
    else if (prose != 0 && prose != depth) part(role);
    else {
      if (prose != 0) trimEnd();
      prose = 0;
      if (closes) copy(tag, at);
    }
    depth--;
  }
  return CUT_OFF;
}
