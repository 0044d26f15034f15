import { startRun, type RunOptions } from '../run/run.js';
import { Background, BUILT_IN_BACKGROUND, loadBackground } from './background.js';

let builtIn: Promise<Background> | undefined;

export async function readBackground(
  paths?: string | string[] | Background,
  options: RunOptions = {},
): Promise<Background> {
  startRun(options);
  if (paths instanceof Background) return paths;
  return (builtIn ??= loadBackground(BUILT_IN_BACKGROUND));
}
