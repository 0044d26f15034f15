import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { root } from '../../bench/measure.js';

/** Writes a file of the repository, formatted as the others are. */
export async function writeFormatted(path: string, text: string): Promise<void> {
  const filepath = join(root, path);
  mkdirSync(dirname(filepath), { recursive: true });
  writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
}

/** Writes figures as JSON, to four decimal places. */
export function writeFigures(path: string, figures: object): Promise<void> {
  const rounded = (_: string, value: unknown): unknown => (typeof value === 'number' ? +value.toFixed(4) : value);
  return writeFormatted(path, JSON.stringify(figures, rounded));
}

/** Replaces some parts of the measured figures that the notebooks and the docs quote. */
export async function recordFigures(parts: Record<string, unknown>): Promise<void> {
  const path = 'data-samples/measured/phrases.json';
  const earlier = existsSync(join(root, path)) ? JSON.parse(readFileSync(join(root, path), 'utf8')) : {};
  await writeFigures(path, { ...earlier, ...parts });
}
