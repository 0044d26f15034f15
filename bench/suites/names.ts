import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy } from '../../dist/collections/group-by.js';
import { indices } from '../../dist/collections/indices.js';
import { createRandom, shuffle } from '../../dist/compute/random.js';
import { mergeNames } from '../../dist/names/company-names.js';
import { offerMerges } from '../../dist/names/offers.js';
import { measurePeer, root, scratchPath, timeCall, type Row } from '../measure.js';
import { countNames, hashOf } from '../name-pairs.js';

type Counts = [string, number][];

/** Model-labelled. Sisters are two firms of one group that differ only in legal form, such as an AG and a Corp. */
interface Pair {
  draw: string;
  set: string;
  names: string[];
  label: 'same' | 'sister' | 'different';
}

function readPairs(counts: Counts): Pair[] {
  const byHash = new Map(counts.map(([name]) => [hashOf(name), name]));
  const lines = readFileSync(join(root, 'bench/name-pairs.csv'), 'utf8').trim().split('\n').slice(1);
  return lines.map((line) => {
    const [draw, set, first, second, label] = line.split(',');
    return { draw, set, names: [byHash.get(first)!, byHash.get(second)!], label } as Pair;
  });
}

/** Sisters count neither for nor against, and are told apart. */
function judge(pairs: Pair[], merged: boolean[]): { precision: number; recall: number; text: string } {
  const count = (label: string): number => pairs.filter((pair, at) => merged[at] && pair.label === label).length;
  const [right, wrong, same] = [
    count('same'),
    count('different'),
    pairs.filter(({ label }) => label === 'same').length,
  ];
  const [precision, recall] = [right / (right + wrong), right / same];
  const text =
    `precision ${precision.toFixed(3)} (${right} of ${right + wrong}), recall ${recall.toFixed(3)} (of ${same}), ` +
    `${count('sister')} sisters merged`;
  return { precision, recall, text };
}

/** The peer's scorer and threshold are chosen on the very pairs that judge it. */
function judgePeer(pairs: Pair[], scores: [string, number[]][]): string {
  const tried = scores.flatMap(([scorer, values]) =>
    [...new Set(values)].map((least) => ({
      setting: `${scorer} ≥ ${least.toFixed(1)}`,
      ...judge(
        pairs,
        values.map((value) => value >= least),
      ),
    })),
  );
  type Trial = (typeof tried)[number];
  const best = (worth: (trial: Trial) => number): string => {
    const { setting, text } = tried.reduce((a, b) => (worth(b) > worth(a) ? b : a));
    return `(${setting}) ${text}`;
  };
  const balanced = best(({ precision, recall }) => (precision * recall) / (precision + recall) || 0);
  const careful = best(({ precision, recall }) => Math.min(precision, 0.99) * 1000 + recall);
  return `Peer at its best F1 ${balanced}; nearest to 99% precision ${careful}`;
}

function mergeAndOffer(counts: Counts): void {
  const companies = groupBy(mergeNames({ counts, overrides: [] }), ({ company }) => company);
  offerMerges([...companies.values()].map(([{ words, patents }]) => ({ words, patents, years: null })));
}

/** Synthetic names: the first word of one real name, a made-up syllable, and the rest of another. */
function manyNames(counts: Counts, size: number): Counts {
  const random = createRandom(1);
  const starts = counts.map(([name]) => name.split(' ')[0]);
  const syllables = [...'bdgklmnrst'].flatMap((first) => [...'aeiou'].map((second) => first + second));
  const names = new Map<string, number>();
  for (let round = 0; names.size < size; round++) {
    shuffle(starts, random);
    counts.forEach(([name, patents], at) =>
      names.set(name.replace(/^\S+/, starts[at] + syllables[round % syllables.length]), patents),
    );
  }
  return [...names].slice(0, size);
}

/** Merged names against labelled pairs, beside cleanco with RapidFuzz, and the time for many names. */
export default async function* namesSuite(): AsyncGenerator<Row> {
  const counts = countNames();
  const pairs = readPairs(counts);
  const seconds = await timeCall(() => mergeAndOffer(counts));
  const rows = groupBy(mergeNames({ counts, overrides: [] }), ({ name }) => name);
  const ownersOf = (name: string): string => String([...new Set(rows.get(name)!.map(({ company }) => company))].sort());

  const file = scratchPath('names.json');
  writeFileSync(file, JSON.stringify({ names: counts.map(([name]) => name), pairs: pairs.map(({ names }) => names) }));
  const { stdout } = measurePeer('python', [join(root, 'bench/peers/cleanco_names.py'), file]);
  const peer = JSON.parse(stdout) as { scores: Record<string, number[]>; seconds: number };

  for (const [draw, set] of [
    ['2', 'all'],
    ['2', 'unseen'],
    ['1', 'all'],
  ]) {
    const kept = indices(pairs.length).filter((at) => pairs[at].draw === draw && [pairs[at].set, 'all'].includes(set));
    const some = kept.map((at) => pairs[at]);
    const ours = judge(
      some,
      some.map(({ names }) => ownersOf(names[0]) === ownersOf(names[1])),
    );
    const scores = Object.entries(peer.scores).map(([scorer, values]): [string, number[]] => [
      scorer,
      kept.map((at) => values[at]),
    ]);
    yield {
      feature: 'Company names',
      input: `${counts.length} real names; draw ${draw}, ${set}: ${some.length} pairs`,
      via: 'API',
      seconds,
      peer: 'cleanco, RapidFuzz',
      peerSeconds: peer.seconds,
      note: `Ours ${ours.text}. ${judgePeer(some, scores)}`,
    };
  }
  for (const size of [50_000, 500_000]) {
    const names = manyNames(counts, size);
    yield {
      feature: 'Company names',
      input: `${size} synthetic names`,
      via: 'API',
      seconds: await timeCall(() => mergeAndOffer(names)),
    };
  }
}
