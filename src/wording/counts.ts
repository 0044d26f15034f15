/** How notices, captions and pages word things. It imports nothing, as the report's browser code uses it too. */

/** A count such as 1,200. `toLocaleString` would cost every run the loading of locale data. */
export const digits = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

/** A count with its noun, such as "1,200 patents". */
export function counted(count: number, noun: string): string {
  return `${digits(count)} ${noun}${count === 1 ? '' : 's'}`;
}
