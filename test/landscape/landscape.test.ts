import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { capitaliser } from '../../dist/areas/capitals.js';
import { readRows } from '../../dist/corpus/read-rows.js';
import { createRandom, shuffle } from '../../dist/compute/random.js';
import {
  findCorePatents,
  fitTopics,
  loadModel,
  mapLandscape,
  plotLandscape,
  saveModel,
  writeTable,
} from '../../dist/index.js';
import { nuggets, scratchFolder } from '../support/helpers.ts';

const folder = scratchFolder();
const quiet = { onNotice() {} };

/** Each subject has two kinds, and words of its own. Every patent also speaks of the "marine vessel". */
const SUBJECTS = {
  'fuel cell': {
    kinds: ['polymer membrane', 'ceramic electrolyte'],
    words: 'hydrogen anode cathode catalyst oxygen stack platinum reformer',
  },
  'wind turbine': {
    kinds: ['rotor blade', 'floating tower'],
    words: 'nacelle gearbox gust spar yaw pitch airfoil mast',
  },
  'GPS receiver': {
    kinds: ['patch antenna', 'orbit almanac'],
    words: 'satellite latitude beacon compass clock ephemeris waypoint chart',
  },
  'ballast pump': {
    kinds: ['mesh strainer', 'ozone injector'],
    words: 'impeller seawater tank larva bilge pipe sediment plankton',
  },
};
const NAMES = Object.keys(SUBJECTS);
const OWNERS = ['Acme Inc', 'Borealis Ltd', 'Cobalt GmbH', 'Dunmore Corp'];
const syllables = (random) =>
  [0, 0, 0].map(() => 'bdgklmnrtz'[Math.floor(10 * random())] + 'aeiou'[Math.floor(5 * random())]).join('');

/** Synthetic patents over 12 years. Fuel cells come in late, and take the place of wind turbines. */
function plant(count = 480, kindCount = 2) {
  const random = createRandom(7);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const noise = Array.from({ length: 300 }, () => syllables(random));
  return Array.from({ length: count }, (_, at) => {
    const time = at / count;
    const subject = at % 2 ? (random() < time ? 0 : 1) : 2 + ((at >> 1) % 2);
    const { kinds, words } = SUBJECTS[NAMES[subject]];
    const kind = pick(kinds.slice(0, kindCount));
    const parts = [
      kind,
      'marine vessel',
      kind,
      ...[0, 0, 0, 0].map(() => pick(words.split(' '))),
      ...[0, 0, 0, 0, 0, 0].map(() => pick(noise)),
    ];
    return {
      id: `P${at}`,
      title: `Improved ${NAMES[subject]} for the ${pick(noise)}`,
      abstract: `The ${NAMES[subject]} has a ${shuffle(parts, random).join(' and a ')}.`,
      year: 2000 + Math.floor(12 * time),
      assignee: OWNERS[random() < 0.7 ? subject : Math.floor(4 * random())],
      citations: Math.floor(30 * random() ** 3),
      subject: NAMES[subject],
      planted: kind,
    };
  });
}

const planted = plant();
const patents = planted.map(({ subject: _, ...patent }) => patent);
const landscape = await mapLandscape(patents, { ...quiet, areas: 4, subareas: 8 });
const areaOf = (label, from = landscape) =>
  from
    .areas()
    .objects()
    .find((area) => area.label === label);

describe('on planted subjects', () => {
  test('every patent is in the area that has its subject for a label, and nearly all in the subarea of their kind', () => {
    expect(landscape.array('id')).toEqual(planted.map(({ id }) => id));
    expect(landscape.array('label')).toEqual(planted.map(({ subject }) => subject));
    const right = landscape.array('sublabel').filter((label, at) => label === planted[at].planted);
    expect(right.length).toBeGreaterThan(0.95 * planted.length);
  });

  test('unasked, it finds as many areas as there are', async () => {
    const own = await mapLandscape(plant(480, 1), quiet);
    expect(own.areas().array('label').toSorted()).toEqual(NAMES.toSorted());
    const fewer = plant(480, 1).filter(({ subject }) => subject !== 'fuel cell');
    expect((await mapLandscape(fewer, quiet)).areas().numRows()).toBe(3);
  });

  test('an area that holds several subjects is named after two of them', async () => {
    const mixed = await mapLandscape(
      patents.map((patent) => ({ ...patent, abstract: patent.abstract.replace('marine vessel', 'part') })),
      { ...quiet, areas: 1 },
    );
    const [{ label, name }] = mixed.areas().objects();
    const [{ text }] = plotLandscape(mixed.filter(({ year }) => year > 2003)).layout.annotations;
    expect(text.replaceAll('<br>', ' ')).toBe(name);
    expect(new Set(name.split(', ').filter((phrase) => NAMES.includes(phrase))).size).toBe(2);
    expect(name.startsWith(label)).toBe(true);
    expect(areaOf('fuel cell').name).toBe('fuel cell');
  });

  test('a label of one word gets a longer phrase beside it', async () => {
    const own = await mapLandscape(patents, { ...quiet, areas: 4, addStopWords: ['turbine'] });
    expect(areaOf('wind', own).name).toMatch(/^wind, (?:rotor blade|floating tower)$/);
  });

  test('an area has its course, its leading company, and typical patents of its own', () => {
    expect(NAMES.map((name) => areaOf(name).course)).toEqual(['rising', 'falling', 'steady', 'steady']);
    NAMES.forEach((name, at) => {
      const { companies, companyInventions, typical, inventions } = areaOf(name);
      const own = planted.filter(({ subject }) => subject === name);
      expect([companies[0], companyInventions[0], inventions]).toEqual([
        OWNERS[at],
        own.filter(({ assignee }) => assignee === OWNERS[at]).length,
        own.length,
      ]);
      expect(own.filter(({ id }) => typical.includes(id))).toHaveLength(5);
    });
  });

  test("an area's core patents are its first in the core list", async () => {
    const ids = (await findCorePatents(patents, quiet)).array('id');
    const isOf = (name) => (id) => planted[Number(id.slice(1))].subject === name;
    for (const name of NAMES) expect(areaOf(name).core).toEqual(ids.filter(isOf(name)).slice(0, 5));
  });

  test('the courses count each year as the patents do', () => {
    for (const { label, year, count, volume } of landscape.courses().objects()) {
      const ofYear = planted.filter((patent) => patent.year === year);
      expect([count, volume]).toEqual([ofYear.filter(({ subject }) => subject === label).length, ofYear.length]);
    }
    expect(landscape.courses().numRows()).toBe(4 * 12);
  });

  test('the result depends neither on the order of the rows nor on the threads, and its settings give it again', async () => {
    const again = await mapLandscape(patents.toReversed(), { ...landscape.about.settings, ...quiet, threads: 1 });
    expect(again.objects().toReversed()).toEqual(landscape.objects());
  });

  test('topics are named by the same phrases, and keep their names when saved', async () => {
    const model = await fitTopics(patents, { ...quiet, topics: 4 });
    const labels = model.summary().array('label');
    expect(labels.map((label) => label.split(', ')[0]).toSorted()).toEqual(NAMES.toSorted());
    const path = join(folder, 'model.nuggets');
    await saveModel(model, path);
    expect((await loadModel(path)).summary().array('label')).toEqual(labels);
  });
});

describe('labels and stop words of your own', () => {
  const withLabels = (labels) => mapLandscape(patents, { ...quiet, areas: 4, subareas: 8, labels });

  test('rename by number or label, and merge what gets one label', async () => {
    const edited = await withLabels([
      { area: areaOf('fuel cell').area, label: 'Power' },
      { area: 'Wind Turbine', label: 'Power' },
      { area: 'patch antenna', label: 'Aerials' },
    ]);
    expect(edited.areas().array('label').toSorted()).toEqual(['GPS receiver', 'Power', 'ballast pump']);
    expect(areaOf('Power', edited)).toMatchObject({ inventions: 240, share: 0.5, course: 'steady' });
    expect(areaOf('Power', edited).phrases).toEqual(expect.arrayContaining(['fuel cell', 'wind turbine']));
    expect(areaOf('ballast pump', edited).area).toBe(areaOf('ballast pump').area);
    expect(edited.subareas().array('label')).toContain('Aerials');
    expect(edited.array('x')).toEqual(landscape.array('x'));
  });

  test('the table of areas, passed back unedited, changes nothing', async () => {
    expect((await withLabels(landscape.areas())).areas().objects()).toEqual(landscape.areas().objects());
  });

  test.each(['csv', 'xlsx'])(
    'a table with merged areas, saved as %s and passed back, merges them again',
    async (kind) => {
      const merged = (await withLabels([2, 4, 3].map((area) => ({ area, label: 'Rest' })))).areas();
      expect(merged.select('area', 'merged').objects()).toEqual([
        { area: 2, merged: [3, 4] },
        { area: 1, merged: [] },
      ]);
      const path = join(folder, `merged.${kind}`);
      await writeTable(merged, path);
      const again = await withLabels(await readRows(path, ['area', 'label']));
      expect(again.areas().objects()).toEqual(merged.objects());
      expect((await withLabels(again.about.settings.labels)).areas().objects()).toEqual(merged.objects());
    },
  );

  test('an edited name renames too, and the table of another division is refused', async () => {
    const rows = landscape.areas().objects();
    const edited = await withLabels(
      rows.map((row) => (row.label === 'fuel cell' ? { ...row, name: undefined, NAME: 'Cells' } : row)),
    );
    expect(areaOf('Cells', edited).area).toBe(areaOf('fuel cell').area);
    await expect(mapLandscape(patents.slice(40), { ...quiet, areas: 4, labels: rows })).rejects.toThrow(
      'not the table of areas for these data',
    );
  });

  test('an undivided area gives its subarea its new label, unless it is merged', async () => {
    const labels = NAMES.slice(0, 3).map((area, at) => ({ area, label: at < 2 ? 'Power' : 'Navigation' }));
    const own = await mapLandscape(patents, { ...quiet, areas: 4, subareas: 4, labels });
    expect(own.subareas().array('label').toSorted()).toEqual(['Navigation', 'ballast pump', ...NAMES.slice(0, 2)]);
  });

  test('an unknown area and two labels for one are refused', async () => {
    await expect(withLabels([{ area: 'fuel cel', label: 'x' }])).rejects.toThrow(
      /"fuel cel", which is no area.*fuel cell/,
    );
    await expect(
      withLabels([
        { area: 1, label: 'x' },
        { area: 1, label: 'y' },
      ]),
    ).rejects.toThrow('two labels');
  });

  test('an added stop phrase is in no name, and the built-in ones still go', async () => {
    const areas = (await mapLandscape(patents, { ...quiet, areas: 4, addStopWords: ['fuel cells'] })).areas();
    const names = areas.objects().flatMap(({ label, phrases }) => [label, ...phrases]);
    expect(names).toContain('wind turbine');
    expect(names.join('; ')).not.toMatch(/fuel|\b(?:the|and)\b/);
  });

  test('the command reads both from files', () => {
    const [data, labels, stop, out] = ['data.json', 'labels.csv', 'stop.txt', 'out.jsonl'].map((name) =>
      join(folder, name),
    );
    writeFileSync(data, JSON.stringify(patents));
    writeFileSync(labels, 'Area;Label\r\nfuel cell;Cells\r\n');
    writeFileSync(stop, 'turbine\n');
    const { status, stderr } = nuggets([
      'landscape',
      data,
      '--areas',
      '4',
      '--labels',
      labels,
      '--add-stopwords',
      stop,
      '--table',
      'areas',
      '--out',
      out,
    ]);
    expect([status, status && stderr]).toEqual([0, 0]);
    expect(
      readFileSync(out, 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).label)
        .toSorted(),
    ).toEqual(['Cells', 'GPS receiver', 'ballast pump', 'wind']);
  });
});

describe('on poor files', () => {
  test('records of one invention count once and share a point, and a patent without words keeps its row', async () => {
    const more = [...patents, { ...patents[0], id: 'COPY', year: 2003 }, { id: 'EMPTY', abstract: '-', year: 2003 }];
    const own = await mapLandscape(more, { ...quiet, areas: 4 });
    const [first, copy, empty] = [0, 480, 481].map((row) => own.object(row));
    expect(copy).toMatchObject({ id: 'COPY', invention: 'P0', area: first.area, x: first.x, y: first.y });
    expect(empty).toMatchObject({ id: 'EMPTY', area: null, label: null, x: null });
    expect(areaOf(first.label, own)).toMatchObject({ inventions: 120, patents: 121 });
    expect(own.about.noticeData).toContainEqual({ code: 'patents-without-area', option: null, values: { count: 1 } });
  });

  test('text alone gives areas, without courses or core patents', async () => {
    const own = await mapLandscape(
      patents.map(({ id, abstract }) => ({ id, abstract })),
      { ...quiet, areas: 4 },
    );
    expect(areaOf('GPS receiver', own)).toMatchObject({ inventions: 120, course: 'unknown', core: [], companies: [] });
    expect(own.courses().numRows()).toBe(0);
  });

  test('each domain has its own areas, numbered on', async () => {
    const own = await mapLandscape(
      patents.map((patent, at) => ({ ...patent, domain: at % 2 ? 'power' : 'ships' })),
      { ...quiet, areas: 2 },
    );
    expect(own.areas().array('area')).toEqual([1, 2, 3, 4]);
    expect(own.array('label')).toEqual(planted.map(({ subject }) => subject));
  });

  test('a domain too small for the number that all are given gets its own, with a notice', async () => {
    const split = patents.map((patent, at) => ({ ...patent, domain: ['lone', 'pair', 'pair'][at] ?? 'main' }));
    const own = await mapLandscape(split, { ...quiet, areas: 4, subareas: 8 });
    expect(own.areas().array('domain')).toEqual(['main', 'main', 'main', 'main', 'pair']);
    expect(own.about.noticeData.filter(({ code }) => code === 'domains-divided-otherwise')).toMatchObject([
      { values: { parts: 'areas', domains: ['lone', 'pair'] } },
      { values: { parts: 'subareas', domains: ['lone', 'pair'] } },
    ]);
    await expect(mapLandscape(split, { ...quiet, areas: { pair: 4 } })).rejects.toThrow('only 2 inventions');
    await expect(mapLandscape(split.slice(0, 6), { ...quiet, areas: 4 })).rejects.toThrow('no domain can be');
  });

  test('the formalities that open descriptions name no area', async () => {
    const formality = 'Government funding. The government sponsor gave government funding.';
    const full = patents.map((patent, at) => ({
      ...patent,
      description: `${at % 5 < 2 ? formality : ''} ${patent.abstract}`,
    }));
    const own = await mapLandscape(full, { ...quiet, areas: 4, subareas: 12 });
    const names = [own.areas(), own.subareas()].flatMap((table) => [...table.array('name'), ...table.array('phrases')]);
    expect(names.join()).not.toMatch(/government|funding|sponsor/);
    const bare = full.map(({ id, description }) => ({ id, description }));
    expect((await mapLandscape(bare, { ...quiet, areas: 4 })).areas().array('label')).toContain('wind turbine');
  });

  test('stop words that are kept stay out of names', async () => {
    const texts = patents.map(({ id, abstract }) => ({ id, abstract: abstract.replaceAll(/\bThe\b|\ba\b/g, 'an') }));
    const areas = (await mapLandscape(texts, { ...quiet, areas: 4, stopWords: [] })).areas();
    expect([...areas.array('name'), ...areas.array('phrases')].join()).not.toMatch(/\ban\b/);
  });

  test('any number of areas that the inventions can fill is given, each with its own label', async () => {
    for (const [count, areas] of [
      [2, 1],
      [2, 2],
      [9, 9],
      [30, 17],
      [120, 40],
    ]) {
      const own = await mapLandscape(patents.slice(0, count), { ...quiet, areas });
      expect(new Set(own.areas().array('label')).size).toBe(areas);
      expect(own.objects().every(({ x, y }) => Number.isFinite(x) && Number.isFinite(y))).toBe(true);
    }
  });

  test('what cannot be divided so is refused', async () => {
    await expect(mapLandscape(patents.slice(0, 5), { ...quiet, areas: 6 })).rejects.toThrow('only 5 inventions');
    await expect(mapLandscape(patents, { ...quiet, areas: 4, subareas: 3 })).rejects.toThrow('has 4 areas');
    await expect(mapLandscape(patents.slice(0, 1), quiet)).rejects.toThrow('two or more inventions');
  });
});

test('abbreviations are written as titles write them, unless their source has lost all capitals', () => {
  const write = (...titles) => {
    const phrase = 'rfid tofu led';
    return capitaliser(
      titles.map((title) => ({ title })),
      [phrase],
    )(phrase);
  };
  expect(write('An RFiD tag', 'Wire led out', 'TOFU PRESS')).toBe('RFiD tofu led');
  expect(write('Rfid Tag', 'Led lamp with rfid')).toBe('RFID tofu LED');
});
