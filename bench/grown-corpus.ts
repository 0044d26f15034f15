/** Synthetic corpora of any size, spliced from a real one, with a vocabulary that keeps growing. */
import { existsSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { createRandom } from '../dist/compute/random.js';
import { readPatents } from '../dist/index.js';
import { corpusPath, scratchPath } from './measure.js';

interface Text {
  title: string | null;
  abstract: string | null;
  description: string | null;
}

const PARENTS = 3;
const SLICES = 9;
const CHARACTERS_PER_COINAGE = 400;
const COINAGES = 2e7;
const FIRST_YEAR = 1976;
const YEARS = 31;

/** Random slices of the parents' texts, as long as one of them, among coined words of Zipf's distribution. */
function splice(parents: string[], random: () => number): string {
  let text = '';
  for (let slice = 0; slice < SLICES; slice++) {
    const parent = parents[slice % PARENTS];
    const length = parent.length / SLICES;
    const from = parent.lastIndexOf(' ', random() * (parent.length - length)) + 1;
    text += parent.slice(from, parent.indexOf(' ', from + length) + 1 || undefined);
    for (let due = length / CHARACTERS_PER_COINAGE; due > random(); due--) {
      text += ` qz${Math.floor(COINAGES ** random()).toString(36)} `;
    }
  }
  return text;
}

function* lines(real: Text[], size: number, domains: number): Generator<string> {
  const random = createRandom(1);
  let chunk = '';
  for (let at = 0; at < size; at++) {
    const parents = Array.from({ length: PARENTS }, () => real[Math.floor(random() * real.length)]);
    const [abstract, description] = (['abstract', 'description'] as const).map((field) =>
      splice(
        parents.map((parent) => parent[field] ?? ''),
        random,
      ),
    );
    const date = new Date(Date.UTC(FIRST_YEAR, 0, 1 + 365 * YEARS * Math.sqrt(random()))).toISOString().slice(0, 10);
    // Domains differ in size, as classes do. Citations and fees are random: they only give the metrics work to do.
    const domain = `domain ${Math.floor(domains * random() ** 1.5) + 1}`;
    const outcomes = {
      citations: Math.floor(60 ** random()) - 1,
      maintenance: random() < 0.3 ? 'lapsed-4' : 'paid-12',
    };
    chunk += `${JSON.stringify({ id: `SYN-${at}`, title: parents[0].title, abstract, description, date, domain, ...outcomes })}\n`;
    if (chunk.length < 2 ** 20 && at < size - 1) continue;
    yield chunk;
    chunk = '';
  }
}

/** The path of a JSON Lines file of `size` patents grown from a real corpus. It is written once. */
export async function grownCorpus(name: string, size: number, domains = 1): Promise<string> {
  const path = scratchPath(`${name}-grown-${size}-${domains}.jsonl`);
  if (existsSync(path)) return path;
  await writeFile(`${path}.partial`, lines((await readPatents(corpusPath(name))).objects() as Text[], size, domains));
  await rename(`${path}.partial`, path);
  return path;
}
