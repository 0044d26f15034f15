import { releaseSharedMemory } from './garbage.js';

export type NumberArray = Uint8Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array;

export interface ArrayType<Values extends NumberArray> {
  new (buffer: ArrayBuffer, byteOffset?: number, length?: number): Values;
  BYTES_PER_ELEMENT: number;
}

/** Less than this is not worth a collection of the whole heap. */
const BYTES_BETWEEN_RELEASES = 2 ** 27;
let sharedBytes = 0;

/**
 * Zeros in shared memory, which reach a worker thread without a copy. For long-lived inputs only: threads are slow
 * to let go of shared memory.
 */
export function sharedArray<Values extends NumberArray>(Type: ArrayType<Values>, length: number): Values {
  if ((sharedBytes += length * Type.BYTES_PER_ELEMENT) > BYTES_BETWEEN_RELEASES && releaseSharedMemory())
    sharedBytes = 0;
  return new Type(new SharedArrayBuffer(length * Type.BYTES_PER_ELEMENT) as unknown as ArrayBuffer);
}
