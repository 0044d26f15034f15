import { readFileSync } from 'node:fs';
import { InputError } from '../run/errors.js';
import type { ArrayType, NumberArray } from './arrays.js';

const PAGE = 65_536;
/** All that a WebAssembly module can address. */
const MOST_BYTES = 2 ** 32;
const CACHE_LINE = 64;

/** A compiled file of `assembly/` with this thread's scratch memory. Its functions take byte addresses. */
export class Kernel<Functions> {
  readonly call: Functions;
  private readonly memory: WebAssembly.Memory;
  /** The memory before this is left to the module's own static data. */
  private readonly firstFree: number;
  private free: number;

  constructor(name: string) {
    const module = new WebAssembly.Module(readFileSync(new URL(`../wasm/${name}.wasm`, import.meta.url)));
    const { exports } = new WebAssembly.Instance(module);
    this.call = exports as Functions;
    this.memory = exports.memory as WebAssembly.Memory;
    this.free = this.firstFree = Math.max(PAGE, this.memory.buffer.byteLength);
  }

  /** Forgets all that was reserved. */
  reset(): this {
    this.free = this.firstFree;
    return this;
  }

  /** The address of `bytes` bytes with arbitrary contents. Earlier views become invalid. */
  reserve(bytes: number): number {
    const address = this.free;
    if (address + bytes > MOST_BYTES) {
      throw new InputError(
        'A step needs more than the 4 GB that one thread can address. Take fewer patents, words or topics.',
      );
    }
    this.free += Math.ceil(bytes / CACHE_LINE) * CACHE_LINE;
    const lacking = this.free - this.memory.buffer.byteLength;
    if (lacking > 0) this.memory.grow(Math.ceil(lacking / PAGE));
    return address;
  }

  /** The address of `bytes` zero bytes. */
  zeros(bytes: number): number {
    const address = this.reserve(bytes);
    this.view(Uint8Array, address, bytes).fill(0);
    return address;
  }

  /** The address of a copy of the values. */
  put(values: NumberArray): number {
    const address = this.reserve(values.byteLength);
    this.view(Uint8Array, address, values.byteLength).set(
      new Uint8Array(values.buffer, values.byteOffset, values.byteLength),
    );
    return address;
  }

  /** A window on the memory, valid until the next reservation. `slice()` it to keep or return it. */
  view<Values extends NumberArray>(Type: ArrayType<Values>, address: number, length: number): Values {
    return new Type(this.memory.buffer, address, length);
  }
}

const kernels = new Map<string, Kernel<unknown>>();

/** This thread's instance of `assembly/<name>.ts`, with its scratch memory reset. */
export function openKernel<Functions>(name: string): Kernel<Functions> {
  if (!kernels.has(name)) kernels.set(name, new Kernel(name));
  return (kernels.get(name) as Kernel<Functions>).reset();
}
