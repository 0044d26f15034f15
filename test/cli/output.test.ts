import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { alignedChunks } from '../../dist/cli/aligned.js';
import { collect } from '../../dist/compute/tasks.js';
import { readPatents } from '../../dist/corpus/index.js';
import { writeTable } from '../../dist/store/index.js';
import { partsOf } from '../../dist/store/tables/parts.js';
import { nuggets, scratchFolder } from '../support/helpers';

const folder = scratchFolder();
const quiet = { onNotice() {} };
const input = join(folder, 'input.csv');
writeFileSync(input, 'id,title,year\n007,=1+1,2001\n');

test('a terminal gets aligned columns that fit it, without control characters', async () => {
  const rows = [
    { id: 'US1', title: `\x1b[2J${'long '.repeat(20)}`, score: 0.123456 },
    { id: 'US22', title: '電池', score: -12.5 },
  ];
  expect((await collect(alignedChunks(partsOf(rows), 36))).join('').split('\n')).toEqual([
    'id    title                    score',
    'US1    [2Jlong long long …    0.1235',
    'US22  電池                  -12.5000',
    '',
  ]);
  expect((await collect(alignedChunks(partsOf(rows), 24))).join('')).toMatch(/^id +title\n[^]*No room for: score\./);
});

test('a pipe gets CSV, or the format asked for', () => {
  expect(nuggets(['convert', input]).stdout).toMatch(/^id,.*\n007,.*'=1\+1,/);
  expect(JSON.parse(nuggets(['convert', input, '--format', 'jsonl']).stdout)).toMatchObject({
    title: '=1+1',
    year: 2001,
  });
});

test('neither the command nor the API writes over what it read', async () => {
  expect(nuggets(['convert', folder, '--out', input])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/written over/),
  });
  await expect(writeTable(await readPatents(input, quiet), input)).rejects.toThrow(/written over/);
  expect(readFileSync(input, 'utf8')).toContain('007,=1+1');
});

test.each(['csv', 'tsv', 'jsonl', 'parquet', 'xlsx'])(
  'a patent table written as %s reads back the same',
  async (format) => {
    const source = join(folder, `${format}-source.jsonl`);
    await writeTable(
      [
        {
          id: '007',
          title: '=SUM(A1)',
          abstract: '-5 "C",\nµ',
          date: '2001-02-03',
          assignees: ['@A; B', 'C, Inc.'],
          citations: 0,
        },
        {
          id: '+8',
          title: "'=quoted",
          abstract: "'plain'",
          date: '2002-03-04',
          assignees: ['-D'],
          classes: ['2/52', 'G06F17/30'],
        },
      ],
      source,
    );
    const patents = await readPatents(source, quiet);
    expect(patents.array('title')).toEqual(['=SUM(A1)', "'=quoted"]);
    await writeTable(patents, join(folder, `again.${format}`));
    expect((await readPatents(join(folder, `again.${format}`), quiet)).objects()).toEqual(patents.objects());
  },
);
