/** Compiles each AssemblyScript file at the top of `assembly/` to `dist/wasm/`. */
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import asc from 'assemblyscript/asc';

const flags = [
  '-O3',
  '--noAssert',
  '--runtime',
  'stub',
  '--enable',
  'simd',
  '--use',
  'abort=',
  '--disableWarning',
  '112,201',
];
const named = process.argv.slice(2);

for (const file of named.length > 0 ? named : readdirSync('assembly').filter((name) => name.endsWith('.ts'))) {
  const outFile = `dist/wasm/${basename(file, '.ts')}.wasm`;
  const { error } = await asc.main([`assembly/${file}`, '--outFile', outFile, ...flags], { stderr: process.stderr });
  if (error) throw error;
}
