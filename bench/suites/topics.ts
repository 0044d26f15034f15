import { join } from 'node:path';
import { fitTopics, readPatents } from '../../dist/index.js';
import { corpusPath, measureCommand, measurePeer, root, scratchPath, timeCall, type Row } from '../measure.js';
import { topicInputs, type TopicInputs } from '../topic-inputs.js';

/** The peers get every word as it is written, so we must too. */
const AS_WRITTEN = ['--no-lemmas', '--no-clean', '--no-equal-terms'];

const [ALPHA, BETA] = [0.1, 0.01];
const GENSIM_PASSES = 5;

/** The engines were tuned on the first two; nothing was tuned on the others. */
const CASES = [
  { corpus: 'software-fulltext', training: 2250, heldOut: 250, topics: 16 },
  { corpus: 'software-abstracts', training: 20_000, heldOut: 4000, topics: 100 },
  { corpus: 'uspto-random', training: 8000, heldOut: 2000, topics: 40 },
  { corpus: 'ultrasound', training: 750, heldOut: 157, topics: 8 },
];

function perplexity({ heldOut }: TopicInputs, weights: string): number {
  return parseFloat(
    measurePeer('python', [join(root, 'bench/peers/perplexity.py'), heldOut, `${ALPHA}`, weights]).stdout,
  );
}

/** Both of MALLET's steps, from the text file to the weights. */
function timeMallet({ plain, stopWords }: TopicInputs, topics: number, weights: string): number {
  const imported = scratchPath('topics.mallet');
  const flags = (values: object): string[] =>
    Object.entries(values).flatMap(([name, value]) => [`--${name}`, `${value}`]);
  const reading = {
    input: plain,
    output: imported,
    'keep-sequence': true,
    'token-regex': '\\S+',
    'stoplist-file': stopWords,
  };
  const training = {
    input: imported,
    'num-topics': topics,
    'num-threads': 2,
    'num-iterations': 200,
    alpha: ALPHA * topics, // MALLET takes the sum over topics.
    beta: BETA,
    'random-seed': 1,
    'show-topics-interval': 0,
    'topic-word-weights-file': weights,
  };
  return (
    measurePeer('mallet', ['import-file', ...flags(reading)]).seconds +
    measurePeer('mallet', ['train-topics', ...flags(training)]).seconds
  );
}

export default async function* topicsSuite(): AsyncGenerator<Row> {
  for (const { corpus, training, heldOut, topics } of CASES) {
    const inputs = await topicInputs(corpus, training, heldOut);
    const input = `${training.toLocaleString('en-US')} of ${corpus}, K = ${topics}`;
    const [ours, theirs] = [scratchPath('weights.csv'), scratchPath('weights.tsv')];
    const malletSeconds = timeMallet(inputs, topics, theirs);
    const malletPerplexity = perplexity(inputs, theirs);
    for (const engine of ['variational', 'gibbs']) {
      const flags = ['--topics', `${topics}`, '--engine', engine, '--min-df', '1', '--weights', ours, ...AS_WRITTEN];
      const { seconds, peakMiB } = measureCommand(['topics', inputs.jsonLines, ...flags], engine === 'gibbs' ? 1 : 3);
      const own = perplexity(inputs, ours);
      const row = { feature: `LDA, ${engine}`, input, via: 'command', seconds, peakMiB } as const;
      const against = (other: number): string => `perplexity ${own.toFixed(0)} against ${other.toFixed(0)}`;
      yield { ...row, peer: 'MALLET', peerSeconds: malletSeconds, note: against(malletPerplexity) };
      if (engine === 'gibbs') continue;
      const script = [
        join(root, 'bench/peers/gensim_lda.py'),
        inputs.plain,
        inputs.stopWords,
        `${topics}`,
        `${GENSIM_PASSES}`,
        theirs,
      ];
      const peerSeconds = measurePeer('python', script, 1, { OMP_NUM_THREADS: '1' }).seconds;
      yield { ...row, peer: `gensim, ${GENSIM_PASSES} passes`, peerSeconds, note: against(perplexity(inputs, theirs)) };
    }
  }
  for (const corpus of ['ferrofluids-us', 'software-abstracts']) {
    const patents = await readPatents(corpusPath(corpus), { onNotice() {} });
    yield {
      feature: 'fitTopics, default K',
      input: corpus,
      via: 'API',
      seconds: await timeCall(() => fitTopics(patents)),
    };
  }
}
