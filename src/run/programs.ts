import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

/** The path of the first of these programs that can be run. Each is a name on `PATH` or a path. */
export function findProgram(...programs: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const suffixes = process.platform === 'win32' ? ['', '.exe'] : [''];
  return programs
    .flatMap((program) => (/[\\/]/.test(program) ? [resolve(program)] : folders.map((at) => resolve(at, program))))
    .flatMap((path) => suffixes.map((suffix) => path + suffix))
    .find(isRunnable);
}

function isRunnable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
