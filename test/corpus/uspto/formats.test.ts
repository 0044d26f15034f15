import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { collect } from '../../../dist/compute/tasks.js';
import { apsTask } from '../../../dist/corpus/uspto/aps-documents.js';
import { cutRuns } from '../../../dist/corpus/uspto/runs.js';
import { toSymbol, toUspc } from '../../../dist/corpus/uspto/values.js';
import { xmlTask } from '../../../dist/corpus/uspto/xml-documents.js';
import { sharedData, testWithData } from '../../support/helpers';
import { feeEvent, grantAps, grantSgml, grantXml, inChunks, readText } from './synthetic';

const parse = (task, marker, text) =>
  task.run({ bytes: Buffer.from(text), marker, endsFile: true, needsReferences: true });
const parseXml = (text) => parse(xmlTask, '<?xml ', text);

describe('XML', () => {
  test('a grant gives every field, matched by its parent', async () => {
    expect((await readText(grantXml())).records).toEqual([
      {
        position: 1,
        id: 'US9000001',
        kind: 'B2',
        title: 'NOx trap',
        abstract: 'A valve.',
        claims: '1. A trap comprising: a bed.\n2. The trap of claim 1, heated.',
        description: 'FIELD\nSee FIG. 1. left right',
        date: '2015-04-07',
        filingDate: '2012-02-29',
        priorityDate: '2011-03-01',
        application: 'US13000001',
        assignees: ['Alpha & Beta', 'Person Two'],
        uspc: ['60/286'],
        ipc: null,
        cpc: ['F01N3/08'],
        references: ['USD668832', 'WO1996025012'],
      },
    ]);
  });

  test('entities decode once', () => {
    const abstract = '&amp;lt; &lt;b&gt; &mgr;&OHgr;&#x2014;&deg; <![CDATA[&amp;]]>';
    expect(parseXml(grantXml({ abstract })).items[0].abstract).toBe('&lt; <b> μΩ—° &amp;');
  });

  test('what a DOCTYPE declares is neither loaded nor expanded', () => {
    const doctype = `<!-- it's here --><!ENTITY file SYSTEM "${import.meta.url}"><!ENTITY twice "<p>&file;&file;</p>">`;
    const { items, notices } = parseXml(grantXml({ doctype, abstract: '&file; &twice;' }));
    expect(items[0].abstract).toBe('&file; &twice;');
    expect(notices).toEqual(['unknown-entities']);
  });

  test('positions run on across tasks, other roots and a cut-off document, on any number of threads', async () => {
    const documents = Array.from({ length: 300 }, (_, at) =>
      grantXml({ number: `${9e6 + at}`, abstract: 'é '.repeat(3000) }),
    );
    documents[1] = '<?xml version="1.0"?>\n<sequence-cwu><p>acgt</p></sequence-cwu>\n';
    documents[249] = documents[249].slice(0, 900);
    const read = await readText(documents.join(''), { threads: 2 });
    expect(read.rejected).toEqual(['250: the document is cut off']);
    expect(read.records).toHaveLength(298);
    expect(read.records.at(-1)).toMatchObject({ position: 300, id: 'US9000299' });
    expect(await readText(documents.join(''), { threads: 1 })).toEqual(read);
  });

  test('a document cut anywhere is reported', () => {
    const whole = grantXml().trimEnd();
    for (let length = 1; length < whole.length; length += length < 150 ? 1 : 7) {
      const { items, problems } = parseXml(whole + whole.slice(0, length));
      expect([length, items.length <= 1, problems.length]).toEqual([length, true, 1]);
    }
  });

  test('deep nesting and an impossible date are refused', () => {
    expect(parseXml(grantXml({ abstract: '<b>'.repeat(1e5) })).problems[0].cause).toMatch(/nest deeper/);
    expect(parseXml(grantXml().replace('20150407', '20150229')).problems[0].cause).toMatch(/US9000001.*"20150229"/);
  });

  test('any escaped text reads back, whatever inline markup parts it', () => {
    const pieces = fc.array(fc.string({ unit: fc.constantFrom(...'a<>&;# \n\u00a0°"é😀', 'amp', '?xml') }));
    const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&#60;');
    const property = fc.property(pieces, (texts) => {
      const { items } = parseXml(grantXml({ abstract: texts.map((text) => `<i>${escape(text)}</i>`).join('') }));
      expect(items[0].abstract ?? '').toBe(texts.join('').replace(/\s+/g, ' ').trim());
    });
    fc.assert(property, { seed: 1 });
  });

  test('the SGML of 2001 has no XML declaration and leaves empty elements open', async () => {
    const { format, records, rejected } = await readText(grantSgml + grantSgml);
    expect([format, records.length, rejected]).toEqual(['uspto-st32', 2, []]);
    expect(records[1]).toMatchObject({
      id: 'USRE37001',
      title: 'H2O at 5 μm',
      claims: '1. A jet of water.',
      references: ['US5000001'],
    });
  });
});

describe('APS', () => {
  test.each(['\n', '\r\n'])('a week gives every field', async (lineEnd) => {
    const { records } = await readText(`HHHHHT APS1\n${grantAps('D02428814')}${grantAps()}`.replaceAll('\n', lineEnd));
    expect(records[0].id).toBe('USD242881');
    expect(records[1]).toEqual({
      position: 2,
      id: 'US4000001',
      kind: null,
      title: 'Removing SO2 at 90° C.',
      abstract: 'An α-olefin bed.',
      claims: '1. A bed of lime.\n2. The bed of claim 1, when wet.',
      description: 'FIELD\nGas scrubbing.',
      date: '1977-01-04',
      filingDate: '1975-01-02',
      priorityDate: '1975-01-02',
      application: 'US05500001',
      assignees: ['Gamma Oil'],
      uspc: ['2/42.07R'],
      ipc: ['B01D53/34'],
      cpc: null,
      references: ['US3000001'],
    });
  });

  test.each(['APD', 'ABST', 'NUM  2.', 'wet.'])('a file that ends before %s is cut off', async (mark) => {
    const { records, rejected } = await readText(grantAps() + grantAps().slice(0, grantAps().indexOf(mark)));
    expect([records.length, rejected]).toEqual([1, ['2: the document is cut off']]);
  });
});

test('damage anywhere gives a record or a problem, never a crash', () => {
  const forms = fc.constantFrom(
    [xmlTask, '<?xml ', grantXml()],
    [xmlTask, '<!DOCTYPE', grantSgml],
    [apsTask, '\nPATN', grantAps()],
  );
  const property = fc.property(
    forms,
    fc.nat(),
    fc.nat(40),
    fc.string(),
    ([task, marker, text], place, removed, added) => {
      const at = place % text.length;
      const { items, problems } = parse(task, marker, text.slice(0, at) + added + text.slice(at + removed));
      expect(items.length + problems.length).toBeGreaterThan(0);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

describe('maintenance fees', () => {
  test.each([
    ['20030601 M183, 20070601 M1552', 'paid-8'],
    ['20110601 M1553', 'paid-12'],
    ['20030601 REM., 20030701 M1554', null],
    ['20040104 EXP.', 'lapsed-4'],
    ['20030601 M1551, 20080201 EXP.', 'lapsed-8'],
    ['20040104 EXP., 20050301 EXPX, 20050301 M1551', 'paid-4'],
    ['20120104 EXP., 20040104 EXP., 20050301 EXPX', 'lapsed-12'],
  ])('%s is %s', async (events, maintenance) => {
    const lines = events.split(', ').map((event) => feeEvent('6000001', ...event.split(' ')));
    const { records } = await readText(lines.join(feeEvent('RE38001', '20030601', 'ASPN')));
    expect(records[0]).toEqual({
      position: 1,
      id: 'US6000001',
      date: '2000-01-04',
      filingDate: '1998-01-05',
      maintenance,
    });
  });

  test('the older, narrower layout is read, and a cut line is named', async () => {
    const line = feeEvent('6000001', '20030601', 'M1551').slice(6);
    const { records, rejected } = await readText(line.repeat(30_000) + line.slice(0, -3));
    expect(records).toMatchObject([{ id: 'US6000001', maintenance: 'paid-4' }]);
    expect(rejected).toEqual([expect.stringMatching(/^30001: the line is cut off/)]);
  });
});

describe('runs', () => {
  const runsOf = async (text, size, limits) =>
    (await collect(cutRuns(inChunks(Buffer.from(text), size), '\nPATN', limits))).map(
      ({ bytes }) => bytes && `${bytes}`,
    );

  test('hold every byte, start at records and do not depend on the chunks', async () => {
    const texts = fc.string({
      unit: fc.constantFrom('\nPATN', '\n', 'PAT', 'x'),
      minLength: 1,
      maxLength: 60,
      size: 'max',
    });
    const property = fc.asyncProperty(texts, fc.integer({ min: 1, max: 20 }), async (text, size) => {
      const runs = await runsOf(text, size, { runBytes: 10 });
      expect(runs.join('')).toBe(text);
      expect(runs.slice(1).every((run) => run.startsWith('PATN'))).toBe(true);
      expect(runs).toEqual(await runsOf(text, 1000, { runBytes: 10 }));
    });
    await fc.assert(property, { seed: 1 });
  });

  test('drop only the record that is too long, and report it', async () => {
    const text = `PATN a\nPATN ${'x'.repeat(500)}\nPATN b`;
    expect(await runsOf(text, 7, { runBytes: 20, recordBytes: 100 })).toEqual(['PATN a\n', null, 'PATN b']);
    expect(xmlTask.run({ bytes: null }).problems[0].cause).toMatch(/limit of 256 MiB/);
  });
});

test('classes', () => {
  const uspc = {
    '  2 52': '2/52',
    16510421: '165/104.21',
    '273148 R': '273/148R',
    'D 6300': 'D6/300',
    '002052000': '2/52',
    ' 24DIG 1': '24/DIG1',
    PLT263: 'PLT/263',
  };
  expect(Object.keys(uspc).map(toUspc)).toEqual(Object.values(uspc));
  expect(['A45F  504', 'C12N001/20', '1402'].map(toSymbol)).toEqual(['A45F5/04', 'C12N1/20', null]);
});

testWithData('formats')('the real samples read as expected', async () => {
  const { samples } = JSON.parse(readFileSync(sharedData('formats/expected.json'), 'utf8'));
  const ours = Object.entries(samples).filter(([, { format }]) => format.startsWith('uspto-'));
  expect(ours).toHaveLength(12);
  for (const [name, { format, records, first }] of ours) {
    const read = await readText(readFileSync(sharedData(`formats/${name}`)));
    const { id, kind = null, date, title = null, assignees } = read.records[0];
    expect([name, read.format, read.records.length, read.rejected, read.notices]).toEqual([
      name,
      format,
      records,
      [],
      [],
    ]);
    expect(first).toMatchObject({ id, kind, title, year: Number(date.slice(0, 4)), assignee: assignees?.[0] ?? null });
  }
});
