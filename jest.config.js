// Tests import the built package from dist/, which is also what worker threads load.
export default {
  roots: ['test'],
  testMatch: ['**/*.test.ts'],
  testEnvironment: './test/support/environment.cjs',
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
  extensionsToTreatAsEsm: ['.ts'],
  testTimeout: 120_000,
  coverageProvider: 'v8',
};
