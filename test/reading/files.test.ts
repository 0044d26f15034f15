import { readFileSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { collect } from '../../dist/compute/tasks.js';
import { openPatents } from '../../dist/corpus/patent-files.js';
import { writeTable } from '../../dist/store/write-table.js';
import { fileWriter, jsonLines, quiet, read, rowsOf, zip } from './support.ts';

const file = fileWriter();
const csv = (id) => `id,abstract\n${id},Text of ${id}\n`;
const idsOf = async (paths, options) => (await read(paths, options)).array('id');

test('content decides the format, whatever the name', async () => {
  expect(await idsOf(file('gzip.dat', gzipSync(csv('a'))))).toEqual(['a']);
  expect(await idsOf(file('json.csv', '{"id":"b","title":"T"}'))).toEqual(['b']);
});

test('a folder is read in the order of its names, through archives, and says what it passed over', async () => {
  const folder = dirname(
    file('study/b.zip', zip({ 'x.csv': csv('b'), 'y.zip': zip({ 'z.csv.gz': gzipSync(csv('c')) }) })),
  );
  file('study/a.csv', csv('a'));
  file('study/more/d.csv', csv('d'));
  file('study/README.txt', 'Notes on the search');
  file('study/drawing.tif', Buffer.from('49492a00ff80', 'hex'));
  file('study/.hidden.csv', csv('hidden'));
  symlinkSync(folder, file('study/more/loop'));
  const table = await read([folder, file('study/a.csv')]);
  expect(table.array('id')).toEqual(['a', 'b', 'c', 'd']);
  expect(table.about.notices).toEqual([expect.stringMatching(/Passed over.*README\.txt.*drawing\.tif/)]);
  file('study/e.csv', 'name,abstract\nx,y\n');
  await expect(read(folder)).rejects.toThrow(/e\.csv has no id column/);
});

test.each(['parquet', 'xlsx'])('%s is read from inside gzip and zip', async (extension) => {
  const path = file(`in[ner].${extension}`);
  await writeTable([{ id: '01', title: 'T', date: new Date('2004-05-06') }], path);
  const bytes = readFileSync(path);
  for (const each of [path, file('t.gz', gzipSync(bytes)), file('t.zip', zip({ inner: bytes }))]) {
    expect(await rowsOf(each)).toEqual([{ id: '01', title: 'T', year: 2004, date: '2004-05-06' }]);
  }
  await expect(read(file(`cut.${extension}`, bytes.subarray(0, -20)))).rejects.toThrow(/Cannot (read|unpack) .*cut/);
});

const wrongChecksum = zip({ 'a.csv': csv('a') });
wrongChecksum[wrongChecksum.lastIndexOf('PK\x01\x02') + 16] ^= 1;

test.each([
  ['missing.csv', undefined, /Cannot read .*missing\.csv: no such file/],
  ['empty.csv', '', /empty\.csv is empty/],
  ['header.csv', 'id,title\n', /no patents in header\.csv/],
  ['no-id.csv', 'name,title\na,b\n', /no id column.*"name", "title".*`columns` id=NAME/],
  ['no-text.csv', 'id,year\na,2001\n', /no text column.*"id", "year"/],
  ['twice.csv', 'id,title,title\na,b,c\n', /two columns named "title"/],
  ['cut.csv.gz', gzipSync(csv('a')).subarray(0, -9), /Cannot unpack .*cut off/],
  ['wrong.zip', wrongChecksum, /checksum is wrong/],
  ['large.zip', zip({ 'a.csv': csv('a') }, 2 ** 31), /unpacks to over 200 times its size/],
  ['packed.gz', [1, 2, 3, 4, 5].reduce((bytes) => gzipSync(bytes), csv('a')), /packed more than 4 times/],
  ['far.xlsx', zip({ 'xl/workbook.xml': '', 'xl/worksheets/1.xml': '<c r="XFD99999"><v>1</v></c>' }), /XFD99999/],
  ['old.xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /Save it as \.xlsx or CSV/],
  ['page.html', '<html><body>Sign in</body></html>', /XML or HTML/],
])('%s gets a message that names the cause', async (name, content, message) => {
  const failure = { name: 'InputError', message: expect.stringMatching(message) };
  await expect(read(file(name, content))).rejects.toMatchObject(failure);
});

test.each([
  ['id,title\n1,"', /line 2: the row is over the limit of 64 MiB/],
  ['{"id":1,"title":"', /line 1: the record is over the limit of 64 MiB/],
])('a record that never ends is refused: %j', async (start, message) => {
  const parts = [gzipSync(start), ...Array(70).fill(gzipSync('x'.repeat(2 ** 20)))];
  await expect(read(file('endless.gz', Buffer.concat(parts)))).rejects.toThrow(message);
});

test('batches are a few megabytes, the same on every pass, and follow a file that changes', async () => {
  const records = Array.from({ length: 50 }, (_, id) => ({ id, abstract: 'word '.repeat(20_000) }));
  const source = openPatents(file('long.jsonl', jsonLines(records)), quiet);
  const shape = async () => (await collect(source.batches())).map((batch) => batch.map(({ id }) => id));
  const first = await shape();
  expect(first.map((ids) => ids.length)).toEqual([21, 21, 8]);
  expect(await shape()).toEqual(first);
  file('long.jsonl', jsonLines(records.slice(0, 1)));
  expect(await shape()).toEqual([['0']]);
});

test('reading can be cancelled', async () => {
  const controller = new AbortController();
  const reading = read(file('cancel.csv', csv('a')), { signal: controller.signal });
  controller.abort();
  await expect(reading).rejects.toMatchObject({ name: 'AbortError' });
});
