/** The numbers 0 to `length` − 1. */
export function indices(length: number): number[] {
  const numbers: number[] = [];
  for (let index = 0; index < length; index++) numbers.push(index);
  return numbers;
}
