import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeEach, expect, test } from '@jest/globals';
import { addNotebooks } from '../../dist/jupyter/lab.js';
import { startRun } from '../../dist/run/run.js';
import { OutputFolder } from '../../dist/store/output-folder.js';
import { scratchFolder } from '../support/helpers.ts';

const scratch = scratchFolder();
const run = startRun({ onNotice() {} });
let path;
beforeEach(() => void (path = mkdtempSync(join(scratch, 'out-'))));

const edit = (name, text) => writeFileSync(join(path, name), text);
const contents = () =>
  Object.fromEntries(
    readdirSync(path)
      .filter((name) => name !== '.nuggets-files.json')
      .map((name) => [name, readFileSync(join(path, name), 'utf8')]),
  );

async function write(text, { writer = 'tests', meanwhile = () => {}, findUnlisted } = {}) {
  const folder = await OutputFolder.open(path, { writer, removesEarlier: true, findUnlisted });
  return folder.fill(run, async () => {
    const name = await folder.add('a.csv', (staged) => writeFile(staged, text));
    meanwhile();
    return name;
  });
}

test('our own file is replaced, every edit stays, and the usual name is taken again once it is free', async () => {
  await write('1');
  await write('2');
  expect(contents()).toEqual({ 'a.csv': '2' });
  edit('a.csv', 'mine');
  await write('3');
  await write('4');
  expect(contents()).toEqual({ 'a.csv': 'mine', 'a.new.csv': '4' });
  edit('a.new.csv', 'mine too');
  await write('5');
  expect(contents()).toEqual({ 'a.csv': 'mine', 'a.new.csv': 'mine too', 'a.new-2.csv': '5' });
  rmSync(join(path, 'a.csv'));
  await write('6');
  expect(contents()).toEqual({ 'a.csv': '6', 'a.new.csv': 'mine too' });
});

test.each([
  ['file', () => edit('a.csv', 'mine')],
  ['folder', () => mkdirSync(join(path, 'a.csv'))],
  ['broken link', () => symlinkSync(join(path, 'absent'), join(path, 'a.csv'))],
  ["other writer's file", () => write('theirs', { writer: 'other' })],
  ['file whose list is damaged', () => write('1').then(() => edit('.nuggets-files.json', '{'))],
])('a %s of the same name stays', async (_, prepare) => {
  await prepare();
  expect(await write('new')).toBe('a.new.csv');
});

test('an edit made during the run stays', async () => {
  await expect(write('1', { meanwhile: () => edit('a.csv', 'mine') })).rejects.toThrow(/changed during the run/);
  expect(contents()).toEqual({ 'a.csv': 'mine' });
});

test("a notebook with the user's work stays, and an untouched copy of an earlier release is renewed", async () => {
  await addNotebooks(path, run);
  const current = contents();
  const [first, second] = Object.keys(current);
  edit(first, 'my work');
  edit(second, 'an earlier release');
  await (await OutputFolder.open(path, { writer: 'notebooks' })).claim(second);
  await addNotebooks(path, run);
  expect(contents()).toEqual({ ...current, [first]: 'my work' });
});

test('a file that was moved away and linked back is not written through', async () => {
  await write('1');
  renameSync(join(path, 'a.csv'), join(path, 'archived.csv'));
  symlinkSync(join(path, 'archived.csv'), join(path, 'a.csv'));
  await write('2');
  expect(contents()).toEqual({ 'a.csv': '1', 'archived.csv': '1', 'a.new.csv': '2' });
});

test('an edit whose time was lost with a copy of an unlisted folder is backed up, once', async () => {
  edit('a.csv', 'edited, then checked out');
  for (const text of ['1', '2']) await write(text, { findUnlisted: async () => ['a.csv'] });
  const backups = readdirSync(path).filter((name) => name.startsWith('.earlier-'));
  expect(backups.map((name) => readFileSync(join(path, name, 'a.csv'), 'utf8'))).toEqual(['edited, then checked out']);
  expect(readFileSync(join(path, 'a.csv'), 'utf8')).toBe('2');
});
