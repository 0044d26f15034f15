/** Writes docs/api.md from the built package. Usage: npm run docs */
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { referenceOf } from './reference.js';
import { Surface } from './surface.js';

writeFileSync('docs/api.md', referenceOf(new Surface(resolve('dist/index.d.ts'))));
