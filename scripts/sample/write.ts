// Usage: npx tsx scripts/sample/write.ts [FOLDER]
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { generateSample } from './generate.js';

const folder = process.argv[2] ?? 'data-samples';
const { patents, truth } = generateSample(1);
const lines = patents.map((patent) => `${JSON.stringify(patent)}\n`).join('');
writeFileSync(join(folder, 'synthetic-patents.jsonl.gz'), gzipSync(lines, { level: 9 }));
writeFileSync(join(folder, 'synthetic-truth.json'), `${JSON.stringify(truth).replace(/(?<=\[|\},)\{/g, '\n{')}\n`);
writeFileSync(join(folder, 'synthetic-keyphrases.txt'), `${truth.keyphrases.join('\n')}\n`);
