import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mean } from '../../dist/compute/sums.js';
import { fitTopics, openPatents } from '../../dist/index.js';
import { coherenceOf } from '../../dist/topics/quality/coherence.js';
import { encodePatents } from '../../dist/words/encode-patents.js';
import { corpusPath, measurePeer, root, scratchPath, timeCall, type Row } from '../measure.js';

/** NPMI coherence of one model's top words. Both sides start from the same words, already numbered or in a dictionary. */
export default async function* coherenceSuite(): AsyncGenerator<Row> {
  for (const [name, count] of [
    ['neural-networks', 20],
    ['uspto-random', 50],
  ] as const) {
    const patents = openPatents(corpusPath(name));
    const words = (await fitTopics(patents, { topics: count })).summary().array('words') as string[][];
    const { starts, tokens, terms } = (await encodePatents(patents)).domain(name).documents;
    const topics = words.map((list) => list.map((word) => terms.indexOf(word)));
    let npmi: number[] = [];
    const seconds = await timeCall(() => (npmi = coherenceOf({ starts, tokens, termCount: terms.length, topics })));
    const texts = Array.from(starts.subarray(1), (end, at) =>
      Array.from(tokens.subarray(starts[at], end), (token) => terms[token >>> 1]),
    );
    const path = scratchPath('coherence.json');
    writeFileSync(path, JSON.stringify({ texts, topics: words }));
    const [peerSeconds, peerNpmi] = measurePeer('python', [join(root, 'bench/peers/gensim_coherence.py'), path])
      .stdout.split(' ')
      .map(Number);
    const note = `NPMI ${mean(npmi)?.toFixed(6)} against ${peerNpmi.toFixed(6)}`;
    const input = `${count} topics of ${name}`;
    yield { feature: 'Coherence', input, via: 'API', seconds, peer: 'gensim', peerSeconds, note };
  }
}
