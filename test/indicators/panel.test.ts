import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { ablate, evaluateRanking, INDICATOR_NAMES, openPatents, rankPatents, readPatents } from '../../dist/index.js';
import { patents as texts } from '../contract/synthetic.ts';
import { nuggets, scratchFolder, sharedData, testWithData } from '../support/helpers.ts';
import { columnOf, noticeOf, panelOf, quiet, randomGraph } from './support.ts';

const folder = scratchFolder();
const graph = randomGraph(8, texts.length, { references: 9 });
const patents = texts
  .toSorted((a, b) => a.year - b.year)
  .map(({ year, abstract, citations }, at) => ({ ...graph[at], date: null, year, abstract, citations }));
const [first, last] = [patents[0].year, patents.at(-1).year];
const windows = { yearsBack: 2, yearsAhead: 3, reuseYears: 2, baselineYears: 3 };

let panel;
beforeAll(async () => void (panel = await panelOf(patents, windows)));

test('it has a row for each patent in their order, with plain names and one type a column', () => {
  expect(panel.array('id')).toEqual(patents.map(({ id }) => id));
  for (const name of panel.columnNames()) expect(name).toMatch(/^[a-z][a-zA-Z\d]{0,31}$/);
  for (const name of INDICATOR_NAMES) {
    const values = panel.array(name).filter((value) => value !== null);
    expect([name, values.length > 0 && values.every(Number.isFinite)]).toEqual([name, true]);
  }
});

test('the order of the rows and the threads change nothing, and its settings give it again', async () => {
  const again = await panelOf(patents.toReversed(), {
    ...JSON.parse(JSON.stringify(panel.about.settings)),
    threads: 2,
  });
  expect(again.objects().reverse()).toEqual(panel.objects());
  expect(again.about).toEqual(panel.about);
});

test("the text measures are the scorers', and are missing where a window runs past either end", async () => {
  const yearsWith = (name) => {
    const years = panel.objects().flatMap((row) => (row[name] === null ? [] : row.year));
    return [Math.min(...years) - first, last - Math.max(...years)];
  };
  expect(['kelly', 'kellyNovelty', 'kellyInfluence', 'arts', 'artsNovelty'].map(yearsWith)).toEqual([
    [2, 3],
    [2, 0],
    [0, 3],
    [3, 2],
    [3, 0],
  ]);
  for (const [method, name, options] of [
    ['Kelly', 'kelly', { yearsBack: 2, yearsAhead: 3 }],
    ['Arts', 'arts', { reuseYears: 2 }],
  ]) {
    const ranked = await rankPatents(patents, { ...quiet, method, ...options });
    expect(columnOf(panel, `${name}Raw`)).toEqual(columnOf(ranked, 'score'));
    const isWhole = ({ year, fullWindow }) => fullWindow && (method === 'Kelly' || year >= first + 3);
    const whole = ranked.objects().map((row) => [row.id, isWhole(row) ? row.score : null]);
    expect(columnOf(panel, name)).toEqual(Object.fromEntries(whole));
    expect(noticeOf(ranked, 'scores-with-cut-windows')).toEqual({ method });
    expect(noticeOf(panel, `${name}-window-cut`).count).toBeGreaterThan(0);
  }
});

test('reuse counts only within its years', async () => {
  const rows = [2000, 2001, 2002, 2003, 2004].map((year) => ({
    id: `p${year}`,
    year,
    abstract: year > 2000 ? 'diode' : 'laser',
  }));
  const reuseOf = async (reuseYears) =>
    columnOf(await panelOf(rows, { only: 'arts', reuseYears, baselineYears: 1 }), 'arts').p2001;
  expect([await reuseOf(1), await reuseOf(3), await reuseOf(4)]).toEqual([1 + 1, 1 + 3, null]);
});

test('a year that the dates cover only in part is in no whole window', async () => {
  const dated = [2000, 2001, 2002, 2003, 2004].flatMap((year) =>
    Array.from({ length: 48 }, (_, at) => ({
      id: `p${year}x${at}`,
      date: `${year}-${String(1 + (at % 12)).padStart(2, '0')}-15`,
      abstract: `laser ${['lens', 'diode', 'gear'][at % 3]}`,
    })),
  );
  const yearsOf = async (rows) => {
    const found = await panelOf(rows, { only: 'kelly', yearsBack: 1, yearsAhead: 1 });
    return [...new Set(found.objects().flatMap(({ year, kelly }) => (kelly === null ? [] : year)))];
  };
  expect(await yearsOf(dated)).toEqual([2001, 2002, 2003]);
  expect(await yearsOf(dated.filter(({ date }) => date > '2000-05' && date < '2004-09'))).toEqual([2002]);
});

test('citations are a percentile among the patents of a year, office and kind', async () => {
  const group = (prefix, kind, year, scale) =>
    Array.from({ length: 40 }, (_, at) => ({
      id: `${prefix}${year}${100 + at}`,
      kind,
      year,
      title: 'Lens',
      citations: scale * at,
    }));
  const rows = [...group('US', 'B2', 2001, 10), ...group('EP', 'A1', 2001, 1), ...group('US', 'B2', 2000, 50)];
  const found = await panelOf([...rows, { id: 'unknown', year: 2001, title: 'Lens' }], { only: 'citationPercentile' });
  expect(found.array('citationPercentile')).toEqual([
    ...rows.map((_, at) => expect.closeTo(((at % 40) + 0.5) / 40, 9)),
    null,
  ]);
});

test('what the files cannot give is empty with its cause, or refused if it was asked for', async () => {
  const lone = [{ id: 'a', abstract: 'A lens' }];
  const bare = await panelOf(lone);
  expect(bare.columnNames()).toEqual(panel.columnNames());
  expect(INDICATOR_NAMES.filter((name) => bare.get(name, 0) !== null)).toEqual([]);
  expect(bare.about.notices).toEqual([
    expect.stringMatching(/^cd5, originality, generality, mainPath are empty: no patent lists its references/),
    expect.stringMatching(/^citationPercentile is empty: there are no citation counts/),
    expect.stringMatching(/^kelly, arts are empty: no patent has a year/),
  ]);
  await expect(panelOf(lone, { only: 'cd5' })).rejects.toThrow('Cannot compute cd5: no patent lists its references.');
  await expect(panelOf(lone, { only: 'cd', yearsBack: 2 })).rejects.toThrow('`yearsBack` belongs to kelly');
});

test('the command reads a graph without text from a table of patents and one of citations', () => {
  const [nodes, edges] = ['nodes.csv', 'edges.csv'].map((name) => join(folder, name));
  writeFileSync(nodes, 'id,year,classes\nUS5000001,2000,H01M\nUS5000002,2001,G06F\nUS5000003,2002,H01M\n');
  writeFileSync(edges, 'id,references\nUS5000002,US5000001\nUS5000003,US5000001|US4000000\nUS5000003,US5000002\n');
  const { stdout, stderr } = nuggets(['indicators', nodes, edges, '--cd-years', '1', '--only', 'cd,generality']);
  expect(stdout.split('\n')).toEqual([
    'id,kind,title,year,date,domain,assignee,citations,maintenance,cd1,cd1FullWindow,generality,referenceCount,referencesInFiles,citedInFiles',
    'US5000001,,,2000,,,,,,1,1,0.5,0,0,2',
    'US5000002,,,2001,,,,,,-1,1,0,1,1,1',
    'US5000003,,,2002,,,,,,,0,,3,2,0',
    '',
  ]);
  expect(stderr).toContain('1 of 4 references (25%) lie outside the files.');
});

test('a graph whose text column is not recognised says so, and is refused by whatever needs text', async () => {
  const file = join(folder, 'gists.csv');
  writeFileSync(file, 'id,year,references,gist\nUS5000001,2000,,A lens\nUS5000002,2001,US5000001,A laser\n');
  expect(noticeOf(await readPatents(file, quiet), 'no-text-column')).toEqual({ file });
  for (const source of [openPatents(file), [{ id: 'a', year: 2000, references: ['b'], gist: 'A lens' }]]) {
    expect((await panelOf(source)).array('referenceCount')).toContain(1);
    await expect(rankPatents(source, quiet)).rejects.toThrow(/has no text column.*abstract=NAME/);
  }
  expect(nuggets(['phrases', file]).stderr).toMatch(/has no text column.*Give it together/);
});

test('a text measure that is empty throughout says how many years it needs', async () => {
  const short = await panelOf(
    patents.filter(({ year }) => year < first + 5),
    { only: 'kelly' },
  );
  expect(short.about.notices.join()).toContain('kelly is empty: its windows need 16 whole years of data. kellyRaw has');
});

test('an indicator is a rival or an outcome alike in ablate, evaluateRanking and the command', async () => {
  const options = { ...quiet, resamples: 0, outcome: 'generality' };
  const spearmanOf = (rows, method) => rows.find((row) => row.metric === 'spearman' && row.method === method).value;
  const ablated = (await ablate(patents, { ...options, methods: ['COA2'], rivals: ['mainPathWeight'] })).objects();
  const ranked = await rankPatents(patents, { ...quiet, method: 'COA2' });
  const judged = (
    await evaluateRanking(ranked, { ...options, indicators: panel, rivals: ['mainPathWeight'] })
  ).objects();
  const file = join(folder, 'patents.jsonl');
  writeFileSync(file, patents.map((patent) => JSON.stringify(patent)).join('\n'));
  const flags = '--methods COA2 --rivals mainPathWeight --outcome generality --resamples 0 --format jsonl'.split(' ');
  const printed = nuggets(['evaluate', file, ...flags])
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  for (const method of ['COA2', 'mainPathWeight']) {
    expect(spearmanOf(judged, method)).toBeCloseTo(spearmanOf(ablated, method), 9);
    expect(spearmanOf(printed, method)).toBeCloseTo(spearmanOf(ablated, method), 9);
  }
  const own = await evaluateRanking(panel, { ...options, scores: ['mainPathWeight'] });
  expect(spearmanOf(own.objects(), 'mainPathWeight')).toBeCloseTo(spearmanOf(ablated, 'mainPathWeight'), 9);
});

testWithData('corpora/ev.jsonl.gz')("ev's main path has the weight that exact counting gives", async () => {
  const ev = await panelOf(await readPatents(sharedData('corpora/ev.jsonl.gz')), { only: 'mainPath' });
  expect(ev.array('mainPath').filter(Boolean)).toHaveLength(15);
  // Counted apart, with whole numbers: 10,318 of its 56,070 paths pass through this battery case.
  expect(columnOf(ev, 'mainPathWeight')['1997254522']).toBeCloseTo(10_318 / 56_070, 9);
});

test.each([
  ['US5000001;EP1000001;US5000001', ['US5000001', 'EP1000001']],
  ['5000001|5000002', ['5000001', '5000002']],
  ['US5000001; US5000002;US5000003|US5000004;', ['US5000001', 'US5000002', 'US5000003', 'US5000004']],
  ['US5000001;N/A', ['US5000001']],
])('the cell %s lists its distinct references', async (references, expected) => {
  const file = join(folder, 'cell.csv');
  writeFileSync(file, `id,year,references\nUS6000001,2001,${references}\n`);
  expect((await readPatents(file, quiet)).get('references', 0)).toEqual(expected);
});

test('a domain without any references has no count of them', async () => {
  const rows = [
    { id: 'a', year: 2000, domain: 'listed' },
    { id: 'b', year: 2001, domain: 'listed', references: ['a'] },
    { id: 'c', year: 2001, domain: 'unlisted' },
  ];
  expect((await panelOf(rows, { only: 'cd' })).array('referenceCount')).toEqual([0, 1, null]);
});
