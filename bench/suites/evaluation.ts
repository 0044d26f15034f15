/** The bootstrap beside SciPy, and the cost of the paper's 16 cells beside that of one ranking. */
import { join } from 'node:path';
import { createRandom } from '../../dist/compute/random.js';
import {
  ablate,
  evaluateRanking,
  openPatents,
  rankPatents,
  samplePath,
  summarizeEvaluation,
  writeTable,
} from '../../dist/index.js';
import { corpusPath, measureCommand, measurePeer, root, scratchPath, timeCall, type Row } from '../measure.js';

const quiet = { onNotice(): void {} };
const SIGMAS = [1, 5, 10, 15];
/** As in Hu et al.'s experiment, 16 of the scores tie heavily. */
const SCORES = Array.from({ length: 22 }, (_, method) => `score${method}`);
const TIED_SCORES = 16;

/** Synthetic scores and outcomes over 35 years, with a fee record for one patent in four, as the paper had. */
function syntheticRanking(size: number, domains: number): object[] {
  const random = createRandom(1);
  return Array.from({ length: size }, (_, at) => {
    const merit = random();
    const scores = SCORES.map((name, method) => {
      const score = 20 * (merit + 2 * random());
      return [name, method < TIED_SCORES ? Math.round(score) : score];
    });
    return {
      id: `US${4e6 + at}B2`,
      domain: `class ${at % domains}`,
      year: 1976 + Math.floor(35 * random()),
      words: 1 + Math.floor(5000 * random()),
      citations: Math.floor(-16 * merit * Math.log(1 - random())),
      maintenance: random() > 0.25 ? null : merit + random() > 0.9 ? 'paid-12' : 'lapsed-4',
      ...Object.fromEntries(scores),
    };
  });
}

async function bootstrap(size: number, domains: number): Promise<Row> {
  const rows = syntheticRanking(size, domains);
  const path = scratchPath(`ranking-${size}.csv`);
  await writeTable(rows, path);
  let ours: unknown;
  const seconds = await timeCall(async () => {
    ours = summarizeEvaluation(await evaluateRanking(rows, { ...quiet, scores: SCORES })).get('spearman', 0);
  });
  const peer = measurePeer('python', [join(root, 'bench/peers/bootstrap_metrics.py'), path]);
  return {
    feature: 'Metrics with intervals',
    input: `${size.toLocaleString('en-US')} patents × ${SCORES.length} methods`,
    via: 'API',
    seconds,
    peer: 'SciPy, vectorised',
    peerSeconds: peer.seconds,
    note: `Spearman ${ours} against ${peer.stdout.trim()}; the peer gives 2 of the 6 metrics`,
  };
}

async function medianTime(call: () => Promise<unknown>): Promise<number> {
  const times = [await timeCall(call), await timeCall(call), await timeCall(call)];
  return times.sort((a, b) => a - b)[1];
}

async function* ablation(input: string, path: string): AsyncGenerator<Row> {
  const feature = "The paper's 16 cells";
  const cost = (cells: number, ranking: number): string => `${(cells / ranking).toFixed(2)}× one MGTF ranking`;
  const ranking = await medianTime(() => rankPatents(openPatents(path), { ...quiet, method: 'MGTF' }));
  const seconds = await medianTime(() => ablate(openPatents(path), { ...quiet, sigmas: SIGMAS }));
  yield { feature, input, via: 'API', seconds, note: cost(seconds, ranking) };

  const rank = measureCommand(['rank', path, '--method', 'MGTF'], 3);
  const cells = measureCommand(['evaluate', path, '--sigma', SIGMAS.join()], 3);
  yield { feature, input, via: 'command', ...cells, note: cost(cells.seconds, rank.seconds) };
  yield { feature: 'Evaluate every method', input, via: 'command', ...measureCommand(['evaluate', path]) };
}

export default async function* suite(): AsyncGenerator<Row> {
  yield await bootstrap(3000, 1);
  yield* ablation('the sample', samplePath);
  for (const name of ['energy-us', 'ultrasound']) yield* ablation(name, corpusPath(name));
  const out = scratchPath('reproduced');
  yield {
    feature: 'Reproduce both papers',
    input: 'the sample',
    via: 'command',
    ...measureCommand(['reproduce', '--out', out]),
  };
  yield await bootstrap(65_846, 21);
}
