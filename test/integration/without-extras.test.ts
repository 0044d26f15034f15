import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { scratchFolder } from '../support/helpers.ts';
import { installBare } from './bare-install.ts';

const folder = scratchFolder();
const { node, nuggets } = installBare(folder);

test('without Chromium, Danfo or native TensorFlow, a notebook says so and goes on', () => {
  const { status, stderr } = nuggets('run', '05', 'out.ipynb');
  expect(status === 0 || stderr).toBe(true);
  const outputs = JSON.parse(readFileSync(join(folder, 'out.ipynb'), 'utf8')).cells.flatMap(
    ({ outputs = [] }) => outputs,
  );
  const text = outputs.flatMap(({ data }) => data?.['text/plain'] ?? []).join('\n');
  expect(text).toMatch(/Chromium[^]*aheadOfTopics +0\.\d+[^]*danfojs-node is not installed/);
  const figure = outputs.find(({ data }) => data?.['application/vnd.plotly.v1+json']);
  expect(Object.keys(figure.data)).not.toContain('image/png');
});

test('tensors run on WebAssembly, and a figure is saved as HTML alone', () => {
  const script = `
    import * as nuggets from 'patent-nuggets';
    console.log((await nuggets.loadTensors()).getBackend());
    const figure = nuggets.huFigure1(nuggets.measuredResults('paper'));
    await nuggets.saveFigureFormats(figure, 'figures/one', { print: 'single' });
    await nuggets.saveFigure(figure, 'one.pdf').catch(({ name, message }) => console.log(name, message));`;
  expect(node('--input-type=module', '--eval', script).stdout).toMatch(/^wasm\nInputError .*Chromium/);
  expect(readdirSync(join(folder, 'figures')).filter((name) => name.startsWith('one'))).toEqual(['one.html']);
  expect(existsSync(join(folder, 'one.pdf'))).toBe(false);
});

test('a sentence model says what to install', () => {
  const script = `
    import { findSimilar } from 'patent-nuggets';
    process.env.XDG_CACHE_HOME = 'cache';
    const options = { text: 'fan', embeddings: 'Xenova/all-MiniLM-L6-v2' };
    await findSimilar([{ id: 'A', text: 'A fan.' }], options).catch(({ name, message }) => console.log(name, message));`;
  expect(node('--input-type=module', '--eval', script).stdout).toMatch(
    /^InputError .*is not installed.*npm install @huggingface\/transformers/,
  );
});
