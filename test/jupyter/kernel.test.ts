import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { scratchFolder, testWith } from '../support/helpers.ts';
import { hasPeers } from '../support/optional-peers.ts';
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
    ["table({ x: ['ab', null] }).filter((d) => d.x.includes('b')).numRows()", '1'],
    ["table({ x: ['AB'] }).filter((d) => op.includes(op.lower(d.x), 'b') && op.match(d.x, /A/)).numRows()", '1'],
    ["const format = { format: 'csv' }; typeof (() => nuggets.writeTable([], 't.csv', format))", 'function'],
    ['const width = 2;\n{ width, height: 3 }', '{ width: 2, height: 3 }'],
    ["table({ 'x y': [1, 2] }).derive({ z: (d) => d['x y'] - op.min(d['x y']) }).column('z')", '[ 0, 1 ]'],
    [
      "const held: any = { n: 1, get() { return this.n; } }; held['n']++; held['get']() + (held['no']?.['x'] ?? 0)",
      '2',
    ],
    ['let inner = 0; { inner = 1 }', undefined],
    ['let quiet; quiet = 1', undefined],
  ])('%s', async (code, value) => expect(await kernel.value(code)).toBe(value));

  test('share variables, also in shorthand and from functions of earlier cells', async () => {
    await kernel.run('let count = 1; const next = () => ++count;');
    expect(await kernel.value('count = 10; next(); ({ count })')).toBe('{ count: 11 }');
    expect(await kernel.value("const count = 'again'; count.toUpperCase()")).toBe('AGAIN');
  });

  test('make a variable anew from its earlier value, and know its new type', async () => {
    await kernel.run('const rows = nuggets.filterTopics([]), sizes = [1, 2];');
    expect(await kernel.value('rows = rows.slice(0, 0); rows.numRows()')).toBe('0');
    expect(await kernel.value('const sizes = sizes.map((size) => ({ size, sizes })); sizes[1].sizes[0]')).toBe('1');
    expect(await kernel.value('const sizes = sizes.length; sizes.toFixed(1)')).toBe('2.0');
    expect(await kernel.value("sizes = 'a' + sizes; sizes.toUpperCase()")).toBe('A2');
    expect(await kernel.value('sizes.toFixed()')).toContain("'toFixed' does not exist on type 'string'");
    expect(await kernel.value('const fresh = fresh + 1')).toContain('before its declaration');
  });

  testWith('danfojs-node', hasPeers)("know Danfo's types from cell to cell", async () => {
    await kernel.run('const makeFrame = () => nuggets.toDanfo([]).head();');
    expect(await kernel.value("makeFrame().head('two')")).toContain("parameter of type 'number'");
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

  test('see a change in a file that an imported file imports', async () => {
    writeFileSync(join(folder, 'outer.ts'), "export { n as m } from './mine';");
    for (const n of [3, 4]) {
      writeFileSync(join(folder, 'mine.ts'), `export const n: number = ${n};`);
      expect(await kernel.value("import { m } from './outer'; m")).toBe(String(n));
    }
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

  test.each([
    ['table({ title: [1] })\n  .filter((d) => d.titel > 1)', 'Did you mean "title"', [2]],
    ['const none = 0;\nawait nuggets.ablate([], { sigmas: [none] });', 'above 0', [2]],
    ["1;\nnuggets.readPatents('absent.csv')", 'absent.csv', [2]],
    [
      "const own = (patents) => patents.array('titel');\nconst few = await nuggets.readPatents(nuggets.samplePath, { to: 1992 });\nawait nuggets.rankPatents(few, { method: own });",
      'no column "titel"',
      [1, 3],
    ],
  ])('%s names its lines and no library', async (code, message, lines) => {
    const { evalue, traceback, execution_count } = await kernel.run(code);
    expect(evalue).toContain(message);
    const source = code.split('\n');
    expect(traceback.slice(1)).toEqual(
      lines.map((n) => `  In[${execution_count}], line ${n}: ${source[n - 1].trim()}`),
    );
  });

  test('a throw in an imported file names its line', async () => {
    writeFileSync(
      join(folder, 'failing.ts'),
      "type T = 1;\n\nexport function stop(): T {\n  throw new Error('no');\n}",
    );
    const { traceback } = await kernel.run("import { stop } from './failing'; stop();");
    expect(traceback[1]).toBe("  failing.ts, line 4: throw new Error('no');");
  });

  test("a frame's misspelt column is named, with its line", async () => {
    await kernel.run('const frame: any = { $columns: [], $data: [], $isSeries: false, columns: ["title"] };');
    const { evalue, traceback } = await kernel.run("frame['added'] = 1;\nframe['titel']");
    expect(evalue).toContain('Did you mean "title"?');
    expect(traceback[1]).toContain('line 2');
  });

  test('a variable that a failed cell never set stays unknown', async () => {
    await kernel.run("const reached = 1; const unreached = JSON.parse('{');");
    expect(await kernel.value('reached')).toBe('1');
    expect(await kernel.value('unreached')).toContain("Cannot find name 'unreached'");
  });

  test.each([
    ["table({ x: [1] })['x']", ".array('name')"],
    ['nuggets.readPatents(nuggets.samplePath).numRows()', '`await` missing'],
    ['table({ x: [1] }).head()', '.slice(0, 5)'],
    ["table({ x: [1, 2] }).filter((d) => d.x > 1).column('x')", ".array('name')"],
    ["const size = { rows: 'many' }; nuggets.show(1, size)", 'not assignable'],
  ])('%s is refused with %s', async (code, hint) => expect(await kernel.value(code)).toContain(hint));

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

// The expected answers are those of ipykernel 7.4.
describe('the protocol', () => {
  test('a silent request has no number or result, and its failure aborts nothing', async () => {
    const { execution_count } = await kernel.run('0');
    const failing = kernel.request('execute', { code: "throw new Error('quiet')", silent: true });
    await new Promise(setImmediate);
    expect(await kernel.run('1')).toMatchObject({ status: 'ok', execution_count: execution_count + 1 });
    expect(await failing).toMatchObject({ status: 'error', execution_count });
    expect((await kernel.request('execute', { code: '2', silent: true })).outputs).toEqual([]);
  });

  test('a request without history takes no number, and leaves the last cell as it was', async () => {
    const { execution_count } = await kernel.run("function earlier() { throw new Error('kept'); }");
    expect(await kernel.request('execute', { code: '1', store_history: false })).toMatchObject({ execution_count });
    expect((await kernel.run('earlier()')).traceback[1]).toContain(`In[${execution_count}], line 1: function earlier`);
  });

  test('user expressions are worked out after the code, each on its own', async () => {
    const asked = { code: 'const base = 2;', user_expressions: { wrong: 'absent', right: 'base + 1' } };
    expect((await kernel.request('execute', asked)).user_expressions).toMatchObject({
      wrong: { status: 'error', evalue: expect.stringContaining('absent') },
      right: { status: 'ok', data: { 'text/plain': '3' }, metadata: {} },
    });
  });

  test('a comm is closed at once', async () => {
    const { outputs } = await kernel.request('comm_open', { comm_id: 'one', target_name: 'widgets', data: {} });
    expect(outputs).toEqual([{ type: 'comm_close', comm_id: 'one', data: {} }]);
  });

  test('an interrupt on the shell channel does not wait its turn', async () => {
    const onOutput = ({ type }) => type === 'stream' && kernel.request('interrupt');
    expect((await kernel.run('console.log(); for (;;) {}', { onOutput })).ename).toBe('Interrupted');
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

  test('a tensor shows its numbers', async () => {
    await kernel.run(
      'await nuggets.fitTopics(await nuggets.readPatents(nuggets.samplePath, { to: 1995 }), { topics: 2 });',
    );
    expect(await kernel.value("import * as tf from '@tensorflow/tfjs-core'; tf.tensor([1.5, 2])")).toContain(
      '[1.5, 2]',
    );
  });

  test.each([
    "nuggets.createFigure({ title: 'T', caption: '', source: 's', traces: data })",
    '{ data }',
    '{ data: data, layout: {} };',
  ])('%s is a figure', async (code) => {
    const { outputs } = await kernel.run(`const data = [{ type: 'histogram', x: [1] }];\n${code}`);
    expect(outputs[0].data['application/vnd.plotly.v1+json'].data).toEqual([{ type: 'histogram', x: [1] }]);
  });

  test('a table prints as a table', async () => {
    expect((await kernel.run('console.log(table({ x: [7] }))')).outputs[0].text).toBe('x\n7\n1 row × 1 column\n');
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
