import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Spill } from '../../dist/corpus/pipeline/spill.js';
import { fileWriter, jsonLines, read, rowsOf, tsv, zip } from './support.ts';

const file = fileWriter();

describe('PatentsView', () => {
  const tables = {
    g_patent: [
      ['patent_id', 'patent_type', 'patent_date', 'patent_title', 'wipo_kind', 'num_claims', 'withdrawn'],
      ['668832', 'utility', '1901-02-26', 'Churn', 'A', 1, 0],
      ['7000001', 'utility', '2006-02-14', 'Pump', 'B2', 2, 0],
      ['D668832', 'design', '2012-10-09', 'Lamp', 'S1', 1, 0],
    ],
    g_patent_abstract: [
      ['patent_id', 'patent_abstract'],
      ['9999999', 'Elsewhere'],
      ['7000001', 'A "dry"\npump'],
    ],
    g_claims_2006: [
      ['patent_id', 'claim_sequence', 'claim_text'],
      ['7000001', 10, '11. Last.'],
      ['7000001', 2, '3. First.'],
    ],
    g_assignee_disambiguated: [
      [
        ...['patent_id', 'assignee_sequence', 'disambig_assignee_organization'],
        ...['disambig_assignee_individual_name_first', 'disambig_assignee_individual_name_last'],
      ],
      ['7000001', 1, '', 'Given', 'Family'],
      ['7000001', 0, 'Acme', '', ''],
    ],
    g_cpc_current: [
      ['patent_id', 'cpc_sequence', 'cpc_group'],
      ['7000001', 1, 'H02K7/14'],
      ['7000001', 0, 'F04C2/344'],
    ],
    g_uspc_at_issue: [
      ['patent_id', 'uspc_sequence', 'uspc_subclass_id'],
      ['7000001', 0, '418/1'],
    ],
    g_application: [
      ['application_id', 'patent_id', 'filing_date', 'series_code'],
      ['10000001', '7000001', '2003-04-05', '10'],
    ],
    g_us_patent_citation: [
      ['patent_id', 'citation_sequence', 'citation_patent_id', 'citation_date', 'wipo_kind'],
      ['7000001', 0, '668832', '1901-02-00', 'A'],
      ['D668832', 0, '668832', '1901-02-00', 'A'],
      ['7000001', 1, '668832', '1901-02-00', 'A'],
      ['9999999', 0, '7000001', '2006-02-01', 'B2'],
    ],
  };
  for (const [name, rows] of Object.entries(tables)) file(`view/${name}.tsv.zip`, zip({ [`${name}.tsv`]: tsv(rows) }));

  test('tables given together are joined, and citations stay unknown unless asked for', async () => {
    expect(await rowsOf(file('view'))).toEqual([
      { id: 'US668832', kind: 'A', title: 'Churn', year: 1901, date: '1901-02-26' },
      {
        ...{ id: 'US7000001', kind: 'B2', title: 'Pump', abstract: 'A "dry"\npump', claims: '3. First.\n11. Last.' },
        ...{ application: '10000001', filingDate: '2003-04-05', references: ['US668832'] },
        ...{ year: 2006, date: '2006-02-14', assignee: 'Acme', assignees: ['Acme', 'Given Family'] },
        classes: ['F04C2/344', 'H02K7/14', '418/1'],
      },
      { id: 'USD668832', kind: 'S1', title: 'Lamp', references: ['US668832'], year: 2012, date: '2012-10-09' },
    ]);
  });

  test('filters and domains see the joined values', async () => {
    const options = { yearOf: 'filing', from: 2003, to: 2003, words: ['dry'], domains: 'uspc', minDomainSize: 1 };
    expect(await rowsOf(file('view'), options)).toMatchObject([{ id: 'US7000001', year: 2003, domain: '418' }]);
  });

  test('each citing patent counts once, and a design is not the patent of its number', async () => {
    const table = await read(file('view'), { countCitations: true });
    expect(table.array('citations')).toEqual([2, 1, 0]);
    expect(table.about.settings.citingYears).toEqual([2006, 2012]);
    expect(table.about.notices.join()).toMatch(/3 citing patents \(published 2006–2012; 1 of unknown year\)/);
  });

  test('of the tables of details, only the abstracts can stand alone', async () => {
    expect((await read(file('view/g_patent_abstract.tsv.zip'))).array('id')).toEqual(['US9999999', 'US7000001']);
    await expect(read(file('view/g_cpc_current.tsv.zip'))).rejects.toThrow(/Give it together with the patents/);
  });
});

test('citations are counted before any filter, across spellings of a number', async () => {
  const records = [
    { id: 'US 7,123,456 B2', title: 'Cited', year: 2006 },
    { id: '8000001', title: 'T', year: 2011, references: ['07123456', '7123456'] },
    { id: '8000002', title: 'T', year: 2012, references: ['US7123456B2', 'D7123456'] },
  ];
  const paths = ['one', 'same'].map((name) => file(`${name}.jsonl`, jsonLines(records)));
  expect(await rowsOf(paths, { countCitations: true, to: 2006 })).toMatchObject([{ title: 'Cited', citations: 2 }]);
  const bare = file('bare.jsonl', jsonLines(records.slice(0, 1)));
  await expect(read(bare, { countCitations: true })).rejects.toThrow(/no file lists the patents that each one cites/);
});

test("a table of the user's own adds its columns, and may not contradict the patents", async () => {
  const patents = file('patents.csv', 'id,title,citations\nP1,A,\nP2,B,4\n');
  expect(await rowsOf([patents, file('counts.csv', 'id,citations,note\nP1,3,seen\n')])).toEqual([
    { id: 'P1', title: 'A', citations: 3, note: 'seen' },
    { id: 'P2', title: 'B', citations: 4 },
  ]);
  await expect(read([patents, file('other.csv', 'id,citations\nP2,5\n')])).rejects.toThrow(/second value of citations/);
  await expect(read([patents, file('apart.csv', 'id,gist,citations\nP9,T,5\n')])).rejects.toThrow(/no text column/);
});

test('fee events give the maintenance of patents however their numbers are typed', async () => {
  const events = [
    ['7000001', '20100101', 'M1551'],
    ['7000002', '20100101', 'EXP.'],
    ['7000003', '20100101', 'M1551'],
  ];
  const lines = events.map(
    ([id, day, code]) => `${id.padStart(13, '0')} 10000001 N 20030405 20060214 ${day} ${code.padEnd(5)}\r\n`,
  );
  const fees = file('fees.zip', zip({ 'MaintFeeEvents_20240101.txt': lines.join(''), 'layout.pdf': '%PDF-1.4' }));
  const patents = file('mine.csv', 'id,title,year\n"US 7,000,001 B2",A,2003\n07000002,B,2006\nD7000003,C,\n');
  expect(await rowsOf([fees, patents])).toEqual([
    { id: 'US 7,000,001 B2', title: 'A', year: 2003, filingDate: '2003-04-05', maintenance: 'paid-4' },
    { id: '07000002', title: 'B', year: 2006, date: '2006-02-14', filingDate: '2003-04-05', maintenance: 'lapsed-4' },
    { id: 'D7000003', title: 'C' },
  ]);
});

test('what spills to disk comes back by bin and in order', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(3), fc.string()), { maxLength: 40 }), fc.nat(10), (items, room) => {
      const spill = new Spill(room);
      for (const [bin, text] of items) spill.add(bin, [text], 1);
      for (const bin of [2, 0, 3, 1]) {
        expect(spill.items(bin).map(([text]) => text)).toEqual(
          items.filter(([at]) => at === bin).map(([, text]) => text),
        );
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});

describe('your own table of details', () => {
  const citationsOf = async (patents, details) =>
    (await read([file('own/patents.csv', patents), file('own/details.csv', details)])).array('citations');

  test('joins an application and its grant by kind', async () => {
    const patents = 'id,kind,title\nEP1000001,A1,Pump\nEP1000001,B1,Pump\nUSD668832,S1,Lamp';
    expect(await citationsOf(patents, 'id,kind,citations\nEP1000001,A1,5\nEP1000001,B1,2')).toEqual([5, 2, null]);
    expect(await citationsOf(patents, 'id,citations\nEP1000001B1,2\nUSD668832B1,7')).toEqual([null, 2, 7]);
  });

  test('joins numbers that a data frame wrote with ".0"', async () => {
    expect(await citationsOf('id,title\n7123456.0,Pump', 'id,citations\nUS7123456B2,3')).toEqual([3]);
  });

  test('keeps 1-11 apart from 11-1', async () => {
    expect(await citationsOf('id,title\n1-11,Pump\n11-1,Lamp', 'id,citations\n1-11,4')).toEqual([4, null]);
  });
});
