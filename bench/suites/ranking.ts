/** Nearest neighbours beside scikit-learn, the recall of the approximate search, and whole rankings. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runTask } from '../../dist/compute/tasks.js';
import { openPatents, rankPatents, readPatents, writeTable } from '../../dist/index.js';
import { datedTextsOf } from '../../dist/ranking/dated-texts.js';
import { amongAll, findNeighbours } from '../../dist/ranking/neighbours/find-neighbours.js';
import { tfIdfTask } from '../../dist/ranking/neighbours/vectors.js';
import { startRun } from '../../dist/run/run.js';
import { encodePatents } from '../../dist/text/encode-patents.js';
import { grownCorpus } from '../grown-corpus.js';
import { corpusPath, measureCommand, measurePeer, root, scratchPath, timeCall, type Row } from '../measure.js';

const COUNT = 50;
const run = startRun({ threads: 2, onNotice() {} });
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** The share of the true neighbours that were found. */
function recallOf(found: Int32Array, truth: Int32Array): number {
  const hits = truth.filter((neighbour, at) => {
    const start = at - (at % COUNT);
    return neighbour >= 0 && found.subarray(start, start + COUNT).includes(neighbour);
  });
  return hits.length / truth.filter((neighbour) => neighbour >= 0).length;
}

async function* neighbours(input: string): AsyncGenerator<Row> {
  const corpus = await encodePatents(openPatents(corpusPath(input)), run);
  const vectors = await runTask(tfIdfTask, datedTextsOf(corpus.domain(input)), run);
  const timeSearch = async (search: 'exact' | 'approximate'): Promise<{ found: Int32Array; seconds: number }> => {
    const started = performance.now();
    const { lists } = await findNeighbours(amongAll(vectors, COUNT), { ...run, search });
    return { found: lists[0], seconds: (performance.now() - started) / 1000 };
  };
  const exact = await timeSearch('exact');

  const folder = scratchPath('vectors');
  mkdirSync(folder, { recursive: true });
  const { starts, terms, weights } = vectors;
  for (const [name, values] of Object.entries({ starts, terms, weights, neighbours: exact.found })) {
    writeFileSync(join(folder, name), values);
  }
  const { stdout } = measurePeer('python', [join(root, 'bench/peers/sklearn_neighbours.py'), folder, `${COUNT}`]);
  const [peerSeconds, agreement] = stdout.split(' ').map(Number);
  const common = { input, via: 'API', peer: 'scikit-learn, brute force', peerSeconds } as const;
  yield { ...common, feature: '50 neighbours, exact', seconds: exact.seconds, note: `${percent(agreement)} agree` };

  const { found, seconds } = await timeSearch('approximate');
  const note = `recall ${percent(recallOf(found, exact.found))}`;
  yield { feature: '50 neighbours, approximate', input, via: 'API', seconds, note };
}

function commandRow(input: string, path: string, method = 'default', repeats = 1): Row {
  const args = ['rank', path, '--method', method, '--out', scratchPath('ranked.csv')];
  return { feature: `Rank, ${method}`, input, via: 'command', ...measureCommand(args, repeats) };
}

export default async function* suite(): AsyncGenerator<Row> {
  const small = scratchPath('thousand-abstracts.jsonl');
  const all = await readPatents(corpusPath('software-abstracts'), run);
  const thousand = all.reify(Array.from({ length: 1000 }, (_, at) => at * Math.floor(all.numRows() / 1000)));
  await writeTable(thousand, small);
  yield commandRow('1,000 abstracts', small, 'default', 3);
  for (const [input, patents] of Object.entries({ '1,000 abstracts': thousand, 'software-abstracts': all })) {
    yield { feature: 'Rank, default', input, via: 'API', seconds: await timeCall(() => rankPatents(patents, run)) };
  }

  for (const name of ['software-fulltext', 'software-abstracts']) {
    for (const method of ['default', 'MGTF', 'COA1', 'KeyPlayer', 'Kelly', 'Arts']) {
      yield commandRow(name, corpusPath(name), method);
    }
    yield* neighbours(name);
  }
  for (const size of [50_000, 500_000]) {
    yield commandRow(
      `${size.toLocaleString('en-US')} synthetic abstracts`,
      await grownCorpus('software-abstracts', size),
    );
  }
}
