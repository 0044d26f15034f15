/** A hidden list, in each folder of output, of the files that we wrote there. It tells them from the user's. */
import { readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { writeAtomically } from './atomic.js';

const LIST = '.nuggets-files.json';
const FORMAT = { format: 'patent-nuggets written files', version: 1 };

/** The SHA-256 that each file had when it was written, by its name. */
export type WrittenFiles = Map<string, string>;

type ByWriter = Record<string, Record<string, string> | undefined>;

/** A list that cannot be understood vouches for no file, so all of them count as the user's. */
async function readList(folder: string): Promise<ByWriter> {
  const list = await readFile(join(folder, LIST), 'utf8')
    .then((text) => JSON.parse(text))
    .catch(() => null);
  return list?.format === FORMAT.format && list.version === FORMAT.version ? { ...list.writers } : {};
}

const toFiles = (hashes: Record<string, string> = {}): WrittenFiles =>
  new Map(Object.entries(hashes).filter(([name]) => name === basename(name)));

/** Null if this writer has listed nothing in the folder yet. */
export async function readWrittenFiles(folder: string, writer: string): Promise<WrittenFiles | null> {
  const hashes = (await readList(folder))[writer];
  return hashes ? toFiles(hashes) : null;
}

/** Figures may be saved to one folder side by side, so changes to a list take turns. */
let lastChange: Promise<unknown> = Promise.resolve();

export function updateWrittenFiles(
  folder: string,
  writer: string,
  change: (files: WrittenFiles) => void,
): Promise<void> {
  const done = lastChange.then(async () => {
    const writers = await readList(folder);
    const files = toFiles(writers[writer] ?? {});
    change(files);
    const list = { ...FORMAT, writers: { ...writers, [writer]: Object.fromEntries(files) } };
    await writeAtomically(join(folder, LIST), (partial) => writeFile(partial, `${JSON.stringify(list, null, 2)}\n`));
  });
  lastChange = done.catch(() => {});
  return done;
}
