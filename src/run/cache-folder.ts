import { homedir } from 'node:os';
import { join } from 'node:path';

/** A place in the user's cache, for what can be made or fetched again. */
export function cacheFolder(...parts: string[]): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'patent-nuggets', ...parts);
}
