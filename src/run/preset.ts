import { choose } from './errors.js';

/** The preset that was asked for, or null. Any name but `paper` is refused. */
export function presetOf({ preset }: { preset?: string | null }): 'paper' | null {
  return preset == null ? null : choose('preset', preset, { paper: null });
}
