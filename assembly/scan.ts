// Splits UTF-8 text into words and numbers them. Bytes above 127 count as letters: the caller has already
// replaced the others. A token is 2 × the word's number, plus 1 if only white space precedes it.

// A slot of the hash table: the word's first 8 bytes, its length, and its number plus one.
const SLOT: u32 = 16;
const LONGEST_WORD: usize = 120;

let slots: usize = 0;
let slotMask: u32 = 0;
let spellings: usize = 0; // the distinct words, each followed by a line feed
let spellingStarts: usize = 0;
let spellingRoom: u32 = 0;
let spelled: u32 = 0;
let wordCount: u32 = 0;

export function begin(slotsAt: usize, slotCount: u32, spellingsAt: usize, spellingStartsAt: usize, room: u32): void {
  slots = slotsAt;
  slotMask = slotCount - 1;
  spellings = spellingsAt;
  spellingStarts = spellingStartsAt;
  spellingRoom = room;
  spelled = 0;
  wordCount = 0;
}

export function spelledBytes(): u32 {
  return spelled;
}

function isDigit(byte: u32): bool {
  return byte - 48 < 10;
}

function isLetter(byte: u32): bool {
  return byte - 97 < 26 || byte > 127;
}

/** Lower-cases the text and sets one bit in `marks` for each letter or digit. */
function classify(text: usize, end: usize, marks: usize): void {
  for (; text < end; text += 16, marks += 2) {
    const bytes = v128.load(text);
    const upper = i8x16.lt_u(i8x16.sub(bytes, i8x16.splat(65)), i8x16.splat(26));
    const lower = v128.or(bytes, v128.and(upper, i8x16.splat(32)));
    const letter = i8x16.lt_u(i8x16.sub(lower, i8x16.splat(97)), i8x16.splat(26));
    const digit = i8x16.lt_u(i8x16.sub(lower, i8x16.splat(48)), i8x16.splat(10));
    v128.store(text, lower);
    store<u16>(marks, i8x16.bitmask(v128.or(v128.or(letter, digit), lower)));
  }
}

/** Whether the comma at `at` is inside a list of locants, as in 1,3-butadiene and n,n-dimethyl. */
function joinsLocants(start: usize, at: usize): bool {
  const afterDigit = isDigit(load<u8>(at - 1));
  const afterLoneLetter = at - start == 1 || load<u8>(at - 2) == 45 || load<u8>(at - 2) == 44;
  if (afterDigit && isDigit(load<u8>(at + 1))) return true;
  const next = load<u8>(at + 2);
  return (afterDigit || afterLoneLetter) && load<u8>(at + 1) == 110 && (next == 45 || next == 44);
}

/** Whether the byte at `at` keeps the word that began at `start` going. */
function joins(start: usize, at: usize): bool {
  const byte = load<u8>(at);
  const next = load<u8>(at + 1);
  if (byte == 45) return isLetter(next) || isDigit(next);
  if (byte == 46) return isDigit(load<u8>(at - 1)) && isDigit(next);
  return byte == 44 && joinsLocants(start, at);
}

function leadingBytes(at: usize, length: usize): u64 {
  return load<u64>(at) & (u64.MAX_VALUE >> (64 - 8 * u64(min<usize>(length, 8))));
}

function sameTail(word: usize, spelling: usize, length: usize): bool {
  for (let at: usize = 8; at < length; at += 8) {
    if (leadingBytes(word + at, length - at) != leadingBytes(spelling + at, length - at)) return false;
  }
  return true;
}

/** The word's number, or −1 if the table is too full to add it. */
function numberOf(word: usize, length: usize): i32 {
  const head = inline.always(leadingBytes(word, length));
  let hash = head * 0x9e3779b97f4a7c15;
  for (let at: usize = 8; at < length; at += 8)
    hash = (rotl(hash, 29) ^ leadingBytes(word + at, length - at)) * 0x9e3779b97f4a7c15;
  let index = u32(hash >> 38);
  while (true) {
    const slot = slots + (index++ & slotMask) * SLOT;
    const known = load<i32>(slot, 12) - 1;
    if (load<u64>(slot) == head && load<u32>(slot, 8) == u32(length)) {
      if (length <= 8 || sameTail(word, spellings + load<u32>(spellingStarts + 4 * known), length)) return known;
    } else if (known < 0) {
      if (wordCount > slotMask / 2 || spelled + u32(length) >= spellingRoom) return -1;
      store<u32>(spellingStarts + 4 * wordCount, spelled);
      memory.copy(spellings + spelled, word, length);
      store<u8>(spellings + spelled + length, 10);
      spelled += u32(length) + 1;
      store<u64>(slot, head);
      store<u32>(slot, length, 8);
      store<u32>(slot, ++wordCount, 12);
      return wordCount - 1;
    }
  }
}

/** The first position from `at` whose mark, after an exclusive or with `flip`, is set. */
function nextMark(marks: usize, at: usize, flip: u64): usize {
  while (true) {
    const bits = ((load<u64>(marks + (at >> 3)) ^ flip) >> (at & 7)) & 0xffffffffffffff;
    if (bits != 0) return at + usize(ctz(bits));
    at += 56;
  }
}

/**
 * Scans `fieldCount` texts, each followed by a full stop and a space; `fieldEnds` holds the byte after each and
 * receives its number of tokens. A letter and a space follow the last. False means that the table is too small.
 */
export function scan(text: usize, marks: usize, fieldEnds: usize, fieldCount: u32, tokens: usize): bool {
  classify(text, text + load<u32>(fieldEnds + 4 * (fieldCount - 1)) + 2, marks);
  let start = nextMark(marks, 0, 0);
  for (let field: u32 = 0; field < fieldCount; field++) {
    const fieldEnd = load<u32>(fieldEnds + 4 * field);
    const firstToken = tokens;
    let adjacent: u32 = 0;
    while (start < fieldEnd) {
      let end = inline.always(nextMark(marks, start, u64.MAX_VALUE));
      while (load<u8>(text + end) > 32 && joins(text + start, text + end))
        end = nextMark(marks, end + 1, u64.MAX_VALUE);
      if (end - start <= LONGEST_WORD) {
        const word = inline.always(numberOf(text + start, end - start));
        if (word < 0) return false;
        store<u32>(tokens, 2 * word + adjacent);
        tokens += 4;
      }
      adjacent = u32(end - start <= LONGEST_WORD);
      start = end + 1;
      adjacent &= u32(load<u8>(text + end) <= 32);
      while (((load<u8>(marks + (start >> 3)) >> u8(start & 7)) & 1) == 0)
        adjacent &= u32(load<u8>(text + start++) <= 32);
    }
    store<u32>(fieldEnds + 4 * field, (tokens - firstToken) >> 2);
  }
  return true;
}
