import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { fromCSV } from 'arquero';
import { findBrowser } from '../../dist/figures/browser.js';
import {
  HU_EXPERIMENT,
  huExhibits,
  evaluateRanking,
  huTable1,
  huTable2,
  rankPatents,
  readPatents,
  reproduce,
  samplePath,
  writeTable,
} from '../../dist/index.js';
import { nuggets, scratchFolder } from '../support/helpers.ts';

const quiet = { onNotice: () => {} };
const folder = scratchFolder();
const file = join(folder, 'small.csv');
const out = join(folder, 'out');
const read = (name) => readFileSync(join(out, name), 'utf8');
let patents;
let manifest;

beforeAll(async () => {
  const sample = await readPatents(samplePath, { ...quiet, from: 2000, to: 2006 });
  patents = sample.objects().filter(({ domain }) => domain === 'networks');
  await writeTable(patents, file);
  const { status, stderr } = nuggets([
    'reproduce',
    file,
    '--out',
    out,
    '--papers',
    'hu',
    '--seed',
    '7',
    '--print',
    '120',
  ]);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/No domain has the 800 patents/)]);
  manifest = JSON.parse(read('manifest.json'));
});

test("Tables 1 and 2 are the paper's", () => {
  const patterns = huTable1()
    .table.array('pattern')
    .map((pattern) => pattern.replaceAll(' -> ', ''));
  expect(patterns).toEqual(['121', '131', '132', '212', '213', '232', '231', '313', '323', '312']);
  expect(
    huTable2()
      .table.objects()
      .map((row) => Object.values(row).join(' ')),
  ).toEqual([
    'BR binning no rectangular',
    'MR mmpp no rectangular',
    'MRTF mmpp yes rectangular',
    'MGTF mmpp yes gaussian',
  ]);
});

test('every exhibit is written in every format, and the manifest says how', () => {
  const pictures = findBrowser() ? ['svg', 'png', 'pdf'] : [];
  const expected = [
    ...[1, 2, 3].flatMap((number) => [`hu-table-${number}.csv`, `hu-table-${number}.tex`]),
    ...['html', ...pictures, 'csv'].map((format) => `hu-figure-1.${format}`),
  ];
  expect(manifest.exhibits.flatMap(({ files }) => files)).toEqual(expected);
  expect(readdirSync(out).sort()).toEqual([...expected, 'manifest.json', '.nuggets-files.json'].sort());
  expect(manifest).toMatchObject({
    inputs: [{ name: 'small.csv', sha256: createHash('sha256').update(readFileSync(file)).digest('hex') }],
    options: { preset: 'paper' },
    seed: 7,
    versions: { node: process.versions.node },
  });
  expect(manifest.exhibits[3].settings.cells['MGTF, σ = 10']).toMatchObject({ engine: 'gibbs', seed: 7 });
  expect(read('hu-table-3.tex')).toMatch(/\\caption\{.*Data: small\.csv\.\}/);
});

test('Table 3 has the published figures, and under them what the preset measures', async () => {
  const [published, measured] = fromCSV(read('hu-table-3.csv'))
    .objects()
    .filter(({ metric }) => metric === 'Spearman');
  expect(published).toMatchObject({ source: 'published', KeyPlayer: 0.181, COA1: 0.161, COA2: 0.284, MGTF: 0.315 });
  const ranked = await rankPatents(patents, { ...quiet, preset: 'paper', minPatents: 10, seed: 7 });
  expect(measured).toMatchObject({ source: 'measured', MGTF: (await evaluateRanking(ranked, quiet)).get('value', 0) });
});

test('without citations or fees the results are skipped, and files of an earlier run are pointed out', async () => {
  const elsewhere = join(folder, 'again');
  mkdirSync(elsewhere);
  writeFileSync(join(elsewhere, 'hu-table-3.csv'), 'old');
  const bare = patents.map(({ id, abstract, year }) => ({ id, abstract, year }));
  const { exhibits, notices, inputs } = await reproduce(bare, { ...quiet, out: elsewhere, papers: ['hu'] });
  expect(exhibits.map(({ number }) => number)).toEqual(['Table 1', 'Table 2']);
  expect(notices.join('\n')).toMatch(
    /Skipped Table 3 and Figure 1.*no patent has citations[^]*not from this run.*hu-table-3.csv/,
  );
  expect(inputs[0].sha256).toMatch(/^[0-9a-f]{64}$/);
});

test('with --print the figures are in their print form, and the manifest says so', () => {
  expect(manifest.options.print).toBe(120);
  expect(read('hu-figure-1.html')).toContain('"width":590');
});

test("a damaged input is an error, and another program's manifest is left alone", async () => {
  const damaged = join(folder, 'damaged.jsonl');
  writeFileSync(damaged, '{"id":"1","abstract":"A valve.","year":2001}\n{"id":');
  expect(nuggets(['reproduce', damaged, '--out', join(folder, 'none')]).status).toBe(1);
  expect(existsSync(join(folder, 'none/hu-table-1.csv'))).toBe(false);

  writeFileSync(join(folder, 'manifest.json'), '{"name":"my app"}');
  await reproduce(patents.slice(0, 3), { ...quiet, out: folder, papers: ['hu'] });
  expect(JSON.parse(readFileSync(join(folder, 'manifest.new.json'), 'utf8')).exhibits).toHaveLength(2);
  expect(readFileSync(join(folder, 'manifest.json'), 'utf8')).toBe('{"name":"my app"}');
});

test('in a folder of the first release, what was edited after its manifest stays and the rest is renewed', async () => {
  const options = { ...quiet, out: join(folder, 'first'), papers: ['hu'] };
  await reproduce(patents.slice(0, 3), options);
  rmSync(join(options.out, '.nuggets-files.json'));
  for (const name of ['hu-table-1.tex', 'hu-table-2.tex']) writeFileSync(join(options.out, name), 'other text');
  utimesSync(join(options.out, 'hu-table-1.tex'), 0, 0);
  utimesSync(join(options.out, 'hu-table-2.tex'), 0, Date.now() / 1000 + 60);
  const { exhibits } = await reproduce(patents.slice(0, 3), options);
  expect(exhibits.map(({ files }) => files[1])).toEqual(['hu-table-1.tex', 'hu-table-2.new.tex']);
  expect(readFileSync(join(options.out, 'hu-table-2.tex'), 'utf8')).toBe('other text');
});

test("huExhibits takes the paper's own grid, and no other", async () => {
  const few = patents.slice(0, 3);
  expect(await huExhibits(few, { ...quiet, ...HU_EXPERIMENT })).toHaveLength(2);
  await expect(huExhibits(few, { sigmas: [2] })).rejects.toThrow('no option "sigmas"');
});
