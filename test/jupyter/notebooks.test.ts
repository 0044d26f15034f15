import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { findJupyter } from '../../dist/jupyter/find-jupyter.js';
import { root, scratchFolder, testWith } from '../support/helpers.ts';

const out = scratchFolder();
const names = readdirSync(join(root, 'notebooks')).filter((name) => name.endsWith('.ipynb'));
const codeCells = (path) => JSON.parse(readFileSync(path, 'utf8')).cells.filter((cell) => cell.cell_type === 'code');
const figuresOf = (cells) =>
  cells.flatMap(({ outputs }) => outputs).filter(({ data }) => data?.['application/vnd.plotly.v1+json']);
const testWithJupyter = testWith('nbconvert', findJupyter('jupyter-nbconvert'));

describe.each(names)('%s', (name) => {
  const path = join(root, 'notebooks', name);
  const committed = codeCells(path);

  test('has one parameter cell and its outputs, with a picture of each figure and no path of a machine', () => {
    expect(committed.filter(({ metadata }) => metadata.tags?.includes('parameters'))).toHaveLength(1);
    expect(committed.map((cell) => cell.execution_count)).toEqual(committed.map((_, at) => at + 1));
    for (const { data } of figuresOf(committed)) {
      expect(Object.keys(data)).toContain('image/png');
      expect([data['text/plain']].flat().join('')).toContain('Data: ');
    }
    expect(JSON.stringify(committed)).not.toMatch(/[\s"'(]\/(tmp|home|root|work|Users)\//);
  });

  testWithJupyter('executes, and draws as many figures as are committed', () => {
    const script = ['--import=tsx', 'scripts/run-notebooks.ts', path, '--out', out];
    const { status, stderr } = spawnSync(process.execPath, script, { cwd: root, encoding: 'utf8' });
    expect(status === 0 || stderr).toBe(true);
    expect(figuresOf(codeCells(join(out, name)))).toHaveLength(figuresOf(committed).length);
  });
});
