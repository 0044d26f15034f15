/** The numbers 0 to `length` − 1. */
export function indices(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
