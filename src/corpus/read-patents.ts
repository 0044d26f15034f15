import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { createInterface } from 'node:readline';
import { createGunzip } from 'node:zlib';
import { collect } from '../compute/tasks.js';
import { startRun, type RunOptions } from '../run/run.js';
import { toColumns, toResult, type Result } from '../tables/result.js';
import type { Patent, PatentSource } from './patent.js';
import { PATENT_COLUMNS, toPatent } from './source.js';

export type ReadOptions = RunOptions;

/** Opens JSON Lines files as a source of batches. */
export function openPatents(paths: string | string[], options: ReadOptions = {}): PatentSource {
  const files = [paths].flat();
  return {
    name: files.map((file) => basename(file)).join(', '),
    async *batches() {
      let batch: Patent[] = [];
      let size = 0;
      for (const file of files) {
        const bytes = createReadStream(file, { highWaterMark: 1 << 20, signal: options.signal });
        const input = file.endsWith('.gz') ? bytes.pipe(createGunzip({ chunkSize: 1 << 20 })) : bytes;
        for await (const line of createInterface({ input })) {
          batch.push(toPatent(JSON.parse(line)));
          if ((size += line.length) < 2e6) continue;
          yield batch;
          batch = [];
          size = 0;
        }
      }
      if (batch.length > 0) yield batch;
    },
  };
}

/** Reads JSON Lines files into the patent table. */
export async function readPatents(paths: string | string[], options: ReadOptions = {}): Promise<Result> {
  const source = openPatents(paths, options);
  const run = startRun(options);
  return toResult(toColumns((await collect(source.batches(run))).flat(), PATENT_COLUMNS), { data: source.name }, run);
}
