// Tests import the built package from dist/, which is also what worker threads load.
import { availableParallelism } from 'node:os';

export default {
  // Jest would leave one of two cores idle.
  maxWorkers: Math.max(2, availableParallelism() - 1),
  roots: ['test'],
  testMatch: ['**/*.test.ts'],
  testEnvironment: './test/support/environment.cjs',
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
  extensionsToTreatAsEsm: ['.ts'],
  testTimeout: 120_000,
  coverageProvider: 'v8',
};
