/** The fewest insertions, deletions, changes and swaps of neighbours that turn one text into the other. */
function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, column) => column)];
  for (let i = 1; i <= a.length; i++) {
    const row = (rows[i] = [i]);
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] && i > 1 ? rows[i - 2][j - 2] + 1 : Infinity;
      row[j] = Math.min(rows[i - 1][j] + 1, row[j - 1] + 1, rows[i - 1][j - 1] + +(a[i - 1] !== b[j - 1]), swapped);
    }
  }
  return rows[a.length][b.length];
}

const fold = (name: string): string => name.slice(0, 100).toLowerCase().replace(/[-_ ]/g, '');

/** A sentence, after a space, that offers the name nearest to a misspelt one. It is empty if none is near. */
export function didYouMean(given: string, names: readonly string[]): string {
  const typed = fold(given);
  const distances = names.map(fold).map((name) => {
    const distance = editDistance(typed, name);
    const isPart = Math.min(typed.length, name.length) >= 3 && (typed.includes(name) || name.includes(typed));
    return isPart || distance <= Math.max(typed.length, name.length) / 3 ? distance : Infinity;
  });
  const least = Math.min(...distances);
  return least === Infinity ? '' : ` Did you mean "${names[distances.indexOf(least)]}"?`;
}
