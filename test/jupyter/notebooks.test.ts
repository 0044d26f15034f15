import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { readPatents, samplePath } from '../../dist/index.js';
import { nuggets, root, scratchFolder, sharedData, testWithData } from '../support/helpers.ts';

const cwd = scratchFolder();
const names = readdirSync(join(root, 'notebooks')).filter((name) => name.endsWith('.ipynb'));
const codeCells = (path) => JSON.parse(readFileSync(path, 'utf8')).cells.filter((cell) => cell.cell_type === 'code');
const figuresOf = (cells) =>
  cells.flatMap(({ outputs }) => outputs).filter(({ data }) => data?.['application/vnd.plotly.v1+json']);

/** Pictures take most of a notebook's time, and other tests draw them. */
function execute(name, ...parameters) {
  const env = { ...process.env, NUGGETS_CHROMIUM: 'none' };
  const { status, stderr } = nuggets(['run', join(root, 'notebooks', name), name, ...parameters], { cwd, env });
  expect(status === 0 || stderr).toBe(true);
  return codeCells(join(cwd, name));
}

const REAL = 'corpora/ferrofluids-us.jsonl.gz';
const testWithRealData = testWithData(REAL);

describe.each(names)('%s', (name) => {
  const committed = codeCells(join(root, 'notebooks', name));

  test('has one parameter cell and its outputs, with a picture of each figure and no path of a machine', () => {
    expect(committed.filter(({ metadata }) => metadata.tags?.includes('parameters'))).toHaveLength(1);
    expect(committed.map((cell) => cell.execution_count)).toEqual(committed.map((_, at) => at + 1));
    for (const { data } of figuresOf(committed)) {
      expect(Object.keys(data)).toContain('image/png');
      expect([data['text/plain']].flat().join('')).toContain('Data: ');
    }
    expect(JSON.stringify(committed)).not.toMatch(/[\s"'(]\/(tmp|home|root|work|Users)\//);
  });

  test('is listed in the manual', () => {
    expect(readFileSync(join(root, 'docs/notebooks.md'), 'utf8')).toContain(`(../notebooks/${name})`);
  });

  test('executes, and draws as many figures as are committed', () => {
    expect(figuresOf(execute(name))).toHaveLength(figuresOf(committed).length);
  });

  testWithRealData('executes on real patents with only `data` changed, and shows nothing synthetic', () => {
    const shown = JSON.stringify(execute(name, '-p', 'data', sharedData(REAL)).map(({ outputs }) => outputs));
    expect(shown).toContain('ferrofluids-us');
    expect(shown).not.toMatch(/SYN-\d{4}|synthetic-/);
  });
});

test('with titles alone, from years before those of the paper, notebooks 3 and 4 do what they can', async () => {
  const patents = (await readPatents(samplePath, { onNotice() {} })).objects().filter(({ year }) => year < 1999);
  const lines = patents.map(({ id, year, title }) => JSON.stringify({ id, year, title, assignee: 'Acme' }));
  writeFileSync(join(cwd, 'titles.jsonl'), lines.join('\n'));
  const [third, fourth] = ['03-catchphrases', '04-companies'].map((name) =>
    execute(`${name}.ipynb`, '-p', 'data', 'titles.jsonl'),
  );
  const shown = (cells) => JSON.stringify(cells.map(({ outputs }) => outputs));
  expect(shown(third)).toMatch(/titles stand in.*Table 4 needs a gold list/);
  expect(shown(fourth)).toMatch(
    /cover 1991–1998, with the background Spam.*cover 2006–2016, with the background 20news/,
  );
  const [profile] = figuresOf(fourth)[0].data['application/vnd.plotly.v1+json'].data;
  expect([profile.x.at(-1), profile.y.some((similarity) => similarity > 0)]).toEqual([1998, true]);
});
