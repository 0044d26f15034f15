import { InputError } from '../run/errors.js';

export const NUMPY_MARK = '\x93NUMPY';

function halfToFloat(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, (bits & 1023) / 1024];
  const size = exponent === 31 ? NaN : exponent === 0 ? 2 ** -14 * fraction : 2 ** (exponent - 15) * (1 + fraction);
  return bits >> 15 ? -size : size;
}

const READERS: Record<string, (bytes: Buffer, at: number) => number> = {
  2: (bytes, at) => halfToFloat(bytes.readUInt16LE(at)),
  4: (bytes, at) => bytes.readFloatLE(at),
  8: (bytes, at) => bytes.readDoubleLE(at),
};

/** The rows of a matrix of floats that `numpy.save` wrote. */
export function readNumpy(name: string, bytes: Buffer): Float32Array[] {
  const start = bytes.indexOf('\n', 10) + 1;
  const header = bytes.toString('latin1', 0, start);
  const width = Number(/'descr': *'<f([248])'/.exec(header)?.[1]);
  const [count, size] = /'shape': *\((\d+), *(\d+),?\)/.exec(header)?.slice(1).map(Number) ?? [];
  if (!width || !size) throw new InputError(`${name} must hold a matrix of floats, with a row for each patent.`);
  if (bytes.length < start + width * count * size) throw new InputError(`${name} is cut off.`);
  const [rowStep, step] = /'fortran_order': *True/.test(header) ? [1, count] : [size, 1];
  return Array.from({ length: count }, (_, row) =>
    new Float32Array(size).map((_, at) => READERS[width](bytes, start + width * (rowStep * row + step * at))),
  );
}
