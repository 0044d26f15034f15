import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { splitJointName } from '../../dist/names/joint-names.js';
import { mergeNames } from '../../dist/names/company-names.js';

/** The company of each name. Earlier names have more patents. */
function companiesOf(names, overrides = {}) {
  const rows = mergeNames({
    counts: names.map((name, at) => [name, at === 0 ? 1000 : names.length - at]),
    overrides: Object.entries(overrides).map(([name, company]) => ({ name, company })),
  });
  return names.map((name) =>
    rows
      .filter((row) => row.name === name)
      .map((row) => row.company)
      .join(' + '),
  );
}

describe('automatic merges', () => {
  test.each([
    ['Apple Inc.', 'APPLE INC', 'Apple, Inc.', 'Apple', 'apple incorporated', 'Apple Inc., Cupertino, CA (US)'],
    [
      'International Business Machines Corporation',
      'International Business Machines Corporation Armonk',
      "Int'l Business Machines Corp., Armonk, N.Y.",
    ],
    ['Samsung Electronics Co., Ltd.', 'SAMSUNG ELECTRONICS CO.,LTD', 'Samsung Electronics Co., Ltd., Suwon-si'],
    ['Siemens AG', 'Siemens Aktiengesellschaft', 'Siemens AG, München', 'Siemens, Munich (DE)'],
    ['Siemens AG', 'SIEMENS AG [DE]', 'Siemens AG (DE)'],
    ['Merck KGaA', 'Merck Patent GmbH', 'Merck KGaA, Darmstadt'],
    ['Kabushiki Kaisha Toshiba', 'Toshiba Corp', 'Toshiba K.K.'],
    ['The Procter & Gamble Company', 'Procter and Gamble Co', 'PROCTER &amp; GAMBLE'],
    ["L'Oréal S.A.", 'LOREAL', 'L’Oreal'],
    ['Behr GmbH & Co. KG', 'Behr GmbH and Co KG', 'Behr GmbH & Co. KG, 70469 Stuttgart'],
    ['Novo Nordisk A/S', 'NOVO NORDISK AS'],
    ['Level Works, Inc.', 'Level Works, Inc., Denver, CO', 'LEVEL WORKS INC A CORP OF DELAWARE', 'LevelWorks LLC'],
    ['トヨタ自動車株式会社', 'トヨタ自動車'],
    ['Microsoft Corporation', 'Microsoft Technology Licensing, LLC', 'Mircosoft Corporation', 'Microsoft Corportion'],
  ])('%s takes in its variants', (...names) => {
    expect(companiesOf(names)).toEqual(names.map(() => names[0]));
  });

  test.each([
    ['Apple Inc.', 'Applied Materials, Inc.', 'Apple Corps Ltd', 'Apple Hospitality Inc.', 'Applied Signal Inc.'],
    ['General Electric Company', 'General Motors Company', 'General Mills, Inc.', 'Genetic Electric Co'],
    ['Mitsubishi Electric Corp', 'Mitsubishi Motors Corp', 'Mitsubishi Corp'],
    ['Merck & Co., Inc.', 'Merck KGaA'],
    ['Merck & Co., Inc.', 'Merck Patent GmbH'],
    ['Sample, First (US)', 'Sample, Second (US)', 'Sample, Third, CA'],
    ['Intel Corporation', 'Intex Corporation', 'Intelsat Corporation'],
    ['University of Maryland, Baltimore', 'University of Maryland, College Park', 'University of Maryland'],
    ['Research Corporation', 'Research Corporation Technologies'],
    ['Joint Stock Company Alpha', 'Joint Stock Company Beta'],
    ['Sample, First', 'Sample, Second', 'Sample Inc.'],
    ['Thomson Licensing', 'Core Licensing'],
    ['株式会社東芝', '株式会社日立製作所', 'ガス株式会社', 'カス株式会社'],
    ['Inc.', 'Ltd.', '???', '---', 'constructor', '__proto__'],
  ])('%s stays apart from names like it', (...names) => {
    expect(companiesOf(names)).toEqual(names);
  });

  test('a comma separates whole names only', () => {
    expect(splitJointName('Alpha Motor Co, Beta Corp')).toEqual(['Alpha Motor Co', 'Beta Corp']);
    expect(splitJointName('Alpha Co., Ltd., Beta, Inc., Gamma University')).toEqual([
      'Alpha Co., Ltd.',
      'Beta, Inc.',
      'Gamma University',
    ]);
    for (const name of [
      'Alpha Company, L.P.',
      'Alpha, Beta & Co.',
      'Alpha Inc., a Delaware corporation',
      'Alpha Inc., Boston',
    ]) {
      expect(splitJointName(name)).toEqual([name]);
    }
  });

  test('every spelling gets a company, whatever the order', () => {
    const word = fc.constantFrom(
      'Alpha',
      'ALPHA',
      'Alhpaa',
      'Alphaa',
      'Inc.',
      'Co',
      ',',
      'IP',
      'The',
      '&',
      'Paris',
      '(FR)',
    );
    const name = fc.array(word, { minLength: 1, maxLength: 5 }).map((words) => words.join(' '));
    fc.assert(
      fc.property(
        fc.uniqueArray(fc.tuple(name, fc.integer({ min: 1, max: 99 })), { selector: ([name]) => name }),
        (counts) => {
          const rows = mergeNames({ counts, overrides: [] });
          expect(new Set(rows.map(({ name }) => name))).toEqual(new Set(counts.map(([name]) => name)));
          expect(mergeNames({ counts: counts.toReversed(), overrides: [] })).toEqual(rows);
        },
      ),
      { seed: 1 },
    );
  });
});

describe('overrides', () => {
  const names = ['Alpha Inc.', 'ALPHA INC', 'Alpha GmbH', 'Beta LLC', 'Beta, L.L.C.', 'Beta IP Holdings'];

  test('move a name with its variants, and name the company', () => {
    expect(companiesOf(names, { Beta: 'Alpha' })).toEqual(names.map(() => 'Alpha'));
  });

  test('take misspellings along', () => {
    expect(companiesOf(['Microsoft Corp', 'Mircosoft Corp'], { 'Microsoft Corp': 'MS' })).toEqual(['MS', 'MS']);
  });

  test('keep a name apart', () => {
    expect(companiesOf(names, { 'Alpha GmbH': 'Alpha GmbH' }).slice(0, 3)).toEqual([
      'Alpha Inc.',
      'Alpha Inc.',
      'Alpha GmbH',
    ]);
  });

  test('of every spelling give exactly what they say', () => {
    const overrides = Object.fromEntries(names.map((name, at) => [name, `Company ${at % 4}`]));
    expect(companiesOf(names, overrides)).toEqual(Object.values(overrides));
  });
});
