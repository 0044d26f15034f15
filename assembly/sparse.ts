// The product of a sparse and a dense matrix. A dense row has `width` floats, which is a multiple of 4.

/** Row r of the sparse matrix has the `columns` and `weights` from `starts[r]` up to `starts[r + 1]`. */
export function multiply(
  starts: usize,
  columns: usize,
  weights: usize,
  rowCount: usize,
  dense: usize,
  width: usize,
  product: usize,
): void {
  const bytes = width << 2;
  for (const end = starts + (rowCount << 2); starts < end; starts += 4, product += bytes) {
    const first = (<usize>load<u32>(starts)) << 2;
    const last = (<usize>load<u32>(starts, 4)) << 2;
    let offset: usize = 0;
    for (; offset + 64 <= bytes; offset += 64) {
      let a = f32x4.splat(0);
      let b = a;
      let c = a;
      let d = a;
      for (let at = first; at < last; at += 4) {
        const row = dense + offset + bytes * load<u32>(columns + at);
        const weight = v128.load32_splat(weights + at);
        a = f32x4.add(a, f32x4.mul(v128.load(row), weight));
        b = f32x4.add(b, f32x4.mul(v128.load(row, 16), weight));
        c = f32x4.add(c, f32x4.mul(v128.load(row, 32), weight));
        d = f32x4.add(d, f32x4.mul(v128.load(row, 48), weight));
      }
      v128.store(product + offset, a);
      v128.store(product + offset, b, 16);
      v128.store(product + offset, c, 32);
      v128.store(product + offset, d, 48);
    }
    for (; offset < bytes; offset += 16) {
      let sum = f32x4.splat(0);
      for (let at = first; at < last; at += 4) {
        const row = dense + offset + bytes * load<u32>(columns + at);
        sum = f32x4.add(sum, f32x4.mul(v128.load(row), v128.load32_splat(weights + at)));
      }
      v128.store(product + offset, sum);
    }
  }
}
