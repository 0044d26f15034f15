/**
 * Porter's emergence score (Porter, Garner, Carley and Newman, 2018), which pyGrams ranks terms by: ten years, of which
 * the first three are the base and the last seven the active period. Null for a term that fails its screen.
 */
export function emergenceScore(counts: number[], volumes: number[]): number | null {
  const total = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);
  const [base, active] = [total(counts.slice(0, 3)), total(counts.slice(3))];
  const isPersistent = base + active >= 7 && counts.filter((count) => count > 0).length >= 3;
  if (!isPersistent || active <= 2 * base || base > 0.15 * total(volumes.slice(0, 3))) return null;
  /** Patents with the term over the roots of all patents, in some active years from 1 to 7. */
  const level = (...years: number[]): number =>
    total(years.map((year) => counts[2 + year])) / total(years.map((year) => Math.sqrt(volumes[2 + year]))) || 0;
  const activeTrend = level(5, 6, 7) - level(1, 2, 3);
  const recentTrend = 10 * (level(6, 7) - level(4, 5));
  const slope = (10 * (level(7) - level(4))) / 3;
  return 2 * activeTrend + recentTrend + slope;
}
