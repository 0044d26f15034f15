import { join } from 'node:path';
import { choose, InputError } from '../run/errors.js';
import { startMeter } from '../run/progress.js';
import { startRun, type RunOptions } from '../run/run.js';
import { toColumns, toResult, type Result } from '../tables/result.js';
import { DATASETS, type Dataset, type FileChoice } from './datasets.js';
import { fetchFile, sizeOf } from './fetch-file.js';
import { Portal, type PortalOptions } from './portal.js';

export interface DownloadOptions extends FileChoice, PortalOptions, RunOptions {
  /** Lists the files and their sizes without fetching any. */
  list?: boolean;
}

/**
 * Fetches bulk files from the USPTO Open Data Portal into a folder that `readPatents` can read. Files already there
 * are kept and half-fetched ones resumed, so a call can be repeated. Gives a row per file: `path`, `date`, `bytes`
 * and `status` (`downloaded`, `present` or, with `list`, `missing`).
 *
 * @example await downloadUspto('grants', 'uspto/grants', { from: 2015, to: '2015-01-31' });
 */
export async function downloadUspto(dataset: Dataset, folder: string, options: DownloadOptions = {}): Promise<Result> {
  const run = startRun(options);
  const name = choose('data set', dataset, DATASETS);
  const { from, to, tables, list } = options;
  if (tables && name !== 'patentsview')
    throw new InputError(`Only patentsview has tables to choose from, not ${name}.`);
  const portal = new Portal(options, run);
  const files = await DATASETS[name](portal, { from, to, tables }, run);
  if (files.length === 0) throw new InputError(`The service lists no files of ${name} that fit. Check the period.`);

  const rows = await Promise.all(
    files.map(async (file) => {
      const path = join(folder, file.name);
      const status = (await sizeOf(path)) === file.bytes ? 'present' : 'missing';
      return { file, path, date: file.date, bytes: file.bytes, status };
    }),
  );
  const missing = list ? [] : rows.filter(({ status }) => status === 'missing');
  const meter = startMeter(
    run,
    'Downloading',
    missing.reduce((sum, { bytes }) => sum + bytes, 0),
  );
  for (const row of missing) {
    if ((await sizeOf(row.path)) !== null)
      run.onNotice(`${row.path} differs from the current release, which replaces it.`);
    let counted = 0;
    await fetchFile(portal, row.file, row.path, (held) => {
      meter.advance(held - counted);
      counted = held;
    });
    row.status = 'downloaded';
  }
  meter.finish();
  return toResult(toColumns(rows, ['path', 'date', 'bytes', 'status']), { dataset: name, from, to, tables }, run);
}
