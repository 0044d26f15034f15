import { basename, resolve } from 'node:path';
import { checkOptions } from '../options/check-options.js';
import { InputError } from '../run/errors.js';
import { startMeter, type Meter } from '../run/progress.js';
import { startRun, type Run } from '../run/run.js';
import { rememberInput } from '../store/inputs.js';
import { listFiles, type DiskFile } from './files/list-files.js';
import { openInputs } from './files/open-inputs.js';
import {
  BATCH_OPTIONS,
  READ_OPTIONS,
  readingSettings,
  type FileOptions,
  type ReadOptions,
  type SelectionOptions,
} from './options.js';
import type { BatchOptions, Patent, PatentSource } from './patent.js';
import { batchesOf, type Batch } from './pipeline/batches.js';
import { remembered } from './pipeline/pass.js';
import { Plan } from './pipeline/plan.js';
import type { ReadSummary } from './summary.js';

/** Files with less text than this are parsed once and held, so that they are checked whole before any is used. */
const HELD_BYTES = 64 * 2 ** 20;
const TYPICAL_PACKING = 5;

const textBytes = ({ path, size }: DiskFile): number =>
  /\.(gz|zip|parquet)$/i.test(path) ? TYPICAL_PACKING * size : size;

function nameOf(paths: string[]): string {
  const names = paths.map((path) => basename(resolve(path)));
  return names.length > 3 ? `${names[0]} and ${names.length - 1} more files` : names.join(', ');
}

/** Patent files as a source of batches. Nothing is read until the batches are asked for. */
export class PatentFiles implements PatentSource {
  readonly name: string;
  /** The reading options that were given. */
  readonly settings: FileOptions & SelectionOptions;
  /** What the last complete reading found; null before there has been one. */
  summary: ReadSummary | null = null;
  readonly paths: string[];
  private readonly options: ReadOptions;
  private prepared: { state: string; plan: Plan } | undefined;
  private meter: Meter | undefined;
  private bytes = { read: 0, all: 0 };

  constructor(paths: string | readonly string[], options: ReadOptions = {}) {
    this.paths = [paths].flat();
    if (this.paths.length === 0 || !this.paths.every((path) => typeof path === 'string')) {
      throw new InputError('Give the path of a file or a folder, or a list of them.');
    }
    this.paths.forEach(rememberInput);
    this.name = nameOf(this.paths);
    this.options = checkOptions('openPatents', READ_OPTIONS, options);
    this.settings = readingSettings(this.options);
  }

  /** The caller reports the progress of its own work on the batches. */
  async *batches(options?: BatchOptions): AsyncGenerator<Patent[]> {
    const checked = checkOptions('batches', BATCH_OPTIONS, options ?? {});
    for await (const { patents } of this.read({ needsReferences: false, needsText: true, ...checked }, false))
      yield patents;
  }

  shareRead(): number | null {
    const { read, all } = this.bytes;
    return this.prepared?.plan.keepsAll ? Math.min(read / all, 1) : null;
  }

  /** The batches for a table: with references, and with the user's own columns. @internal */
  async *read(
    { needsReferences = true, needsText = false, ...options }: BatchOptions = {},
    showsProgress = true,
  ): AsyncGenerator<Batch> {
    const signals = [this.options.signal, options.signal].filter((signal) => signal !== undefined);
    const run = startRun({
      ...this.options,
      ...options,
      signal: signals.length > 1 ? AbortSignal.any(signals) : signals[0],
    });
    const files = await listFiles(this.paths);
    const state = JSON.stringify([files, needsReferences]);
    if (this.prepared?.state !== state) this.prepared = { state, plan: await this.plan(files, needsReferences, run) };
    if (needsText) this.prepared.plan.requireText();
    const size = files.reduce((sum, file) => sum + file.size, 0);
    this.bytes = { read: 0, all: size };
    this.meter = showsProgress ? startMeter(run, 'Reading patents', size) : undefined;
    this.summary = yield* batchesOf(this.name, this.prepared.plan, run);
    this.meter?.finish();
  }

  private async plan(files: DiskFile[], needsReferences: boolean, run: Run): Promise<Plan> {
    const { settings } = this;
    this.meter = undefined;
    const { inputs, notices } = await openInputs(files, settings, run, (count) => {
      this.bytes.read += count;
      this.meter?.advance(count);
    });
    const isSmall = files.reduce((sum, file) => sum + textBytes(file), 0) <= HELD_BYTES;
    const plan = new Plan(isSmall ? inputs.map(remembered) : inputs, { ...settings, needsReferences });
    plan.notices.unshift(...notices);
    // Exports overlap and complete one another. An office's weekly files at most repeat a record.
    const mayOverlap = inputs.length > 1 && inputs.some(({ columns }) => columns);
    this.meter = startMeter(
      run,
      'Surveying the files',
      files.reduce((sum, file) => sum + file.size, 0),
    );
    await plan.prepare(run, isSmall || mayOverlap || Boolean(settings.readTwice));
    this.meter.finish();
    return plan;
  }
}

/**
 * Opens files and folders of patents, in any known format, for an analysis to read batch by batch. Use it in place
 * of `readPatents` when the text is too large for memory.
 */
export function openPatents(paths: string | readonly string[], options: ReadOptions = {}): PatentFiles {
  return new PatentFiles(paths, options);
}
