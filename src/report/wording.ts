/** Numbers as the report words them, in Node and in the browser alike. */

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** With a decimal under 10%. */
export const smallPercent = (share: number): string => `${(100 * share).toFixed(share < 0.0995 ? 1 : 0)}%`;

export const outOfHundred = (percentile: number): string => `${Math.floor(100 * percentile + 1e-3)}`;

/** A percentile from 0 to 1 as "Top 3%" or "Bottom 20%". */
export function standingOf(percentile: number): string {
  const [side, share] = percentile >= 0.5 ? ['Top', 1 - percentile] : ['Bottom', percentile];
  return `${side} ${Math.max(1, Math.ceil(100 * share - 1e-6))}%`;
}

/** The first and last of some years, such as "1991–2020"; empty if there are none. */
export function spanOf(years: (number | null)[]): string {
  const known = [...new Set(years)].filter((year) => year !== null).sort((a, b) => a - b);
  return known.length > 1 ? `${known[0]}–${known.at(-1)}` : known.join('');
}
