/** Adds every row of a matrix to the row at `totals`. */
export function addRows(matrix: usize, rowCount: u32, row: usize, totals: usize): void {
  for (let index: u32 = 0; index < rowCount; index++, matrix += row) {
    for (let at: usize = 0; at < row; at += 16) {
      v128.store(totals + at, f32x4.add(v128.load(totals + at), v128.load(matrix + at)));
    }
  }
}

/** Replaces `after` with `after` × `afterScale` − `before` × `beforeScale`. */
export function subtract(after: usize, afterScale: f32, before: usize, beforeScale: f32, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    const scaled = f32x4.mul(v128.load(after + at), f32x4.splat(afterScale));
    v128.store(after + at, f32x4.sub(scaled, f32x4.mul(v128.load(before + at), f32x4.splat(beforeScale))));
  }
}
