import { expect, test } from '@jest/globals';
import { openKernel } from '../../dist/compute/wasm.js';
import { InputError } from '../../dist/run/errors.js';

test('more memory than a module can address is refused in words, and the module goes on working', () => {
  const kernel = openKernel('scan');
  expect(() => kernel.reserve(2 ** 32)).toThrow(InputError);
  expect([...kernel.view(Int32Array, kernel.put(Int32Array.of(1, 2)), 2)]).toEqual([1, 2]);
});
