/** Later inventions that have a patent among their closest earlier ones, as if they cited it. */

export interface Followers {
  counts: Float64Array;
  /**
   * The sum, over a patent's followers, of how much closer it is to them than the last of their closest earlier
   * inventions. A patent that is a little like everything gains little.
   */
  margins: Float64Array;
}

/** `earlier` and `cosines` hold an equally long list for each patent, closest first. */
export function countFollowers(
  times: Float64Array,
  originals: Int32Array,
  earlier: Int32Array,
  cosines: Float32Array,
): Followers {
  const listLength = earlier.length / originals.length;
  /** Chains each invention's records. */
  const nextRecord = new Int32Array(originals.length).fill(-1);
  originals.forEach((original, patent) => {
    if (original < 0 || original === patent) return;
    nextRecord[patent] = nextRecord[original];
    nextRecord[original] = patent;
  });
  const [counts, margins] = [0, 0].map(() => new Float64Array(originals.length));
  originals.forEach((original, follower) => {
    if (original !== follower) return;
    const end = listLength * (follower + 1);
    for (let at = end - listLength; at < end; at++) {
      for (let record = earlier[at]; record >= 0; record = nextRecord[record]) {
        if (times[record] >= times[follower]) continue;
        counts[record]++;
        margins[record] += cosines[at] - cosines[end - 1];
      }
    }
  });
  return { counts, margins };
}
