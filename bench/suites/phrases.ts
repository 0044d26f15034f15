/** From a file to ranked phrases, beside spaCy's noun chunks and YAKE. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import {
  createPhraseExtractor,
  evaluateKeyphrases,
  extractPhrases,
  openPatents,
  readPatents,
} from '../../dist/index.js';
import { matchKeys, stemsOf } from '../../dist/evaluation/phrase-keys.js';
import { corpusPath, measureCommand, measurePeer, root, scratchPath, timeCall, type Row } from '../measure.js';

const SPACY = join(root, 'bench/peers/spacy_chunks.py');
const YAKE = join(root, 'bench/peers/yake_phrases.py');
const quiet = { onNotice(): void {}, threads: 2 };

const linesOf = (path: string): string[] => gunzipSync(readFileSync(path)).toString().trim().split('\n');

function firstPatents(path: string, count: number): string {
  const subset = scratchPath(`phrases-${count}.jsonl.gz`);
  writeFileSync(subset, gzipSync(linesOf(path).slice(0, count).join('\n')));
  return subset;
}

const command = (path: string, ...flags: string[]): ReturnType<typeof measureCommand> =>
  measureCommand(['phrases', path, '--threads', '2', '--out', scratchPath('phrases.csv'), ...flags], 3);

async function* besideSpacy(path: string, input: string): AsyncGenerator<Row> {
  const common = { input, peer: 'spaCy noun chunks', peerSeconds: measurePeer('python', [SPACY, path]).seconds };
  const seconds = await timeCall(() => extractPhrases(openPatents(path), quiet));
  yield { ...common, feature: 'Catchphrases', via: 'API', seconds };
  yield { ...common, feature: 'Catchphrases', via: 'command', ...command(path) };
  yield {
    ...common,
    feature: "Catchphrases, the paper's score",
    via: 'command',
    ...command(path, '--method', 'paper'),
  };
  const five = command(path, '--method', 'paper,kea,legal,klip,bm25');
  yield {
    ...common,
    feature: "Catchphrases, the paper's five methods",
    via: 'command',
    ...five,
    note: 'one tagging pass',
  };
}

async function besideYake(set: string): Promise<Row> {
  const path = corpusPath(set, 'phrases');
  const labelled = await readPatents(path, quiet);
  const peer = measurePeer('python', [YAKE, path]);
  const keys = linesOf(path).map((line) => new Set((JSON.parse(line).keyphrases as string[]).map(stemsOf)));
  const theirs = peer.stdout
    .trim()
    .split('\n')
    .map((line, at) => matchKeys(JSON.parse(line), keys[at]).f1);
  const theirF1 = theirs.reduce((sum, f1) => sum + f1) / theirs.length;
  const ourF1 = (await evaluateKeyphrases(labelled, { ...quiet, method: 'default', top: 10 })).get('f1', 0);
  const note = `F1@10 ${ourF1.toFixed(2)} (trained on this set) against ${theirF1.toFixed(2)}`;
  return {
    feature: 'Catchphrases',
    input: set,
    via: 'command',
    ...command(path),
    peer: 'YAKE',
    peerSeconds: peer.seconds,
    note,
  };
}

async function pasted(path: string): Promise<Row> {
  const extract = await createPhraseExtractor(quiet);
  const abstracts = linesOf(path).map((line) => JSON.parse(line).abstract as string);
  const seconds = await timeCall(async () => {
    for (const abstract of abstracts) await extract(abstract);
  });
  return { feature: 'Catchphrases of pasted text', input: `${abstracts.length} calls`, via: 'API', seconds };
}

export default async function* phrases(): AsyncGenerator<Row> {
  const large = corpusPath('software-abstracts');
  yield* besideSpacy(firstPatents(large, 1), '1 abstract');
  yield await pasted(firstPatents(large, 200));
  yield await besideYake('inspec-dev');
  yield* besideSpacy(large, '46,594 abstracts');
}
