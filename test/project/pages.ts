import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../support/helpers.ts';

/** The pages that are written by hand, as `[path, text]`. */
export const manual = ['README.md', 'environment.md', 'data-samples/README.md']
  .concat(readdirSync(join(root, 'docs')).map((name) => `docs/${name}`))
  .filter((path) => path.endsWith('.md') && path !== 'docs/api.md')
  .map((path) => [path, readFileSync(join(root, path), 'utf8')]);

/** A page's fenced blocks. `notRun` is the reason in a `<!-- not run: REASON -->` above the block. */
export function blocksOf(text) {
  return [...text.matchAll(/(?:<!-- not run: (.+?) -->\s*)?^```(\w*)\n(.*?)^```$/gms)].map(
    ([, notRun, language, code]) => ({ notRun, language, code }),
  );
}
