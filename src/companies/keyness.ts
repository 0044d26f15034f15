/** Dunning's log-likelihood ratio G² for a count in two bodies of text, negative if it is the rarer in the first. */
export function keyness(count: number, total: number, otherCount: number, otherTotal: number): number {
  const rate = (count + otherCount) / (total + otherTotal);
  const term = (seen: number, among: number): number => (seen === 0 ? 0 : seen * Math.log(seen / (among * rate)));
  const ratio = 2 * (term(count, total) + term(otherCount, otherTotal));
  return count * otherTotal < otherCount * total ? -ratio : ratio;
}
