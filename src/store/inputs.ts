import { readdir, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { InputError } from '../run/errors.js';

const inputs = new Set<string>();

/** Marks a file, or all that a folder holds, as the user's input, which this process will never write over. */
export function rememberInput(path: string): void {
  inputs.add(resolve(path));
}

/** The input that a path is under any name: through a link, or inside an input folder. Null if it is none. */
export async function findInput(path: string): Promise<string | null> {
  const target = await stat(path, { bigint: true }).catch(() => null);
  if (!target) return null;
  const seenFolders = new Set<string>();
  const pending = [...inputs];
  for (const input of pending) {
    const found = await stat(input, { bigint: true }).catch(() => null);
    if (found?.dev === target.dev && found.ino === target.ino) return input;
    if (!found?.isDirectory() || seenFolders.has(`${found.dev}:${found.ino}`)) continue;
    seenFolders.add(`${found.dev}:${found.ino}`);
    for (const name of await readdir(input).catch(() => [])) if (!name.startsWith('.')) pending.push(join(input, name));
  }
  return null;
}

export async function refuseInput(path: string): Promise<void> {
  const input = await findInput(path);
  if (input === null) return;
  const what = input === resolve(path) ? 'an input' : `the input ${input}`;
  throw new InputError(`${path} is ${what} and would be written over. Choose another name for the output.`);
}
