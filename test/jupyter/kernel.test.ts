import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { scratchFolder } from '../support/helpers.ts';
import { startKernel } from './kernel-client.ts';

const folder = scratchFolder();
let kernel;

beforeAll(async () => {
  kernel = await startKernel(folder, { NUGGETS_CHROMIUM: join(folder, 'no-browser') });
  const imports = "import * as nuggets from 'patent-nuggets'; import { op, table } from 'arquero';";
  expect(await kernel.run(imports)).toMatchObject({ status: 'ok' });
});
afterAll(async () => expect(await kernel.stop()).toBe(0));

describe('cells', () => {
  test.each([
    ['await (Promise.resolve(1))', '1'],
    ['let sum = 0; for await (const n of [Promise.resolve(2), 3]) sum += n; sum', '5'],
    ['const { a = 1, b: [c], ...rest } = { a: undefined, b: [2], d: 3 }; [a, c, rest.d]', '[ 1, 2, 3 ]'],
    ["import path from 'node:path'; path.sep + (await import('node:path')).sep", '//'],
    ['enum Level { low, high } class Box { level = Level.high } new Box().level', '1'],
    ['const early = later(); function later() { return 4; } early', '4'],
    ['let rounds = 0; outer: for (; rounds < 3; rounds++) for (;;) continue outer; rounds', '3'],
    ['table({ x: [1, null] }).rollup({ mean: (row) => op.mean(row.x ?? 2) }).objects()[0].mean', '1.5'],
    ["table({ x: ['ab'] }).array('x').map((text) => text.length)", '[ 2 ]'],
    ['let quiet; quiet = 1', undefined],
  ])('%s', async (code, value) => expect(await kernel.value(code)).toBe(value));

  test('share variables, also in shorthand and from functions of earlier cells', async () => {
    await kernel.run('let count = 1; const next = () => ++count;');
    expect(await kernel.value('count = 10; next(); ({ count })')).toBe('{ count: 11 }');
    expect(await kernel.value("const count = 'again'; count.toUpperCase()")).toBe('AGAIN');
  });

  test('keep their variables after an empty cell, and after one whose type has no name', async () => {
    await kernel.run('const first = 1;');
    await kernel.run('// Nothing.');
    await kernel.run('const hidden = (() => new (class { private part = 0; shown = 2; })())();');
    expect(await kernel.value('first + hidden.shown')).toBe('3');
  });

  test('can take the name of a global without breaking libraries', async () => {
    expect(await kernel.value('const performance = 0.9; typeof globalThis.performance.now')).toBe('function');
  });

  test("import a user's TypeScript file, and see it change", async () => {
    const write = (n) => writeFileSync(join(folder, 'mine.ts'), `export const n: number = ${n};`);
    write(1);
    expect(await kernel.value("import { n } from './mine'; n")).toBe('1');
    write(2);
    expect(await kernel.value("import { n } from './mine'; n")).toBe('2');
  });

  test('deliver every line of a flood', async () => {
    const { outputs } = await kernel.run('for (let line = 0; line < 5000; line++) console.log(String(line));');
    expect(outputs.map(({ text }) => text).join('')).toBe(Array.from({ length: 5000 }, (_, at) => `${at}\n`).join(''));
  });

  test('are not run without the connection key', async () => {
    void kernel.request('execute', { code: '(globalThis as any).ran = true' }, { signWith: 'another key' });
    expect(await kernel.value("'ran' in globalThis")).toBe('false');
  });
});

describe('errors', () => {
  test('a misspelt option stops the cell before it runs, and the cells queued after it', async () => {
    const first = kernel.run("console.log('ran');\nnuggets.show([], { row: 3 })");
    await new Promise(setImmediate);
    const second = kernel.run('1');
    expect((await first).outputs.map(({ type }) => type)).toEqual(['error']);
    expect((await first).traceback.join('\n')).toMatch(/line 2[^]*'row' does not exist/);
    expect((await second).status).toBe('aborted');
  });

  test('a throw quotes the lines that led to it', async () => {
    await kernel.run("type Unused = 1;\n\nfunction fail() {\n  throw new RangeError('no');\n}");
    const { ename, traceback } = await kernel.run('await 0;\nfail();');
    expect(ename).toBe('RangeError');
    expect(traceback.slice(1).join('\n')).toMatch(/^ +In\[\d+\], line 4: throw.*\n +In\[\d+\], line 2: fail\(\);$/);
  });

  test('a stray rejection does not end the kernel, whatever listens for it', async () => {
    const { outputs } = await kernel.run(`process.on('unhandledRejection', (error) => { throw error; });
      Promise.reject(new Error('stray')); await new Promise((resolve) => setTimeout(resolve, 10));`);
    expect(outputs[0].text).toContain('stray');
    expect(await kernel.value('1 + 1')).toBe('2');
  });
});

describe('an interrupt', () => {
  test.each([
    ['a busy loop', 'for (;;) {}'],
    ['a busy loop after an await', 'await new Promise((resolve) => setTimeout(resolve)); while (true) {}'],
    ['a loop of awaits', 'for (;;) await null;'],
    ['a wait', 'await new Promise(() => {});'],
    ['one long call', 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);'],
  ])('stops %s, and variables survive', async (_, work) => {
    await kernel.run("const kept = 'old';");
    const code = `const before = 'set'; console.log('started'); if (before) { ${work} } const kept = 'new';`;
    const { ename } = await kernel.run(code, { onOutput: ({ type }) => type === 'stream' && kernel.interrupt() });
    expect(ename).toBe('Interrupted');
    expect(await kernel.value('`${before} ${kept}`')).toBe('set old');
  });

  test('keeps the rest of the cell from running later', async () => {
    const code =
      "let went = false; console.log(); await new Promise<void>((resolve) => (globalThis['go'] = resolve)); went = true;";
    await kernel.run(code, { onOutput: ({ type }) => type === 'stream' && kernel.interrupt() });
    expect(await kernel.value("globalThis['go'](); await new Promise((resolve) => setTimeout(resolve)); went")).toBe(
      'false',
    );
  });
});

describe('display', () => {
  test('a table shows as HTML with its size', async () => {
    const { outputs } = await kernel.run("table({ title: ['<script>'] })");
    expect(outputs[0].type).toBe('execute_result');
    expect(outputs[0].data['text/html']).toMatch(/&#60;script&#62;[^]*1 row × 1 column/);
  });

  test('without a browser a figure is still interactive, and a notice says what is missing', async () => {
    const { outputs } = await kernel.run(
      "nuggets.createFigure({ title: 'T', caption: '', source: 's', traces: [{ y: [1] }] })",
    );
    expect(outputs[0].data['application/vnd.plotly.v1+json'].data).toEqual([{ y: [1] }]);
    expect(outputs[1].data['text/plain']).toContain('Chromium');
  });

  test("tslab's own display works", async () => {
    const { outputs } = await kernel.run("import { display } from 'tslab'; display.html('<b>x</b>');");
    expect(outputs[0].data).toEqual({ 'text/html': '<b>x</b>' });
  });
});

describe('the editor', () => {
  const at = (code) => ({ code, cursor_pos: [...code].length });

  test('completes our names and options, counting code points', async () => {
    expect(await kernel.request('complete', at("'😀'; nuggets.saveFig"))).toMatchObject({
      matches: ['saveFigure', 'saveFigureFormats'],
      cursor_start: 13,
    });
    expect((await kernel.request('complete', at('nuggets.show(1, { ro'))).matches).toEqual(['rows']);
  });

  test('knows the type of a variable from an earlier cell, even one that the package does not export', async () => {
    await kernel.run('const verdicts = nuggets.filterTopics([]).reify();');
    expect((await kernel.request('complete', at('verdicts.numR'))).matches).toEqual(['numRows']);
  });

  test.each(['nuggets.saveFigure', 'nuggets.saveFigure(figure, '])('describes %s', async (code) => {
    expect((await kernel.request('inspect', at(code))).data['text/plain']).toMatch(
      /figure: .*Figure[^]*Writes a figure/,
    );
  });
});
