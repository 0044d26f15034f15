import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { findBrowser } from '../../dist/figures/browser.js';
import { createFigure, forPrint, huTable1, plotHighlights, saveFigure } from '../../dist/index.js';
import { scratchFolder, testWith } from '../support/helpers.ts';

const folder = scratchFolder();
const figure = createFigure({
  title: 'A heading',
  caption: 'A caption.',
  source: 'a test',
  traces: ['one', 'two'].map((name) => ({ type: 'scattergl', name, x: [1, 2], y: [3, 4] })),
  layout: {
    height: 300,
    updatemenus: [{ active: 1, buttons: [{ label: 'Unpicked' }, { label: 'Picked' }] }],
    sliders: [{ currentvalue: { prefix: 'k = ' }, steps: [{ label: '5' }, { label: '6' }] }],
  },
});

test('the print form has no heading or controls, and leaves the figure as it was', () => {
  const before = structuredClone(figure);
  const { layout, data, caption } = forPrint(figure, 'double');
  expect([layout.title, layout.updatemenus, layout.sliders, layout.legend]).toEqual(Array(4).fill(undefined));
  expect([layout.width, layout.height, data[0].type, caption]).toEqual([900, 300, 'scatter', figure.caption]);
  expect(forPrint(figure, 'single').layout).toMatchObject({ width: 438, legend: { orientation: 'h' } });
  expect(forPrint(forPrint(figure, 'single'), 'double').layout.margin.t).toBe(layout.margin.t);
  expect(figure).toEqual(before);
});

test("text is laid out again for a column, and keeps the user's changes", () => {
  const wide = plotHighlights(
    [{ id: 'a', abstract: 'A rotor blade turns. '.repeat(20) }],
    [{ id: 'a', rank: 1, phrase: 'rotor blade' }],
  );
  wide.layout.paper_bgcolor = 'ivory';
  const { layout } = forPrint(wide, 'single');
  expect(layout.annotations.length).toBeGreaterThan(wide.layout.annotations.length);
  expect(layout.paper_bgcolor).toBe('ivory');
});

testWith('Chromium', findBrowser())(
  'a picture tells the state of its controls, and for print has a size on paper',
  async () => {
    const saved = async (name, options) => (
      await saveFigure(figure, join(folder, name), options),
      readFileSync(join(folder, name))
    );
    const usual = String(await saved('usual.svg'));
    expect(usual).toMatch(/Picked; k = 5/);
    expect(usual).toMatch(/A heading/);
    expect(usual).not.toMatch(/updatemenu-|slider-/);
    const print = String(await saved('print.svg', { print: 'single' }));
    expect(print).toMatch(/^<svg[^>]* width="89mm"/);
    expect(print).not.toMatch(/A heading|A caption|<image/);
    expect((await saved('print.png', { print: 127, dpi: 300 })).readUInt32BE(16)).toBe(1500);
  },
);

test('what cannot be saved so is refused', async () => {
  const path = join(folder, 'refused.pdf');
  await expect(saveFigure(figure, path, { print: 'triple' })).rejects.toThrow(/`print` must be "single"/);
  await expect(saveFigure(figure, path, { print: 3.5 })).rejects.toThrow(/millimetres/);
  await expect(saveFigure(figure, path, { dpi: 300 })).rejects.toThrow(/`dpi` is for a \.png/);
  await expect(saveFigure(huTable1(), path)).rejects.toThrow(/Table 1 is a table.*writeTable/);
});
