import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { JsonCutter } from '../../dist/corpus/tabular/json-values.js';
import { fileWriter, jsonLines, read, rowsOf } from './support.ts';

const file = fileWriter();
const RECORDS = [
  { id: 'a', title: 'Brace } and "quote"', year: 2001 },
  { id: 'b', abstract: 'Keys may differ', classes: ['G06F17/30'] },
];

test.each(
  Object.entries({
    lines: jsonLines(RECORDS),
    'lines with CRLF and gaps': jsonLines(RECORDS).replaceAll('\n', '\r\n\r\n'),
    "Python's NaN": jsonLines(RECORDS).replace('"year"', '"claims": NaN, "year"'),
    'an array': JSON.stringify(RECORDS),
    'an indented array': JSON.stringify(RECORDS, null, 2),
    'indented objects': RECORDS.map((record) => JSON.stringify(record, null, 2)).join('\n'),
    "a service's reply": JSON.stringify({ total: 2, data: RECORDS }, null, 1),
  }),
)('JSON as %s', async (_, text) => {
  expect(await rowsOf(file('records.json', text))).toEqual(RECORDS);
});

test('empty and null texts stay as rows, and no year is needed', async () => {
  const path = file('empty.jsonl', jsonLines([{ id: 1, title: '' }, { id: 2, title: null }, { id: 3 }]));
  expect(await rowsOf(path)).toEqual([{ id: '1' }, { id: '2' }, { id: '3' }]);
});

test('a broken line is named, even the first', async () => {
  const path = file('broken.jsonl', `{"id": "x", "tit\n${jsonLines(RECORDS)}[1]\n{"id": "cut`);
  await expect(read(path)).rejects.toThrow(/broken\.jsonl, line 1: the record is cut off/);
  const table = await read(path, { skipBad: true });
  expect(table.array('id')).toEqual(['a', 'b']);
  expect(table.summary.skipped.map(({ position }) => position)).toEqual(['line 1', 'line 4', 'line 5']);
});

test('an array that is cut off between records is refused', async () => {
  await expect(read(file('cut.json', JSON.stringify(RECORDS).slice(0, -1)))).rejects.toThrow(/the file is cut off/);
});

test.each(['{"id":1,"title":"a"}\n@\n', '[@]'])('nesting past the limit is refused: %j', async (frame) => {
  const deep = `{"id":2,"title":"b","own":${'['.repeat(300)}${']'.repeat(300)}}`;
  await expect(read(file('deep.json', frame.replace('@', deep)))).rejects.toThrow(/nested over 200 deep/);
});

test("keys that are also names in JavaScript's objects are columns like any other", async () => {
  const table = await read(file('keys.jsonl', '{"id":"constructor","title":"a","__proto__":1,"constructor":2}\n'));
  expect([table.get('id', 0), table.get('__proto___2', 0), table.get('constructor', 0)]).toEqual(['constructor', 1, 2]);
});

test('the cutter finds the same records wherever the chunks end', () => {
  const records = fc.array(fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 3 }), { maxKeys: 3 }), { maxLength: 4 });
  fc.assert(
    fc.property(records, fc.nat(2), fc.integer({ min: 1, max: 20 }), (values, indent, step) => {
      const bytes = Buffer.from(JSON.stringify(values, null, indent));
      const cutter = new JsonCutter();
      const found = [];
      let held = [];
      for (let at = 0; at < bytes.length; at += step) {
        const chunk = bytes.subarray(at, at + step);
        const { cuts, rest } = cutter.cut(chunk);
        for (const { start, end } of cuts) {
          found.push(JSON.parse(Buffer.concat([...held, chunk.subarray(start, end)]).toString()));
          held = [];
        }
        held.push(chunk.subarray(rest));
      }
      expect(JSON.stringify(found)).toBe(JSON.stringify(values));
      expect([cutter.openLine, cutter.strayLine, cutter.inArray]).toEqual([0, 0, false]);
    }),
    { seed: 1, numRuns: 200 },
  );
});
