import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { extractPhrases, servePhrases } from '../../dist/index.js';
import { root } from '../support/helpers.ts';
import { overflowOf, quietly, testInBrowser, withBrowser } from '../report/support.ts';

const TEXT =
  'A fuel cell stack has a polymer membrane and a bipolar plate. The bipolar plate cools the fuel cell stack.';
const open = withBrowser();
let server;
beforeAll(async () => void (server = await servePhrases()));
afterAll(() => server.close());

/** Not `fetch`, which would not send a Host of the test's choosing. */
async function post(body, headers = {}) {
  const sent = request(`${server.url}phrases`, { method: 'POST', headers });
  const [response] = await once(sent.end(typeof body === 'string' ? body : JSON.stringify(body)), 'response');
  return { status: response.statusCode, ...(await json(response)) };
}

async function expectedPhrases(method, top) {
  const table = await extractPhrases([{ id: '1', abstract: TEXT }], { ...quietly, method, top });
  return table.array('phrase');
}

test('phrases have clean names, and notices name no option', async () => {
  const text = 'NOVELTY - A trans-\nducer has a TiO.sub.2 film.';
  const { phrases, notices } = await post({ text, method: 'bm25' });
  expect(phrases.map(({ name }) => name)).toEqual(['transducer', 'TiO2 film']);
  expect(phrases.map(({ start, end }) => text.slice(start, end))).toEqual(['trans-\nducer', 'TiO.sub.2 film']);
  expect(notices).toEqual(['One patent has no collection to be compared with, so rarity plays no part.']);
});

test('a phrase is marked in the singular and the plural, and an abbreviation only as one', async () => {
  const text = 'A fuel cell is connected to a CAN. The CAN links batteries, and fuel cells can charge one battery.';
  const { marks } = await post({ text });
  const marked = marks.map(({ start, end }) => text.slice(start, end));
  expect(marked).toEqual(expect.arrayContaining(['fuel cell', 'fuel cells', 'CAN', 'battery']));
  expect(marked).not.toContain('can');
  const lamps = await post({ text: 'The LEDs are cooled. Heat is led to a fin.' });
  expect(lamps.marks).toContainEqual({ start: 4, end: 8 });
  expect(lamps.marks).not.toContainEqual({ start: 29, end: 32 });
});

test('only its own page, under its own name, gets an answer', async () => {
  const { host, origin, port } = new URL(server.url);
  expect(host).toBe(`127.0.0.1:${port}`);
  const senders = [
    {},
    { origin },
    { host: `localhost:${port}` },
    { host: `example.test:${port}` },
    { origin: 'http://example.test' },
    { origin: 'null' },
  ];
  const answers = await Promise.all(senders.map((headers) => post({ text: TEXT }, headers)));
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 403, 403, 403]);
});

test.each([
  ['no JSON', 'text=a', 400, 'Send JSON'],
  ['no text', 'null', 400, 'no text'],
  ['an unknown method', { text: TEXT, method: 'constructor' }, 400, 'Choose from: default'],
  ['a list of methods', { text: TEXT, method: ['kea', 'klip'] }, 400, 'one method'],
  ['no phrases wanted', { text: TEXT, top: 0 }, 400, 'number of phrases'],
  ['too much text', { text: TEXT.repeat(10_000) }, 413, '1 MB'],
])('a request with %s is told why it fails', async (_, body, status, cause) => {
  expect(await post(body)).toEqual({ status, error: expect.stringContaining(cause) });
});

test('a port that is in use is named', async () => {
  await expect(servePhrases({ port: Number(new URL(server.url).port) })).rejects.toThrow(/port \d+: it is in use/);
});

test('the command prints its address, serves the page and stops on Ctrl+C', async () => {
  const child = spawn(process.execPath, [join(root, 'dist/cli/main.js'), 'serve']);
  const exited = once(child, 'exit');
  try {
    const [url] = await once(child.stdout, 'data');
    expect(await (await fetch(String(url))).text()).toContain('<textarea');
  } finally {
    child.kill('SIGINT');
  }
  expect(await exited).toEqual([0, null]);
});

testInBrowser('a pasted abstract is marked by every method, and pasted markup stays text', async () => {
  const { page, requests, problems } = await open(server.url, { width: 360, height: 740 });
  const methods = await page.locator('option').evaluateAll((options) => options.map(({ value }) => value));
  expect(methods).toEqual(['default', 'paper', 'kea', 'legal', 'klip', 'bm25']);
  await page.fill('[name=top]', '2');
  await page.fill('textarea', TEXT);
  for (const method of methods) {
    await page.selectOption('select', method);
    await page.press('text=Find catchphrases', 'Enter');
    await page.getByText(`by the ${method} method`).waitFor();
    const expected = await expectedPhrases(method, 2);
    expect(await page.locator('#result li > :first-child').allTextContents()).toEqual(expected);
    expect(await page.locator('mark').allTextContents()).toContain(expected.toSorted((a, b) => b.length - a.length)[0]);
  }

  const pasted = `😀 <script>window.ran = 1</script> <img src=x onerror="window.ran = 1"> &amp;\n${TEXT}`;
  await page.fill('textarea', pasted);
  await page.locator('#result .text').getByText('😀').waitFor();
  expect(await page.textContent('#result .text')).toBe(pasted);
  expect([await page.locator('img').count(), await page.evaluate('window.ran'), await overflowOf(page)]).toEqual([
    0,
    undefined,
    0,
  ]);
  await page.fill(
    'textarea',
    'Die Erfindung betrifft eine Pumpe, die mit einem Motor verbunden ist und die das Wasser fördert.',
  );
  await page.getByText('does not seem to be English').waitFor();
  expect(await page.textContent('#result')).toBe('');
  expect(new Set(requests)).toEqual(new Set([server.url, `${server.url}phrases`]));
  expect(problems).toEqual([]);
});
