import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { startRun, type RunOptions } from '../run/run.js';
import { prepareDestination, writeAtomically } from '../store/atomic.js';
import { explainFileError } from '../store/file-errors.js';
import { writeTable } from '../store/write-table.js';
import type { Analysis } from '../analysis/analyze.js';
import { reportPage } from './page/report-page.js';
import { TABLES, tablesOf } from './tables.js';

const REPORT = 'report.html';
/** The tables of the last run, in the form that `sha256sum` checks. */
const CHECKSUMS = '.tables.sha256';
const TABLE_FILES = TABLES.map(([file]) => file);

/** Makes the folder, and refuses it if a file of the report would replace an input or cannot be written. */
export async function prepareReportFolder(folder: string): Promise<void> {
  for (const file of [REPORT, ...TABLE_FILES]) await prepareDestination(join(folder, file));
}

async function checksumLine(folder: string, file: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(join(folder, file)), hash);
  return `${hash.digest('hex')}  ${file}\n`;
}

/** An earlier run's table would pass for one of this run. It goes only if it is still as that run wrote it. */
async function removeLeftovers(folder: string, current: string[]): Promise<void> {
  const earlier = await readFile(join(folder, CHECKSUMS), 'utf8').catch(() => '');
  for (const file of TABLE_FILES.filter((name) => !current.includes(name))) {
    const line = await checksumLine(folder, file).catch(() => null);
    if (line && earlier.includes(line)) await rm(join(folder, file));
  }
}

/**
 * Writes `report.html` and the analysis's tables, as CSV, into a folder, and gives the report's path. Nothing in the
 * folder changes until all of them are complete, and no input is ever replaced.
 */
export async function writeReport(analysis: Analysis, folder: string, options: RunOptions = {}): Promise<string> {
  const run = startRun(options);
  await prepareReportFolder(folder);
  const tables = tablesOf(analysis);
  const files = tables.map(({ file }) => file);
  let staging: string | undefined;
  try {
    const staged = (staging = await mkdtemp(join(folder, '.partial-')));
    await writeFile(join(staged, REPORT), await reportPage(analysis, run));
    for (const { file, table } of tables) await writeTable(table, join(staged, file), run);
    await writeFile(join(staged, CHECKSUMS), await Promise.all(files.map((file) => checksumLine(staged, file))));
    run.signal?.throwIfAborted();
    await removeLeftovers(folder, files);
    for (const file of [...files, CHECKSUMS, REPORT]) {
      await writeAtomically(join(folder, file), (partial) => rename(join(staged, file), partial));
    }
  } catch (error) {
    throw explainFileError(error, 'write', folder);
  } finally {
    if (staging) await rm(staging, { recursive: true, force: true });
  }
  return join(folder, REPORT);
}
