import { existsSync } from 'node:fs';
import { InputError } from '../run/errors.js';

/**
 * The path, if something is there. Settings hold only the name of a background, of statistics or of a gold list, and
 * whoever passes that name back is told what to give instead.
 */
export function namedFile(path: string, what: string): string {
  if (existsSync(path)) return path;
  throw new InputError(
    `Cannot read ${path}: no such file or directory. A result's settings hold only the name of its ${what}, ` +
      `so give the ${what} or the whole path.`,
  );
}
