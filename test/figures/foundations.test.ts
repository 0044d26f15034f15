import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, jest, test } from '@jest/globals';
import { table } from 'arquero';
import { findBrowser, launchBrowser } from '../../dist/figures/browser.js';
import { label, wrapLines } from '../../dist/figures/text.js';
import * as nuggets from '../../dist/index.js';
import { createFigure, DISPLAY, saveFigure, saveFigureFormats, show } from '../../dist/index.js';
import { scratchFolder, testWith } from '../support/helpers.ts';

const folder = scratchFolder();
const names = ['</script><b>bold</b>', 'R&amp;D', '$x^2$', '%{y}', '007'];
const figure = createFigure({
  title: '<i>Title</i>',
  caption: 'Five bars.',
  source: { about: { settings: { data: 'a & b.csv' } } },
  traces: [{ type: 'bar', x: names.map((name) => label(name)), y: Float32Array.of(1, 2, 3, 4, 5) }],
});

function printed(value, options) {
  const log = jest.spyOn(console, 'log').mockImplementation(() => {});
  show(value, options);
  const text = log.mock.calls.join('\n');
  log.mockRestore();
  return text;
}

test('lines break at spaces, and inside a word only when it is too long', () => {
  expect(wrapLines(' one two\nthree abcdefghij', 7)).toEqual(['one two', 'three', 'abcdefg', 'hij']);
  expect(label('😀'.repeat(9), { width: 3, most: 5 })).toBe('😀😀😀<br>😀…');
});

test('outside a notebook a table is printed with its size, after its own filter and order', () => {
  const rows = table({ id: ['a', 'b', 'c', 'd'], score: [0.123456, null, 20, -1] }).filter((row) => row.id !== 'd');
  expect(printed(rows.orderby('score'), { rows: 2 })).toBe(
    'id   score\nb\na   0.1235\n3 rows × 2 columns, the first 2 shown',
  );
});

test('an object says how it is shown', () => {
  expect(printed({ [DISPLAY]: () => ['A model', [{ topic: 1 }]] })).toBe('A model\ntopic\n    1\n1 row × 1 column');
});

test('an unknown format is refused', async () => {
  await expect(saveFigure(figure, join(folder, 'a.gif'))).rejects.toThrow('html, svg, png, pdf');
});

test('without a browser the page is written alone, with a notice', async () => {
  const environment = jest.replaceProperty(process, 'env', { NUGGETS_CHROMIUM: join(folder, 'none') });
  const onNotice = jest.fn();
  const paths = await saveFigureFormats(figure, join(folder, 'plain'), { onNotice }).finally(environment.restore);
  expect(paths).toEqual([join(folder, 'plain.html')]);
  expect(onNotice).toHaveBeenCalledWith(
    expect.stringContaining('Chromium'),
    expect.objectContaining({ code: 'no-browser' }),
  );
});

testWith('Chromium', findBrowser())(
  "every format is written, and the page shows users' text as text, offline",
  async () => {
    const [html, svg, png, pdf] = await saveFigureFormats(figure, join(folder, 'bars'));
    expect(readFileSync(svg, 'utf8')).toMatch(/^<svg[^]*Five bars\. Data: a &amp; b\.csv\./);
    expect(readFileSync(png).readUInt32BE(16)).toBe(1800);
    expect(readFileSync(pdf, 'latin1').match(/^%PDF|\/Type \/Page\b/g)).toEqual(['%PDF', '/Type /Page']);
    const browser = await launchBrowser();
    try {
      const page = await browser.newPage({ offline: true });
      await page.goto(pathToFileURL(html).href);
      expect(await page.locator('.gtitle').textContent()).toBe('<i>Title</i>');
      expect(await page.locator('.xtick text').allTextContents()).toEqual(names);
    } finally {
      await browser.close();
    }
  },
);

testWith('Chromium', Boolean(findBrowser()))('text that XML cannot hold is drawn as spaces', async () => {
  const odd = 'Acme\u0001\u000b\ud83d\uffffCorp';
  const parts = { title: odd, caption: odd, source: odd, traces: [{ type: 'bar', name: odd, x: [odd], y: [1] }] };
  const [, svg, png] = await saveFigureFormats(createFigure(parts), join(folder, 'odd'));
  expect(readFileSync(svg, 'utf8')).toContain('Acme    Corp');
  expect(readFileSync(png).subarray(1, 4).toString()).toBe('PNG');
});

test("a side file of the user's stays", async () => {
  writeFileSync(join(folder, 'own.html'), 'mine');
  const [page] = await saveFigureFormats(figure, join(folder, 'own'), { onNotice() {} });
  expect([page, readFileSync(join(folder, 'own.html'), 'utf8')]).toEqual([join(folder, 'own.new.html'), 'mine']);
});

test('every plot refuses an option that it lacks, before it looks at its data', () => {
  const plots = Object.entries(nuggets).filter(([name]) => name.startsWith('plot'));
  expect(plots.length).toBeGreaterThan(10);
  for (const [name, plot] of plots) {
    const data = Array(plot.length).fill(null);
    expect(() => plot(...data, { titel: 'A' })).toThrow(new RegExp(`${name} has no option "titel".*title`));
    expect(() => plot(...data, { width: -1 })).toThrow(/width/);
  }
});
