import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { toDate } from '../../dist/corpus/tabular/dates.js';
import { nuggets } from '../support/helpers.ts';
import { fileWriter, read, rowsOf } from './support.ts';

const file = fileWriter();
const DAY_MS = 86_400_000;

test('every spelling of a day gives that day', () => {
  fc.assert(
    fc.property(fc.integer({ min: 400, max: 20_000 }), (days) => {
      const date = new Date(days * DAY_MS);
      const iso = date.toISOString().slice(0, 10);
      const [year, month, day] = iso.split('-');
      const inWords = (locale, style) => date.toLocaleDateString(locale, { dateStyle: style, timeZone: 'UTC' });
      const evening = new Date(date - DAY_MS).toISOString().slice(0, 10);
      const spellings = [
        ...[iso, `${year}/${+month}/${+day}`, `${day}.${month}.${year}`, year + month + day, +(year + month + day)],
        ...[inWords('en-US', 'long'), inWords('en-GB', 'medium'), days + 25_569, date.getTime(), date],
        ...[date.toISOString(), `${iso} 23:30:00-05:00`, `${iso}T00:00:00+09:00`, `${evening}T19:00:00-05:00`],
        new Date(+year, month - 1, +day),
      ];
      expect(spellings.map((spelling) => toDate(spelling))).toEqual(spellings.map(() => iso));
      expect(toDate(`${+month}/${+day}/${year} 12:00:00 AM`, 'month-first')).toBe(iso);
      expect(toDate(`${day}-${month}-${year}`, 'day-first')).toBe(iso);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test.each(['2001-02-30', '2001-13-01', '1/2/03', 'soon', '1066-10-14', '2999-01-01'])('%s is refused', (text) => {
  expect(() => toDate(text)).toThrow();
});

const dated = (...dates) =>
  file('dates.csv', `id,title,date\n${dates.map((date, at) => `${at},T,${date}\n`).join('')}`);
const datesOf = async (path, options) => (await read(path, options)).array('date');

test('another row or an option settles whether the day comes first', async () => {
  expect(await datesOf(dated('01/02/2004', '25/02/2004'))).toEqual(['2004-02-01', '2004-02-25']);
  expect(await datesOf(dated('01/02/2004', '02/25/2004'))).toEqual(['2004-01-02', '2004-02-25']);
  expect(await datesOf(dated('01/02/2004'), { dateOrder: 'day-first' })).toEqual(['2004-02-01']);
  expect((await datesOf(dated(...Array(4000).fill('01/02/2004'), '25/02/2004')))[0]).toBe('2004-02-01');
  await expect(read(dated('01/02/2004'))).rejects.toThrow(/line 2: "01\/02\/2004".*`dateOrder`/);
  await expect(read(dated('25/02/2004', '02/25/2004'))).rejects.toThrow(/line 3/);
});

test('a year or a month alone gives the year and no day', async () => {
  expect(await rowsOf(dated('2004', 'May 2005'))).toEqual([
    { id: '0', title: 'T', year: 2004 },
    { id: '1', title: 'T', year: 2005 },
  ]);
});

test('the time zone of the machine changes nothing', () => {
  const path = dated('2004-01-01', '1 Jan 2004', '37987');
  for (const TZ of ['Pacific/Kiritimati', 'America/Los_Angeles']) {
    const { stdout } = nuggets(['convert', path], { env: { ...process.env, TZ } });
    expect(stdout.match(/,2004,2004-01-01,/g)).toHaveLength(3);
  }
});

test('the year is that of the chosen event', async () => {
  const path = file(
    'events.csv',
    'id,title,Grant Date,Filing Date,Priority Date\n1,T,2005-01-04,2002-03-04,2001-05-06\n2,T,2006-01-03,2003-07-08,\n',
  );
  expect(await datesOf(path)).toEqual(['2005-01-04', '2006-01-03']);
  expect(await datesOf(path, { yearOf: 'filing' })).toEqual(['2002-03-04', '2003-07-08']);
  expect((await read(path, { yearOf: 'priority' })).array('year')).toEqual([2001, 2003]);
  await expect(read(dated('2004-01-01'), { yearOf: 'filing' })).rejects.toThrow(/has no filing dates/);
});

test('a table with only filing dates uses them and says so', async () => {
  const table = await read(file('filed.csv', 'id,title,Filing Date\n1,T,2002-03-04\n'));
  expect(table.array('year')).toEqual([2002]);
  expect(table.about.notices.join()).toMatch(/years are those of filing/);
});
