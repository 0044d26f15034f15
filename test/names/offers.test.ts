import { expect, test } from '@jest/globals';
import { startCompanyStudy } from '../../dist/companies/study.js';

/** Each name with the years of its patents. */
const OWNERS = {
  'Fictive Motors Corp': [2010, 2011, 2012, 2013, 2014, 2015, 2016],
  'FICTIVE MOTORS CO': [2012],
  'Fictive Corp': [2016, 2017, 2018],
  'FICTIVE CORP': [2018],
  'Northern Sample Works Inc': [2010, 2011, 2012, 2013, 2014, 2015],
  NSW: [2012],
  'Examplon Inc': [2010, 2014, 2018],
  'Exampln Inc, Partner Pump Co': [2014],
  'Mihon Electric Co': [2010, 2018],
  'Mihon Seisakusho KK': [2012],
  'Data Card Corp': [2010, 2011],
  'Card Data Corp': [2011],
  'Zeta Institute for Glaciological Studies': [2010, 2011],
  'ZETA INST FOR GLACIOLOGICAL ST': [2010],
  'Placeholder Fund II LP': [2010],
  'Placeholder Fund III LP': [2010],
  'University of Washington': [2010],
  'Hangzhou Normal University': [2010],
  'Yangzhou Normal University': [2010],
  'Washington University': [2010],
};

async function studyOf(names?) {
  const patents = Object.entries(OWNERS).flatMap(([assignee, years]) =>
    years.map((year, at) => ({ id: `${assignee} ${at}`, assignee, year })),
  );
  const study = startCompanyStudy('synthetic', { names, onNotice: () => {} });
  study.add({ patents, starts: new Array(patents.length + 1).fill(0), lemma: [] });
  return study.finish();
}
const sizesOf = (study) => Object.fromEntries(study.objects().map(({ company, patents }) => [company, patents]));
const offersOf = (study) => study.names.objects().filter(({ likely }) => likely);

test('likely merges are offered with a reason, and not made', async () => {
  const study = await studyOf();
  expect(offersOf(study).map(({ company, likely, reason }) => [company, likely, reason])).toEqual([
    ['Fictive Corp', 'Fictive Motors Corp', 'likely rename'],
    ['Card Data Corp', 'Data Card Corp', 'same words'],
    ['Exampln Inc', 'Examplon Inc', 'near spelling'],
    ['Mihon Seisakusho KK', 'Mihon Electric Co', 'likely translation'],
    ['NSW', 'Northern Sample Works Inc', 'acronym'],
    ['ZETA INST FOR GLACIOLOGICAL ST', 'Zeta Institute for Glaciological Studies', 'near spelling'],
  ]);
  expect(sizesOf(study)).toMatchObject({ 'Fictive Motors Corp': 8, 'Fictive Corp': 4 });
});

test.each([
  ['the whole table', (study) => study.names.objects()],
  ['the offers alone', offersOf],
])('passing back %s merges what is confirmed, and nothing else', async (_, rowsOf) => {
  const study = await studyOf();
  expect(sizesOf(await studyOf(rowsOf(study)))).toEqual(sizesOf(study));

  const isRight = ({ likely }) => likely === 'Fictive Motors Corp' || likely === 'Examplon Inc';
  const merged = await studyOf(rowsOf(study).map((row) => (isRight(row) ? { ...row, confirm: 'Yes' } : row)));
  const expected = { ...sizesOf(study), 'Fictive Motors Corp': 12, 'Examplon Inc': 4 };
  delete expected['Fictive Corp'];
  delete expected['Exampln Inc'];
  expect(sizesOf(merged)).toEqual(expected);
  expect(offersOf(merged)).toHaveLength(4);
  expect(sizesOf(await studyOf(merged.about.settings.names))).toEqual(expected);
});

test('a confirmation that cannot be followed is refused', async () => {
  const row = { name: 'NSW', company: 'NSW' };
  await expect(studyOf([{ ...row, likely: 'Other', confirm: 'maybe' }])).rejects.toThrow('Write yes or no');
  await expect(studyOf([{ ...row, confirm: true }])).rejects.toThrow('no company under "likely"');
});
