// Collapsed variational updates (CVB0) for LDA, a document at a time. A row holds a float for each topic, padded to
// pairs of vectors. A word's responsibilities live only while its document is open, so memory does not grow with
// documents × words × topics.
import { laneSum } from './shared/vectors';

export { addRows, subtract } from './shared/matrix';

let model: usize = 0; // a row of counts for each word
let rowBytes: usize = 0;
let priors: usize = 0; // α for each topic, 0 for padding
let totals: usize = 0; // each topic's count
let inverses: usize = 0; // 1 / (total + Vβ), 0 for padding
let factors: usize = 0;
let mix: usize = 0; // the open document's counts, plus α
let shares: usize = 0; // for each of its words, a row of weights and then a vector of 1 / their sum

/** `rows` holds the priors and the totals, then three rows of scratch, then room for the longest document. */
export function configure(modelAt: usize, rows: usize, bytesPerRow: usize): void {
  model = modelAt;
  rowBytes = bytesPerRow;
  priors = rows;
  totals = priors + rowBytes;
  inverses = totals + rowBytes;
  factors = inverses + rowBytes;
  mix = factors + rowBytes;
  shares = mix + rowBytes;
}

/** log₂ to within 0.01, which is enough to watch a likelihood settle. */
function roughLog2(value: f32): f32 {
  const bits = reinterpret<i32>(value);
  const fraction = f32(bits & 0x7fffff) * (1.0 / 8388608.0);
  return f32((bits >> 23) - 127) + fraction + 0.3466 * fraction * (1 - fraction);
}

function addScaled(target: usize, source: usize, scale: v128, row: usize): void {
  for (const end = target + row; target < end; target += 32, source += 32) {
    v128.store(target, f32x4.add(v128.load(target), f32x4.mul(scale, v128.load(source))));
    v128.store(target, f32x4.add(v128.load(target, 16), f32x4.mul(scale, v128.load(source, 16))), 16);
  }
}

/** Shares each word among the topics, given the document's `earlier` counts. Gives the words' summed log₂ weight. */
export function open(terms: usize, counts: usize, entries: u32, earlier: usize, beta: f32, vocabularyPrior: f32): f32 {
  const row = rowBytes, words = model, factor = factors, document = mix; // prettier-ignore
  for (let at: usize = 0; at < row; at += 16) {
    const prior = v128.load(priors + at);
    const total = f32x4.add(v128.load(totals + at), f32x4.splat(vocabularyPrior));
    const inverse = v128.and(f32x4.div(f32x4.splat(1), total), f32x4.gt(prior, f32x4.splat(0)));
    v128.store(inverses + at, inverse);
    v128.store(factor + at, f32x4.mul(f32x4.add(v128.load(earlier + at), prior), inverse));
    v128.store(document + at, prior);
  }
  const betas = f32x4.splat(beta);
  let logWeight: f32 = 0;
  for (let entry: u32 = 0, share = shares; entry < entries; entry++, share += row + 16) {
    const word = words + row * load<u32>(terms + 4 * entry);
    let sums = f32x4.splat(0);
    for (let at: usize = 0; at < row; at += 32) {
      const low = f32x4.mul(f32x4.add(v128.load(word + at), betas), v128.load(factor + at));
      const high = f32x4.mul(f32x4.add(v128.load(word + at, 16), betas), v128.load(factor + at, 16));
      v128.store(share + at, low);
      v128.store(share + at, high, 16);
      sums = f32x4.add(sums, f32x4.add(low, high));
    }
    v128.store(share + row, f32x4.div(f32x4.splat(1), inline.always(laneSum(sums))));
  }
  // A loop of its own, so that the one above waits on no division and its cache misses overlap.
  for (let entry: u32 = 0, share = shares; entry < entries; entry++, share += row + 16) {
    const count = f32(load<i32>(counts + 4 * entry));
    logWeight -= count * inline.always(roughLog2(load<f32>(share + row)));
    inline.always(addScaled(document, share, f32x4.mul(v128.load(share + row), f32x4.splat(count)), row));
  }
  return logWeight;
}

/** Shares each word again, leaving `exclusion` of its own tokens out of the document's counts. Gives the summed log₂ weight. */
export function refine(terms: usize, counts: usize, entries: u32, beta: f32, exclusion: f32): f32 {
  const row = rowBytes, words = model, inverse = inverses, document = mix; // prettier-ignore
  const betas = f32x4.splat(beta);
  const floor = v128.load32_splat(priors);
  let logWeight: f32 = 0;
  for (let entry: u32 = 0, share = shares; entry < entries; entry++, share += row + 16) {
    const word = words + row * load<u32>(terms + 4 * entry);
    const count = f32x4.splat(f32(load<i32>(counts + 4 * entry)));
    const scale = v128.load(share + row);
    let sums = f32x4.splat(0);
    const leftOut = f32x4.mul(scale, f32x4.splat(exclusion));
    const removed = f32x4.mul(scale, count);
    for (let at: usize = 0; at < row; at += 32) {
      const ownLow = v128.load(share + at), ownHigh = v128.load(share + at, 16); // prettier-ignore
      const mixLow = v128.load(document + at), mixHigh = v128.load(document + at, 16); // prettier-ignore
      const topicLow = f32x4.mul(f32x4.add(v128.load(word + at), betas), v128.load(inverse + at));
      const topicHigh = f32x4.mul(f32x4.add(v128.load(word + at, 16), betas), v128.load(inverse + at, 16));
      const low = f32x4.mul(topicLow, f32x4.pmax(f32x4.sub(mixLow, f32x4.mul(ownLow, leftOut)), floor));
      const high = f32x4.mul(topicHigh, f32x4.pmax(f32x4.sub(mixHigh, f32x4.mul(ownHigh, leftOut)), floor));
      v128.store(document + at, f32x4.sub(mixLow, f32x4.mul(ownLow, removed)));
      v128.store(document + at, f32x4.sub(mixHigh, f32x4.mul(ownHigh, removed)), 16);
      v128.store(share + at, low);
      v128.store(share + at, high, 16);
      sums = f32x4.add(sums, f32x4.add(low, high));
    }
    const newScale = f32x4.div(f32x4.splat(1), inline.always(laneSum(sums)));
    v128.store(share + row, newScale);
    inline.always(addScaled(document, share, f32x4.mul(newScale, count), row));
    logWeight -= f32x4.extract_lane(count, 0) * inline.always(roughLog2(f32x4.extract_lane(newScale, 0)));
  }
  return logWeight;
}

/** Writes the open document's counts by topic to `target`, and gives how many tokens that moved. */
export function report(target: usize): f32 {
  let moved = f32x4.splat(0);
  for (let at: usize = 0; at < rowBytes; at += 16) {
    const counts = f32x4.pmax(f32x4.sub(v128.load(mix + at), v128.load(priors + at)), f32x4.splat(0));
    moved = f32x4.add(moved, f32x4.abs(f32x4.sub(counts, v128.load(target + at))));
    v128.store(target + at, counts);
  }
  return f32x4.extract_lane(laneSum(moved), 0) / 2;
}

/** Adds the open document, whose counts by topic are at `reported`, to the model with a weight. */
export function learn(terms: usize, counts: usize, entries: u32, reported: usize, weight: f32): void {
  const row = rowBytes, words = model; // prettier-ignore
  for (let entry: u32 = 0, share = shares; entry < entries; entry++, share += row + 16) {
    const amount = f32x4.mul(v128.load(share + row), f32x4.splat(weight * f32(load<i32>(counts + 4 * entry))));
    inline.always(addScaled(words + row * load<u32>(terms + 4 * entry), share, amount, row));
  }
  addScaled(totals, reported, f32x4.splat(weight), row);
}
