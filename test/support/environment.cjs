/* eslint-disable @typescript-eslint/no-require-imports */
const { TestEnvironment } = require('jest-environment-node');

const builtIns = /^(Error|Date|Map|Set|(Shared)?ArrayBuffer|(Big)?(Int|Uint|Float)\d+Array)$/;

/** Values from worker threads and native code belong to Node's own realm; this makes `instanceof` accept them. */
module.exports = class extends TestEnvironment {
  constructor(...args) {
    super(...args);
    for (const name of Object.getOwnPropertyNames(globalThis)) {
      if (builtIns.test(name)) this.global[name] = globalThis[name];
    }
  }
};
