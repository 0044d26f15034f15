import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { from } from 'arquero';
import { extractPhrases, profileCompanies, readPatents, samplePath, sampleTruthPath } from '../../dist/index.js';

const quiet = { onNotice() {} };

/** Studies rows of assignees, year, citations and phrases. */
function studyOf(rows, options = {}) {
  const patents = rows.map(([assignees, year, citations], at) => ({
    ...{ id: `P${at}`, abstract: 'Text.', year, citations },
    ...{ assignee: [assignees].flat()[0], assignees: Array.isArray(assignees) ? assignees : null },
  }));
  const phrases = rows.flatMap(([, , , lemmas], at) =>
    lemmas.split(', ').map((lemma, rank) => ({ id: `P${at}`, rank: rank + 1, lemma })),
  );
  return profileCompanies(patents, {
    ...quiet,
    phrases: from(phrases).orderby('lemma'),
    minPatents: 2,
    dropCommon: 1,
    ...options,
  });
}

const ROWS = [
  ['Alpha Inc.', 2001, 0, 'main part, fuel cell, gas tank, pump'],
  ['ALPHA INC', 2001, 1, 'main part, fuel cell, air duct'],
  ['Alpha Inc.', 2002, 4, 'main part, fuel cell, solar panel, solar panel frame'],
  [['Alpha Inc.', 'Beta Ltd', 'Alpha'], 2002, 5, 'main part, solar panel, wind turbine'],
  ['Alpha Inc.', 2003, 24, 'solar panel'],
  ['Alpha Inc.', 2003, 25, 'wind turbine'],
  ['Alpha Inc.', 2004, null, 'solar panel'],
  ['Beta Ltd', 2002, 30, 'main part, wind turbine, rotor blade'],
  [null, 2004, 0, 'wind turbine'],
];

describe('a study worked out by hand', () => {
  let study;
  beforeAll(async () => {
    study = await studyOf(ROWS, {
      segments: [
        { company: 'alpha', segment: 'Energy' },
        { company: 'Beta', segment: 'Energy' },
      ],
    });
  });
  const lists = (table, ...columns) => table.objects().map((row) => columns.map((column) => row[column]));

  test('counts a joint patent once for each company, and an unassigned one for none', () => {
    expect(lists(study, 'company', 'patents', 'firstYear', 'lastYear', 'spellings', 'segments')).toEqual([
      ['Alpha Inc.', 7, 2001, 2004, 3, ['Energy']],
      ['Beta Ltd', 2, 2002, 2002, 1, ['Energy']],
    ]);
    expect(study.about.notices.join()).toMatch(/no company: 1\..*each: 1\./);
  });

  test('compares bigrams less the commonest phrase, and leaves out a year next to a thin one', () => {
    expect(study.about.settings.commonPhrases).toEqual(['main part']);
    expect(lists(study.profiles, 'company', 'year', 'jaccard', 'similarity')).toEqual([
      ['Alpha Inc.', 2002, 1 / 5, (1 / 5 + 2 / 3) / 2],
      ['Alpha Inc.', 2003, 2 / 3, (1 / 5 + 2 / 3) / 2],
    ]);
  });

  test('lists the phrases that enter and leave', () => {
    expect(lists(study.changes(), 'year', 'change', 'phrase', 'patents')).toEqual([
      [2002, 'entering', 'solar panel', 2],
      [2002, 'entering', 'wind turbine', 1],
      [2002, 'leaving', 'air duct', 1],
      [2002, 'leaving', 'gas tank', 1],
      [2003, 'leaving', 'fuel cell', 1],
    ]);
  });

  test('puts 0, 1–4, 5–24 and 25 or more citations in zones, and unknown ones in none', () => {
    expect(study.citationZones('Alpha').array('patents')).toEqual([1, 2, 2, 1]);
    expect(study.citationZones('Energy').array('patents')).toEqual([1, 2, 2, 2]);
    expect(study.citationZones('All').array('share')).toEqual([0.25, 0.25, 0.25, 0.25]);
    expect(study.array('highCited')).toEqual([1 / 6, 1 / 2]);
  });

  test('ranks phrases by their patents', () => {
    expect(lists(study.topPhrases('Energy', { top: 3 }), 'phrase', 'patents')).toEqual([
      ['main part', 5],
      ['solar panel', 4],
      ['wind turbine', 3],
    ]);
    expect(study.topPhrases('Alpha', { words: 3 }).array('phrase')).toEqual(['solar panel frame']);
    expect(lists(study.phrasesByYear('Beta', { top: 1 }), 'year', 'share')).toEqual([[2002, 1]]);
  });

  test('sets two companies side by side', () => {
    expect(
      lists(study.compare('Alpha', 'Beta', { top: 1 }), 'side', 'phrase', 'firstPatents', 'secondPatents'),
    ).toEqual([
      ['Alpha Inc.', 'fuel cell', 3, 0],
      ['Both', 'main part', 4, 2],
      ['Beta Ltd', 'rotor blade', 0, 1],
    ]);
  });

  test('suggests a name for an unknown company', () => {
    expect(() => study.topPhrases('Alph')).toThrow('no company named "Alph". Did you mean "Alpha Inc."?');
  });

  test('gives the same with its own table of names as overrides', async () => {
    expect((await studyOf(ROWS, { names: study.names })).profiles.objects()).toEqual(study.profiles.objects());
  });

  test('follows the span and the rank limit', async () => {
    expect((await studyOf(ROWS, { span: [2002, 2003] })).profiles.array('year')).toEqual([2003]);
    expect((await studyOf(ROWS, { top: 2 })).profiles.array('jaccard')).toEqual([1 / 2, 1 / 3]);
  });
});

test.each([
  [0, /No patent has an assignee/, (study) => study.numRows()],
  [1, /No patent has a year/, (study) => study.profiles.numRows() + study.emerging.numRows()],
  [2, /citation zones are skipped/, (study) => study.citationZones().numRows()],
])('a study whose column is missing is skipped with a notice (%i)', async (column, notice, rowsOf) => {
  const study = await studyOf(ROWS.map((row) => row.with(column, null)));
  expect(study.about.notices.join()).toMatch(notice);
  expect(rowsOf(study)).toBe(0);
});

test.each([
  [{ minPatents: 0 }, 'at least 1'],
  [{ peakShare: 75 }, 'from 0 to 1'],
  [{ span: [2016, 2006] }, "span's last year"],
  [{ names: [{ name: 'Alpha', company: '' }] }, 'no "company" in row 1'],
  [{ segments: [{ company: 'Alpha' }] }, 'no "segment" column'],
  [{ phrases: [{ id: 'Other', lemma: 'fuel cell' }] }, 'No id in the table of phrases'],
  [{ phrases: [{ id: 'P1' }] }, '"lemma" or "phrase"'],
])('%j is refused', (options, message) => expect(studyOf(ROWS, options)).rejects.toThrow(message));

describe('the sample', () => {
  const { companies } = JSON.parse(readFileSync(sampleTruthPath, 'utf8'));
  let patents;
  beforeAll(async () => void (patents = await readPatents(samplePath)));

  test.each([undefined, 'paper'])('has each planted company in its category (preset: %s)', async (preset) => {
    const study = await profileCompanies(patents, { ...quiet, preset });
    expect(study.numRows()).toBe(companies.length);
    for (const { name, spellings, category, stable } of companies) {
      expect(new Set(spellings.map(study.findCompany)).size).toBe(1);
      const row = study.objects().find(({ company }) => company === study.findCompany(name));
      const stability = stable === null ? null : stable ? 'Stable' : 'Unstable';
      if (category) expect([name, row.category, row.stability]).toEqual([name, category, stability]);
    }
  });

  test('gives one study from a table of phrases and from a stream', async () => {
    const few = patents.slice(2000, 2600);
    const joined = await profileCompanies(few, { ...quiet, phrases: await extractPhrases(few, quiet) });
    expect(joined.profiles.numRows()).toBeGreaterThan(10);
    expect(joined.objects()).toEqual((await profileCompanies(few, { ...quiet, threads: 1 })).objects());
  });
});

test("a stray year bends neither a company's years nor the emerging phrases", async () => {
  const rows = Array.from({ length: 56 }, (_, at) => {
    const year = 2010 + (at % 14);
    return [`Maker ${'ABCD'[Math.floor(at / 14)]}`, year, 0, year > 2020 ? 'solid electrolyte' : 'lead plate'];
  });
  const strays = [1900, 1950].map((year) => ['Maker A', year, 0, 'solid electrolyte']);
  const [plain, study] = await Promise.all([studyOf(rows), studyOf([...rows, ...strays])]);
  expect(study.objects()[0]).toMatchObject({ company: 'Maker A', patents: 16, firstYear: 2010, lastYear: 2023 });
  expect(study.emerging.objects()).toMatchObject([{ phrase: 'solid electrolyte', firstYear: 2021, since: 2021 }]);
  expect(study.emerging.objects()).toEqual(plain.emerging.objects());
  expect(study.about.notices.join()).toContain('P56 (1900), P57 (1950)');
  expect((await studyOf([...rows, ...strays], { keepStrayYears: true })).get('firstYear', 0)).toBe(1900);
});

test('a table that has only spellings gives clean names', async () => {
  const phrases = [{ id: 'P0', phrase: 'TiO.sub.2 trans-\nducer' }];
  expect((await studyOf([['Alpha', 2001, 0, '']], { phrases })).get('topPhrases', 0)).toEqual(['tio2 transducer']);
});
