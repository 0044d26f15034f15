/** The sum of a vector's four lanes, in every lane. */
export function laneSum(vector: v128): v128 {
  const halves = f32x4.add(vector, f32x4.shuffle(vector, vector, 2, 3, 0, 1));
  return f32x4.add(halves, f32x4.shuffle(halves, halves, 1, 0, 3, 2));
}
