import { defineTask } from '../run/task.js';

/** The bigrams of a text: two different words next to each other. */
export interface Bigrams {
  /** Those that begin with term t are from `starts[t]` up to `starts[t + 1]`. */
  starts: Uint32Array;
  seconds: Uint32Array;
  counts: Uint32Array;
  /** The sum of the counts. */
  total: number;
}

/** `tokens` is as in `Documents`. Only the first `termCount` terms make bigrams. */
interface Text {
  tokens: Uint32Array;
  termCount: number;
}

/** The second word of every use of a bigram, grouped by the first word. */
function groupUses({ tokens, termCount }: Text): Pick<Bigrams, 'starts' | 'seconds'> {
  const starts = new Uint32Array(termCount + 3);
  // Without branches, which would be mispredicted half the time: what is not a bigram goes to one extra group.
  const groupOf = (at: number): number => {
    const first = tokens[at - 1] >>> 1;
    const second = tokens[at] >>> 1;
    const counted = tokens[at] & +(first !== second) & +(first < termCount) & +(second < termCount);
    return termCount + ((first - termCount) & -counted);
  };
  for (let at = 1; at < tokens.length; at++) starts[groupOf(at) + 2]++;
  for (let term = 1; term <= termCount; term++) starts[term + 1] += starts[term];
  const seconds = new Uint32Array(starts[termCount + 1] + 1);
  for (let at = 1; at < tokens.length; at++) {
    const group = groupOf(at);
    seconds[starts[group + 1]] = tokens[at] >>> 1;
    starts[group + 1] += +(group < termCount);
  }
  return { starts: starts.subarray(0, termCount + 1), seconds: seconds.subarray(0, -1) };
}

function countBigrams(text: Text): Bigrams {
  const { starts: useStarts, seconds } = groupUses(text);
  const starts = new Uint32Array(useStarts.length);
  const counts = new Uint32Array(seconds.length);
  const placeOf = new Int32Array(text.termCount).fill(-1);
  let next = 0;
  for (let first = 0; first < text.termCount; first++) {
    for (let use = useStarts[first]; use < useStarts[first + 1]; use++) {
      const second = seconds[use];
      if (placeOf[second] < starts[first]) seconds[(placeOf[second] = next++)] = second;
      counts[placeOf[second]]++;
    }
    starts[first + 1] = next;
  }
  return { starts, seconds: seconds.slice(0, next), counts: counts.slice(0, next), total: seconds.length };
}

export const countBigramsTask = defineTask(import.meta.url, 'countBigramsTask', countBigrams);
