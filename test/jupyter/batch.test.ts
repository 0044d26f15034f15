import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { withParameters } from '../../dist/jupyter/batch/parameters.js';
import { nuggets, scratchFolder } from '../support/helpers.ts';

const cwd = scratchFolder();
const cell = (source, ...tags) => ({ cell_type: 'code', source, metadata: { tags }, outputs: [{ stale: true }] });
const defaults = cell(
  "const name = 'a', seed = 1;\nconst span: [number, number] | undefined = undefined;",
  'parameters',
);
const write = (name, ...cells) =>
  writeFileSync(join(cwd, name), JSON.stringify({ cells, metadata: {}, nbformat: 4, nbformat_minor: 4 }));
const run = (...values) => nuggets(['run', ...values], { cwd });

test('parameters take effect, and a failing notebook is written up to its error', () => {
  const cells = [
    'console.log(name, seed, span?.[1]);\nconsole.log(typeof name);',
    "throw new Error('Stop here');",
    '1 + 1',
  ];
  write('in.ipynb', defaults, ...cells.map((source) => cell(source)));
  const { status, stderr } = run(
    'in.ipynb',
    '-p',
    'seed',
    '-3',
    '-r',
    'name',
    '2020',
    'out.ipynb',
    '-p',
    'span',
    '[1,2]',
  );
  expect([status, stderr]).toEqual([1, expect.stringMatching(/In\[4\] failed.*Stop here[^]*out\.ipynb has/)]);
  const written = JSON.parse(readFileSync(join(cwd, 'out.ipynb'), 'utf8'));
  expect(written.metadata.papermill.parameters).toEqual({ seed: -3, name: '2020', span: [1, 2] });
  expect(
    written.cells.map(({ execution_count, outputs }) => [
      execution_count,
      ...outputs.map(({ text, evalue }) => text ?? evalue),
    ]),
  ).toEqual([[1], [2], [3, ['2020 -3 2\n', 'string\n']], [4, 'Stop here'], [null]]);
});

test("an earlier run's parameters are replaced, and a value cannot be code", () => {
  const cells = withParameters(withParameters([defaults], { seed: 2 }), { name: '"; process.exit(); "', span: null });
  expect(cells.slice(1).map(({ source }) => source)).toEqual([
    '// Parameters\nconst name = "\\"; process.exit(); \\"";\nconst span: [number, number] | undefined = undefined;',
  ]);
});

test('text stays text, in the cells and in the record of the run', () => {
  const text = 'it\'s "C:\\new" `${process.exit(3)}`\n*/ \u2028 $& 😀';
  const parameters = cell("const text = '', id = '', none = null;", 'parameters');
  write('text.ipynb', parameters, cell('console.log(JSON.stringify([text, id, none === null]));'));
  const id = '20201234567890123';
  const values = ['-p', 'text', text, '-p', 'id', id, '-p', 'none', 'None'];
  expect(run('text.ipynb', 'text-out.ipynb', ...values).status).toBe(0);
  const { cells, metadata } = JSON.parse(readFileSync(join(cwd, 'text-out.ipynb'), 'utf8'));
  expect(JSON.parse(cells[2].outputs[0].text.join(''))).toEqual([text, id, true]);
  expect(metadata.papermill.parameters).toEqual({ text, id, none: null });
});

test('a notebook is not written over itself, as a failure would cost its outputs', () => {
  write('own.ipynb', cell("throw new Error('Stop')"));
  expect(run('own.ipynb', './own.ipynb')).toMatchObject({ status: 1, stderr: expect.stringContaining('is an input') });
  expect(readFileSync(join(cwd, 'own.ipynb'), 'utf8')).toContain('stale');
});

test('a kernel that dies ends the run', () => {
  write('dies.ipynb', cell("process.kill(process.pid, 'SIGKILL')"));
  expect(run('dies.ipynb', 'dead.ipynb')).toMatchObject({ status: 1, stderr: expect.stringContaining('SIGKILL') });
});

test.each([
  [['01', 'no.ipynb', '-p', 'sead', '2'], /no parameter "sead".*seed/],
  [['01', 'no.ipynb', '-p', 'seed'], /a name and a value/],
  [['01', 'no.ipynb', '--seed', '2'], /no flag --seed/],
  [['01'], /the \.ipynb file to write/],
  [['99', 'no.ipynb'], /no notebook "99".*01-core-patents/],
  [['absent.ipynb', 'no.ipynb'], /absent\.ipynb/],
])('%j is refused before anything runs', (values, message) => {
  expect(run(...values)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  expect(existsSync(join(cwd, 'no.ipynb'))).toBe(false);
});
