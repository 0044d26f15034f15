// Collapsed Gibbs sampling for LDA over one shard. A row holds a float for each topic, padded to pairs of vectors.
export { addRows, subtract } from './shared/matrix';

const ONE_HOT = memory.data<f32>([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1], 16);

function nextRandom(state: u64): u64 {
  return state * 0x5851f42d4c957f2d + 0x14057b7ef767814f;
}

function uniform(state: u64): f32 {
  return f32(i32(state >> 40)) * (1.0 / 16777216.0);
}

/** Gives each token a random topic and counts it. */
export function assign(
  terms: usize,
  counts: usize,
  entries: u32,
  topicsOfTokens: usize,
  model: usize,
  row: usize,
  topicCount: u32,
  seed: u32,
): void {
  let random = nextRandom(seed);
  for (let entry: u32 = 0; entry < entries; entry++) {
    const word = model + row * load<u32>(terms + 4 * entry);
    for (let left = load<u32>(counts + 4 * entry); left > 0; left--, topicsOfTokens += 2) {
      random = nextRandom(random);
      const topic = u32(((random >> 32) * topicCount) >> 32);
      store<u16>(topicsOfTokens, topic);
      store<f32>(word + 4 * topic, load<f32>(word + 4 * topic) + 1);
    }
  }
}

/** Adds tokens of a word to a topic. Whole vectors are written, so that the vector loads that follow do not stall. */
function count(word: usize, document: usize, row: usize, topic: u32, amount: f32): void {
  const at = (topic >> 2) << 4;
  const step = f32x4.mul(v128.load(ONE_HOT + ((topic & 3) << 4)), f32x4.splat(amount));
  const inDocument = f32x4.add(v128.load(document + at), step);
  const total = f32x4.add(v128.load(document + row + at), step);
  v128.store(word + at, f32x4.add(v128.load(word + at), step));
  v128.store(document + at, inDocument);
  v128.store(document + row + at, total);
  v128.store(document + 2 * row + at, f32x4.div(inDocument, total));
}

/** Each lane's sum of (word count + β) × factor over the topics. The sums so far go to `running`. */
function weigh(word: usize, factors: usize, running: usize, row: usize, betas: v128): v128 {
  let sums = f32x4.splat(0);
  for (let at: usize = 0; at < row; at += 16) {
    sums = f32x4.add(sums, f32x4.mul(f32x4.add(v128.load(word + at), betas), v128.load(factors + at)));
    v128.store(running + at, sums);
  }
  return sums;
}

function prefixSums(lanes: v128): v128 {
  const zero = f32x4.splat(0);
  const pairs = f32x4.add(lanes, f32x4.shuffle(zero, lanes, 0, 4, 5, 6));
  return f32x4.add(pairs, f32x4.shuffle(zero, pairs, 0, 1, 4, 5));
}

/** The topic at which the weights, taken lane by lane and stepping over topic `old`, reach `target`. */
function locate(upTo: v128, target: f32, old: u32, oldWeight: f32, running: usize, row: usize): u32 {
  const zero = f32x4.splat(0);
  const lanes = running + row;
  const before = f32x4.shuffle(zero, upTo, 0, 4, 5, 6);
  v128.store(lanes, before);
  const oldStart = load<f32>(lanes + 4 * (old & 3)) + load<f32>(running + 4 * old) - oldWeight;
  const targets = f32x4.splat(target);
  const step = v128.and(f32x4.ge(targets, f32x4.splat(oldStart)), f32x4.splat(oldWeight));
  const remaining = f32x4.sub(f32x4.add(targets, step), before);
  const lane = popcnt(i32x4.bitmask(f32x4.ge(remaining, zero)) >> 1);
  let passed = i32x4.splat(0);
  for (let at: usize = 0; at < row - 16; at += 16) {
    passed = i32x4.sub(passed, f32x4.le(v128.load(running + at), remaining));
  }
  v128.store(lanes, passed);
  return 4 * load<u32>(lanes + 4 * lane) + lane;
}

/** Counts a document's tokens by topic, plus α. Padding gets no α, so it is never drawn. */
function openDocument(
  topicsOfTokens: usize,
  tokens: u32,
  document: usize,
  row: usize,
  topicCount: u32,
  alpha: f32,
): void {
  memory.fill(document, 0, row);
  for (let token: u32 = 0; token < tokens; token++) {
    const at = document + 4 * load<u16>(topicsOfTokens + 2 * token);
    store<u32>(at, load<u32>(at) + 1);
  }
  for (let at = document; at < document + row; at += 4) {
    const inDocument: f32 = at < document + 4 * topicCount ? f32(load<u32>(at)) + alpha : 0;
    store<f32>(at, inDocument);
    store<f32>(at + 2 * row, inDocument / load<f32>(at + row));
  }
}

/**
 * Draws a new topic for every token. `document` is five rows of scratch: the document's counts, the topics' totals
 * (given, with Vβ), the quotient of the two, and working space.
 *
 * A token's own topic is tried first. Most tokens stay there, which changes no count, so the weights of a word
 * serve for its next token too.
 */
export function sweep(
  starts: usize,
  terms: usize,
  counts: usize,
  documentCount: u32,
  topicsOfTokens: usize,
  model: usize,
  document: usize,
  row: usize,
  topicCount: u32,
  alpha: f32,
  beta: f32,
  seed: u32,
): void {
  const factors = document + 2 * row;
  const running = document + 3 * row;
  const betas = f32x4.splat(beta);
  let random = nextRandom(seed);
  for (let index: u32 = 0; index < documentCount; index++) {
    const first = load<u32>(starts + 4 * index);
    const end = load<u32>(starts + 4 * index, 4);
    let tokens: u32 = 0;
    for (let entry = first; entry < end; entry++) tokens += load<u32>(counts + 4 * entry);
    openDocument(topicsOfTokens, tokens, document, row, topicCount, alpha);

    for (let entry = first; entry < end; entry++) {
      const word = model + row * load<u32>(terms + 4 * entry);
      let left = load<u32>(counts + 4 * entry);
      while (left > 0) {
        const upTo = inline.always(prefixSums(weigh(word, factors, running, row, betas)));
        const total = f32x4.extract_lane(upTo, 3);
        while (left > 0) {
          const old = u32(load<u16>(topicsOfTokens));
          topicsOfTokens += 2;
          left--;
          const inWord = load<f32>(word + 4 * old);
          const withToken = (inWord + beta) * load<f32>(factors + 4 * old);
          const inDocument = load<f32>(document + 4 * old) - 1;
          const staying = ((inWord - 1 + beta) * inDocument) / (load<f32>(document + row + 4 * old) - 1);
          const elsewhere = total - withToken;
          random = nextRandom(random);
          const draw = uniform(random) * (elsewhere + staying);
          if (draw >= elsewhere) continue;

          const topic = min(inline.always(locate(upTo, draw, old, withToken, running, row)), topicCount - 1);
          store<u16>(topicsOfTokens - 2, topic);
          inline.always(count(word, document, row, old, -1));
          inline.always(count(word, document, row, topic, 1));
          break;
        }
      }
    }
  }
}
