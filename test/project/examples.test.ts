// Runs the manual's examples as a reader would: with the package installed, and the sample as `patents.csv`.
import { execFile } from 'node:child_process';
import { copyFileSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, expect, test } from '@jest/globals';
import ts from 'typescript';
import { nuggets, root, scratchFolder } from '../support/helpers.ts';
import { blocksOf, manual } from './pages.ts';

const project = scratchFolder();
const bin = join(project, 'node_modules/.bin');

const examples = manual.flatMap(([page, text]) =>
  blocksOf(text)
    .filter(({ language }) => ['ts', 'sh', 'bash'].includes(language))
    .map((block, at) => {
      const folder = join(project, `${page.replace(/\W/g, '-')}-${at + 1}`);
      return { ...block, page, number: at + 1, folder, source: join(folder, 'example.mts') };
    }),
);

beforeAll(() => {
  mkdirSync(bin, { recursive: true });
  symlinkSync(root, join(project, 'node_modules/patent-nuggets'));
  writeFileSync(join(project, 'package.json'), '{}');
  writeFileSync(join(bin, 'nuggets'), `#!/bin/sh\nexec "${process.execPath}" "${root}dist/cli/main.js" "$@"\n`, {
    mode: 0o755,
  });
  const patents = join(project, 'patents.csv');
  expect(nuggets(['convert', join(root, 'data-samples/synthetic-patents.jsonl.gz'), '--out', patents]).status).toBe(0);
  for (const { folder, language, source, code } of examples) {
    mkdirSync(folder);
    symlinkSync(join(root, 'data-samples'), join(folder, 'data-samples'));
    copyFileSync(patents, join(folder, 'patents.csv'));
    if (language === 'ts') writeFileSync(source, code);
  }
});

function run({ language, code, folder }) {
  const env = { ...process.env, PATH: bin + delimiter + process.env.PATH, TMPDIR: folder };
  const start = (program, ...args) =>
    promisify(execFile)(program, args, { cwd: folder, env, maxBuffer: 2 ** 28, timeout: 100_000 });
  if (language !== 'ts') return start('sh', '-ec', code);
  const compilerOptions = { module: ts.ModuleKind.ESNext, target: ts.ScriptTarget.ES2023 };
  writeFileSync(join(folder, 'example.mjs'), ts.transpileModule(code, { compilerOptions }).outputText);
  return start(process.execPath, 'example.mjs');
}

const runnable = examples.filter(({ notRun }) => !notRun);
/** Each example's error, or ''. The next one is started early, so that two run at a time. */
const runs = new Map();

test('the TypeScript examples pass the strict type check', () => {
  const sources = examples.filter(({ language }) => language === 'ts').map(({ source }) => source);
  const program = ts.createProgram(sources, {
    strict: true,
    skipLibCheck: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2023,
    types: ['node'],
    typeRoots: [join(root, 'node_modules/@types')],
  });
  expect(sources.length).toBeGreaterThan(10);
  expect(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), ts.createCompilerHost({}))).toBe('');
});

test.each(runnable)('$page: example $number runs', async (example) => {
  for (const next of runnable.slice(runnable.indexOf(example)).slice(0, 2)) {
    if (!runs.has(next))
      runs.set(
        next,
        run(next).then(
          () => '',
          (error) => error.message,
        ),
      );
  }
  expect(await runs.get(example)).toBe('');
});

test('only these examples are not run', () => {
  expect(examples.flatMap(({ page, notRun }) => (notRun ? `${page}: ${notRun}` : []))).toEqual([
    'README.md: installing',
    'environment.md: installing',
    'docs/cluster.md: a cluster',
    'docs/cluster.md: a cluster',
    'docs/performance.md: the benchmarks',
    'docs/report.md: a server',
    'docs/report.md: a server',
    'docs/search.md: it installs a large package and fetches a model',
    'docs/uspto.md: a live service',
  ]);
});

test('every flag that the manual names belongs to a command', () => {
  const commands = [...nuggets(['--help']).stdout.matchAll(/^ {2}(?!help)([a-z]+) /gm)].map(([, name]) => [name]);
  const help = [...commands, ['kernel', 'install']].map((words) => nuggets([...words, '--help']).stdout).join('');
  const flagsIn = (text) => text.match(/(?<![\w-])--[a-z][a-z-]*/g) ?? [];
  const ofOtherPrograms = ['--bind', '--max-old-space-size'];
  const known = new Set([...flagsIn(help), ...ofOtherPrograms]);
  const named = manual.flatMap(([page, text]) => flagsIn(text).map((flag) => ({ page, flag })));
  expect(named.length).toBeGreaterThan(50);
  expect(named.filter(({ flag }) => !known.has(flag))).toEqual([]);
});
