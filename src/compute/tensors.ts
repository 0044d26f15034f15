import { createRequire } from 'node:module';
import type * as Core from '@tensorflow/tfjs-core';
import { choose, InputError } from '../run/errors.js';
import { POOL_THREAD } from './pool.js';

/** TensorFlow.js with a backend ready. Use its functions (`tf.add(a, b)`) inside `tf.tidy`. */
export type Tensors = typeof Core;
export type Tensor = Core.Tensor;

const require = createRequire(import.meta.url);

const backends = {
  async native(tf: Tensors): Promise<void> {
    process.env.TF_CPP_MIN_LOG_LEVEL ??= '2';
    // tfjs-node 4.22 calls two functions that Node deprecates and, from version 23, lacks.
    Object.assign(require('node:util'), {
      isNullOrUndefined: (value: unknown) => value == null,
      isArray: Array.isArray,
    });
    // If the binding cannot load, this fails before a second goes on loading the library.
    require('@tensorflow/tfjs-node/lib/napi-v8/tfjs_binding.node');
    require('@tensorflow/tfjs-node');
    if (!(await tf.setBackend('tensorflow'))) throw new Error('it registered no backend');
  },

  async wasm(tf: Tensors): Promise<void> {
    const events = ['uncaughtException', 'unhandledRejection'];
    const emitter: NodeJS.EventEmitter = process;
    const before = new Set(events.flatMap((event) => emitter.listeners(event)));
    require('@tensorflow/tfjs-backend-wasm');
    const isReady = await tf.setBackend('wasm');
    // The backend adds listeners that rethrow, which would end a host program that handles these events itself.
    for (const event of events) {
      for (const listener of emitter.listeners(event)) {
        if (!before.has(listener)) emitter.off(event, listener as () => void);
      }
    }
    if (!isReady) throw new Error('The WebAssembly backend of TensorFlow.js did not start.');
  },
};

let loading: Promise<Tensors> | undefined;

/**
 * TensorFlow.js on `@tensorflow/tfjs-node` where that loads, and on WebAssembly elsewhere and in the pool's threads. The environment variable
 * `NUGGETS_BACKEND` (`native` or `wasm`) insists on one. `getBackend()` names the one in use.
 */
export function loadTensors(): Promise<Tensors> {
  return (loading ??= load(process.env.NUGGETS_BACKEND));
}

async function load(wanted: string | undefined): Promise<Tensors> {
  const tf = require('@tensorflow/tfjs-core') as Tensors;
  tf.env().set('PROD', true); // Silences its advice to install tfjs-node.
  // Each thread would take longer to load the native library than its tasks' small tensors take.
  if (wanted ? choose('NUGGETS_BACKEND', wanted, backends) === 'wasm' : POOL_THREAD in globalThis) {
    await backends.wasm(tf);
    return tf;
  }
  await backends.native(tf).catch((error: Error) => {
    if (!wanted) return backends.wasm(tf);
    throw new InputError(`NUGGETS_BACKEND is "native", but @tensorflow/tfjs-node does not load: ${error.message}`);
  });
  return tf;
}
