import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { findBrowser, launchBrowser } from '../../dist/figures/browser.js';
import { plotNoveltyInfluence, plotTopicMap, plotTrends, saveFigure, TopicModel } from '../../dist/index.js';
import { placeTopics, relevanceOf } from '../../dist/topics/geometry.js';
import { scratchFolder, testWith } from '../support/helpers.ts';

const folder = scratchFolder();
const terms = ['common', '<one>', 'two', 'three'];
const weights = [
  [0.6, 0.3, 0.05, 0.05],
  [0.6, 0.02, 0.36, 0.02],
  [0.5, 0.01, 0.09, 0.4],
];
const topics = {
  name: 'all',
  terms,
  topicCount: 3,
  phi: Float32Array.from(terms.flatMap((_, term) => weights.map((topic) => topic[term]))),
  sizes: [0.5, 0.3, 0.2],
  signatures: terms.slice(1).map((term) => [{ term, probability: 0.3 }]),
};

test('three topics lie exactly their Hellinger distances apart', () => {
  const [x, y] = placeTopics(topics, 3);
  for (const [a, b] of [
    [0, 1],
    [0, 2],
    [1, 2],
  ]) {
    const overlap = terms.reduce((sum, _, term) => sum + Math.sqrt(weights[a][term] * weights[b][term]), 0);
    expect(Math.hypot(x[a] - x[b], y[a] - y[b])).toBeCloseTo(Math.sqrt(1 - overlap), 5);
  }
});

test('relevance is probability at λ = 1 and lift at λ = 0', () => {
  const top = (lambda) => relevanceOf(topics)(0, lambda, 2).map(({ term }) => term);
  expect(top(1)).toEqual(['common', '<one>']);
  expect(top(0)).toEqual(['<one>', 'common']);
});

testWith('Chromium', findBrowser())("the topic map's menu and slider work together", async () => {
  const path = join(folder, 'map.html');
  await saveFigure(plotTopicMap(new TopicModel([topics], { settings: {}, notices: [] })), path);
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ viewport: { width: 1000, height: 700 } });
    await page.goto(pathToFileURL(path).href);
    const topWordIs = (word) =>
      page.waitForFunction(
        (text) => globalThis.document.querySelector('#figure')._fullLayout.yaxis2._categories[0] === text,
        word,
      );
    await page.locator('.updatemenu-header').click();
    await page.locator('.updatemenu-dropdown-button', { hasText: '3: three' }).click();
    await topWordIs('three');
    const rail = await page.locator('.slider-rail-touch-rect').boundingBox();
    await page.mouse.click(rail.x + rail.width - 3, rail.y + 10);
    await topWordIs('common');
    expect((await page.locator('.y2tick text').allTextContents()).sort()).toEqual(terms.toSorted());
  } finally {
    await browser.close();
  }
});

test("trends show one domain's levels, with each topic's verdict", () => {
  const series = (domain, topic, levels) =>
    levels.map((level, at) => ({ domain, topic, year: 2000 + at, count: 10 * level, level, rate: level }));
  const rows = [...series('b', 1, [1, 1, 2, 3, 3]), ...series('b', 2, [1, 3, 1, 3, 1]), ...series('a', 1, [2, 2])];
  const { caption, data, layout } = plotTrends(rows.toReversed(), { domain: 'b', topics: [1, 2], dataName: 'a test' });
  expect(caption).toMatch(/Domain: b, one of 2\. Data: a test\.$/);
  expect(data[0].customdata).toEqual(['inactive', 'inactive', 'active', 'bursty', 'bursty']);
  expect(layout.annotations.map(({ text }) => /kept|jittering/.exec(text)[0])).toEqual(['kept', 'jittering']);
  expect(() => plotTrends(rows, { domain: 'c' })).toThrow('Choose from: a, b');
  expect(() => plotTrends(rows, { topics: [7] })).toThrow('no topic 7');
});

testWith('Chromium', findBrowser())("long names of panels stay apart in a small screen's notebook", async () => {
  const label = 'magnetohydrodynamic power generator, superconducting magnet';
  const rows = [1, 2, 3].flatMap((topic) =>
    [1, 3, 1, 3, 1].map((level, at) => ({ domain: 'a', topic, label, year: 2000 + at, count: level, level, rate: 1 })),
  );
  const path = join(folder, 'panels.html');
  await saveFigure(plotTrends(rows, { width: 720 }), path);
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await page.goto(pathToFileURL(path).href);
    const names = page.locator('.annotation-text', { hasText: 'magneto' });
    await names.nth(2).waitFor();
    const boxes = await Promise.all((await names.all()).map((name) => name.boundingBox()));
    for (const at of [0, 1]) expect(boxes[at].x + boxes[at].width).toBeLessThan(boxes[at + 1].x);
  } finally {
    await browser.close();
  }
});

test('a large ranking is thinned and says so, and its best patents are still marked', () => {
  const rows = Array.from({ length: 9000 }, (_, at) => ({
    id: `${at}`,
    title: '<b>',
    year: 2000,
    percentile: at / 9000,
    novelty: at,
    influence: 1,
  }));
  const { caption, data } = plotNoveltyInfluence(rows);
  expect(caption).toContain('one in 3 is drawn');
  expect(data[1].text[0]).toBe('8999 (2000)<br>&#60;b&#62;');
  expect(() => plotNoveltyInfluence([{ ...rows[0], novelty: null }])).toThrow('MGTF');
});
