import { beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { createRandom } from '../../dist/compute/random.js';
import { findBrowser, launchBrowser } from '../../dist/figures/browser.js';
import { layOutCloud } from '../../dist/figures/cloud-layout.js';
import { figurePage } from '../../dist/figures/page.js';
import {
  plotCitationZones,
  plotComparison,
  plotEmerging,
  plotHighlights,
  plotProfiles,
  plotWordClouds,
  profileCompanies,
} from '../../dist/index.js';
import { testWith } from '../support/helpers.ts';

const NAME = '<b>Alpha</b>';
const WORDS = ['mm-wave', 'lithium', '<i>', 'β-lactam', 'www', 'magnetohydrodynamic', 'cell', 'i/o', '電池'];
let study;

beforeAll(async () => {
  const random = createRandom(1);
  const word = () => WORDS[Math.floor(random() ** 2 * WORDS.length)];
  const years = [2001, 2002, 2004, 2005];
  const patents = Array.from({ length: 200 }, (_, at) => ({
    ...{ id: `P${at}`, abstract: 'Text.', year: years[at % 4] },
    ...{ assignee: at < 120 ? NAME : 'Beta', citations: at < 120 ? 0 : 30 },
  }));
  const phrases = patents.flatMap(({ id }) => [1, 2, 3].map(() => ({ id, lemma: `${word()} ${word()}` })));
  study = await profileCompanies(patents, { phrases, onNotice() {} });
});

test('a profile has a gap where a year is missing', () => {
  const [first, second] = study.profiles.array('matchedSimilarity');
  expect(plotProfiles(study, { matched: true }).data[0]).toMatchObject({
    x: [2002, 2003, 2004, 2005],
    y: [first, null, null, second],
  });
  expect(() => plotProfiles(study, { companies: ['Gamma'] })).toThrow('no profile of "Gamma"');
});

test('citation zones have a bar for each subject', () => {
  const { data, layout } = plotCitationZones(study, { subjects: ['All', 'Beta'] });
  expect(data.map(({ x }) => x)).toEqual([
    [0.6, 0],
    [0, 0],
    [0, 0],
    [0.4, 1],
  ]);
  expect(layout.yaxis.ticktext).toEqual(['All (200)', 'Beta (80)']);
});

test('names and phrases stay text', () => {
  const figures = [
    plotProfiles(study),
    plotCitationZones(study, { subjects: [NAME] }),
    plotComparison(study, NAME, 'Beta'),
    plotWordClouds(study, NAME),
  ];
  for (const { data, layout } of figures) {
    expect(JSON.stringify({ data, layout })).toContain('&#60;b&#62;Alpha');
    expect(JSON.stringify({ data, layout })).not.toMatch(/<b>Alpha|<i> /);
  }
});

test('a figure with nothing to draw says why', () => {
  expect(plotEmerging(study, { domain: 'none' }).caption).toContain('No phrase gains');
  expect(plotWordClouds(study, 'Beta', { years: [2003] }).caption).toContain('no such phrases');
});

test('a cloud is the same for a seed', () => {
  const cloud = (seed) => plotWordClouds(study, 'Beta', { seed }).data;
  expect(cloud(2)).toEqual(cloud(2));
  expect(cloud(2)).not.toEqual(cloud(3));
});

test("a cloud's boxes stay apart and inside its frame", () => {
  const phrases = fc.array(
    fc.record({ text: fc.string({ minLength: 1, maxLength: 40 }), weight: fc.integer({ min: 1, max: 50 }) }),
  );
  fc.assert(
    fc.property(phrases, (weighted) => {
      const edges = layOutCloud(weighted, { width: 280, height: 120 }, createRandom(1)).map(
        ({ x, y, width, height }) => ({
          ...{ left: x - width / 2, right: x + width / 2, top: y - height / 2, bottom: y + height / 2 },
        }),
      );
      expect(edges.length > 0).toBe(weighted.length > 0);
      expect(overlaps(edges)).toEqual([]);
      expect(
        edges.filter(({ left, right, top, bottom }) => Math.min(left, top, 280 - right, 120 - bottom) < -1e-9),
      ).toEqual([]);
    }),
    { seed: 1, numRuns: 40 },
  );
});

function overlaps(boxes) {
  const shared = (a, b, low, high) => Math.min(a[high], b[high]) - Math.max(a[low], b[low]) > 1e-9;
  return boxes.flatMap((a, at) =>
    boxes.slice(at + 1).filter((b) => shared(a, b, 'left', 'right') && shared(a, b, 'top', 'bottom')),
  );
}

testWith('Chromium', findBrowser())('no two phrases overlap as a browser draws them', async () => {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await page.setContent(figurePage(plotWordClouds(study, [NAME, 'Beta'])));
    await page.waitForSelector('.textpoint text');
    const boxes = await page.$$eval('.textpoint text', (texts) =>
      texts.map((text) => text.getBoundingClientRect().toJSON()),
    );
    expect(boxes.length).toBeGreaterThan(80);
    expect(overlaps(boxes)).toEqual([]);
  } finally {
    await browser.close();
  }
});

test('highlights mark whole phrases and rank the first of each', () => {
  const { layout } = plotHighlights(
    [{ id: 'A', abstract: 'A Fuel cell <x>, fuel cellar and fuel cells.' }],
    [{ id: 'A', rank: 1, phrase: 'Fuel cell' }],
  );
  expect(layout.annotations[1].text.replace(/<\/?span.*?>/g, '')).toBe(
    'A <b>Fuel cell</b><sup>1</sup> &#60;x&#62;, fuel cellar and <b>fuel cells</b>.',
  );
});
