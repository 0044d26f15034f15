import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { root } from '../support/helpers.ts';

/** The Markdown of a page or a notebook, without its blocks of code. */
function proseOf(path) {
  const text = readFileSync(path, 'utf8');
  const cells = path.endsWith('.ipynb') && JSON.parse(text).cells.filter((cell) => cell.cell_type === 'markdown');
  return (cells ? cells.map(({ source }) => [source].flat().join('')).join('\n') : text).replace(/```.*?```/gs, '');
}

const anchorsOf = (path) =>
  [...proseOf(path).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

test('every link between pages and notebooks leads to a file, and to its heading', () => {
  const pages = ['.', 'docs', 'data-samples', 'notebooks'].flatMap((folder) =>
    readdirSync(join(root, folder))
      .filter((name) => /\.(md|ipynb)$/.test(name))
      .map((name) => join(folder, name)),
  );
  const links = pages.flatMap((page) =>
    [...proseOf(join(root, page)).matchAll(/\]\((?![a-z]+:)([^)\s]+)\)/g)].map(([, target]) => ({ page, target })),
  );
  const broken = links.filter(({ page, target }) => {
    const [file, anchor] = target.split('#');
    const path = file ? join(root, dirname(page), file) : join(root, page);
    return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
  });
  expect(links.length).toBeGreaterThan(20);
  expect(broken).toEqual([]);
});
