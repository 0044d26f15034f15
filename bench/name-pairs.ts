/**
 * Pairs of assignees for judging the merging of names. `node --import=tsx bench/name-pairs.ts` prints them to be
 * labelled; the labels are in name-pairs.csv, with hashes in place of the names.
 */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { groupBy } from '../dist/collections/group-by.js';
import { createRandom, shuffle } from '../dist/compute/random.js';
import { corpusPath } from './measure.js';

/** The rules were made on the first corpora. Of the others they saw only the pairs of the first draw. */
const CORPORA = {
  tuned: ['energy-all', 'ferrofluids-all', 'ultrasound', 'software-abstracts', 'medical'],
  unseen: ['invasive-species', '2d-materials', 'synbio', 'drones-titles'],
};
/** The pairs from each band of likeness. */
const QUOTAS = { tuned: 30, unseen: 70 };
const BANDS = [0.8, 0.65, 0.5];
/** The pairs of the first seed led to changes in the rules, so those of the second judge them. */
const SEEDS = [1, 2];

export const hashOf = (name: string): string => createHash('sha256').update(name).digest('hex').slice(0, 12);

function assigneesOf(corpus: string): string[] {
  const lines = gunzipSync(readFileSync(corpusPath(corpus)))
    .toString()
    .trim()
    .split('\n');
  return lines.flatMap((line) => (JSON.parse(line) as { assignee?: string }).assignee ?? []);
}

/** Each spelling in some corpora, with its patents. */
export function countNames(corpora = Object.values(CORPORA).flat()): [string, number][] {
  return [...groupBy(corpora.flatMap(assigneesOf), (name) => name)].map(([name, { length }]) => [name, length]);
}

const lettersOf = (name: string): string =>
  ` ${name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;

/** Makes a function that finds the name most like another, by TF-IDF of letter triples, case and punctuation aside. */
function createMatcher(names: string[]): (name: string) => [other: string, cosine: number] {
  const triplesOf = (name: string): string[] => [
    ...new Set([...lettersOf(name).matchAll(/(?=(...))/g)].map((match) => match[1])),
  ];
  const users = groupBy(
    names.flatMap((name) => triplesOf(name).map((triple) => ({ name, triple }))),
    ({ triple }) => triple,
  );
  const weightOf = (triple: string): number => Math.log(names.length / users.get(triple)!.length) ** 2;
  const norms = new Map(
    names.map((name) => [name, Math.sqrt(triplesOf(name).reduce((sum, triple) => sum + weightOf(triple), 0))]),
  );
  return (name) => {
    const shared = new Map<string, number>();
    for (const triple of triplesOf(name)) {
      const weight = weightOf(triple);
      for (const user of users.get(triple)!) shared.set(user.name, (shared.get(user.name) ?? 0) + weight);
    }
    let best: [string, number] = ['', 0];
    for (const [other, sum] of shared) {
      const cosine = sum / norms.get(name)! / norms.get(other)!;
      if (cosine > best[1] && lettersOf(other) !== lettersOf(name)) best = [other, cosine];
    }
    return best;
  };
}

/** Random names, each with the name most like it in any corpus. No rule of the product takes part. */
function drawPairs(): string[][] {
  const nearest = createMatcher(countNames().map(([name]) => name));
  const pairs = new Map<string, string[]>();
  const draws = SEEDS.flatMap((seed) => {
    const random = createRandom(seed);
    return (['tuned', 'unseen'] as const).map((set) => ({ seed, set, random }));
  });
  for (const { seed, set, random } of draws) {
    const names = countNames(CORPORA[set]).map(([name]) => name);
    shuffle(names, random);
    const wanted = BANDS.map(() => QUOTAS[set]);
    for (const name of names) {
      if (wanted.every((left) => left === 0)) break;
      const [other, cosine] = nearest(name);
      const band = BANDS.findIndex((least) => cosine >= least);
      const both = [name, other].sort().join('\n');
      if (!wanted[band] || pairs.has(both)) continue;
      wanted[band]--;
      pairs.set(both, [`${seed}`, set, name, other]);
    }
  }
  return [...pairs.values()];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [draw, set, ...names] of drawPairs()) console.log([draw, set, ...names.map(hashOf), ...names].join('\t'));
}
