import { access, constants, copyFile, lstat, mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { InputError } from '../run/errors.js';
import type { Run } from '../run/run.js';
import { prepareDestination, writeAtomically } from './atomic.js';
import { explainFileError } from './file-errors.js';
import { hashFile } from './hashes.js';
import { findInput } from './inputs.js';
import { readWrittenFiles, updateWrittenFiles, type WrittenFiles } from './written-files.js';

export interface FolderOptions {
  /** Whose files these are, such as `report`. Each writer replaces only its own. */
  writer: string;
  /**
   * The files that seem unchanged in a folder that was written before there was a list of them. Their times are no
   * proof, as a copy or a checkout renews them, so these files are backed up before any is replaced.
   */
  findUnlisted?: (folder: string) => Promise<string[]>;
  /** Removes the unchanged files of an earlier run that this one has no successor for. */
  removesEarlier?: boolean;
}

interface StagedFile {
  wanted: string;
  name: string;
  path: string;
  hash: string;
  /** When the file that it replaces was last changed, or null if there is none. */
  replacesAsOf: number | null;
}

const changedAt = (path: string): Promise<number | null> =>
  lstat(path).then(
    ({ mtimeMs }) => mtimeMs,
    () => null,
  );

/** Makes the folder, and refuses one that cannot be written. */
export async function prepareFolder(folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
    await access(folder, constants.W_OK);
  } catch (error) {
    throw explainFileError(error, 'write', folder);
  }
}

/** Those of a folder's files that have not changed since `last`, which a run wrote after them. */
export async function unchangedSince(folder: string, last: string, names: string[]): Promise<string[]> {
  const [end, ...times] = await Promise.all([last, ...names].map((name) => changedAt(join(folder, name))));
  return names.filter((_, at) => end !== null && (times[at] ?? Infinity) <= end);
}

/** `topics.csv`, then `topics.new.csv`, `topics.new-2.csv` and so on. */
function candidateName(wanted: string, attempt: number): string {
  const { name, ext } = parse(wanted);
  return attempt === 0 ? wanted : `${name}.new${attempt === 1 ? '' : `-${attempt}`}${ext}`;
}

/**
 * A folder in which we choose the files' names, and in which the user may keep or edit files too. It replaces a file
 * only if that is still as it was written here.
 */
export class OutputFolder {
  private readonly staged: StagedFile[] = [];
  private staging?: Promise<string>;

  private constructor(
    readonly path: string,
    private readonly options: FolderOptions,
    private readonly earlier: WrittenFiles,
    private readonly unlisted: string[],
  ) {}

  static async open(path: string, options: FolderOptions): Promise<OutputFolder> {
    const listed = await readWrittenFiles(path, options.writer);
    const earlier: WrittenFiles = listed ?? new Map();
    const unlisted = listed ? [] : ((await options.findUnlisted?.(path)) ?? []);
    for (const name of unlisted) earlier.set(name, await hashFile(join(path, name)));
    return new OutputFolder(path, options, earlier, unlisted);
  }

  /** Whether nothing of the user's has this name. Nothing is lost, either, if the file has the hash `successor`. */
  async mayReplace(name: string, successor?: string): Promise<boolean> {
    const path = join(this.path, name);
    if ((await changedAt(path)) === null) return true;
    const known = [this.earlier.get(name), successor].filter((hash) => hash !== undefined);
    // We make no links, and writing through one would replace a file elsewhere.
    if (known.length === 0 || !(await lstat(path).catch(() => null))?.isFile() || (await findInput(path))) return false;
    return known.includes(await hashFile(path).catch(() => ''));
  }

  /** Lets `write` make a file out of sight, and gives the name that it will have: another, if the user has this one. */
  async add(wanted: string, write: (path: string) => Promise<unknown>): Promise<string> {
    this.staging ??= prepareFolder(this.path).then(() => mkdtemp(join(this.path, '.partial-')));
    const path = join(await this.staging, wanted);
    await write(path);
    const hash = await hashFile(path);
    for (let attempt = 0; ; attempt++) {
      const name = candidateName(wanted, attempt);
      const replacesAsOf = await changedAt(join(this.path, name));
      if (!(await this.mayReplace(name, hash))) continue;
      await prepareDestination(join(this.path, name));
      this.staged.push({ wanted, name, path, hash, replacesAsOf });
      return name;
    }
  }

  /** The files added so far, under the names that they will have. */
  added(): { name: string; sha256: string }[] {
    return this.staged.map(({ name, hash }) => ({ name, sha256: hash }));
  }

  /** Lists a file that was put in place by other means, so that a later run may replace it. */
  async claim(name: string): Promise<void> {
    const hash = await hashFile(join(this.path, name));
    await updateWrittenFiles(this.path, this.options.writer, (files) => files.set(name, hash));
  }

  /** Runs `work`, which adds files, and only then puts them all in place. If it fails, the folder stays as it was. */
  async fill<Output>(run: Run, work: () => Promise<Output>): Promise<Output> {
    try {
      const output = await work();
      run.signal?.throwIfAborted();
      if (this.staged.length > 0) await this.putInPlace(run);
      return output;
    } catch (error) {
      throw explainFileError(error, 'write', this.path);
    } finally {
      const staging = await this.staging?.catch(() => undefined);
      if (staging) await rm(staging, { recursive: true, force: true });
    }
  }

  private async backUpUnlisted(run: Run): Promise<void> {
    if (this.unlisted.length === 0) return;
    const backup = await mkdtemp(join(this.path, '.earlier-'));
    for (const name of this.unlisted) await copyFile(join(this.path, name), join(backup, name));
    run.notify('files-backed-up', { backup });
  }

  private async putInPlace(run: Run): Promise<void> {
    const { path: folder, staged, earlier, options } = this;
    for (const { name, replacesAsOf } of staged) {
      if ((await changedAt(join(folder, name))) === replacesAsOf) continue;
      throw new InputError(`${join(folder, name)} changed during the run, so nothing was written. Run it again.`);
    }
    await this.backUpUnlisted(run);
    const names = new Set(staged.map(({ name }) => name));
    const dropped = options.removesEarlier ? [...earlier.keys()].filter((name) => !names.has(name)) : [];
    for (const name of dropped) if (await this.mayReplace(name)) await rm(join(folder, name), { force: true });
    for (const { name, path } of staged) await writeAtomically(join(folder, name), (partial) => rename(path, partial));
    await updateWrittenFiles(folder, options.writer, (files) => {
      for (const [name, hash] of earlier) if (!files.has(name)) files.set(name, hash);
      for (const name of dropped) files.delete(name);
      for (const { name, hash } of staged) files.set(name, hash);
    });
    for (const { wanted, name } of staged) {
      if (name !== wanted) run.notify('file-kept', { kept: join(folder, wanted), written: join(folder, name) });
    }
  }
}
