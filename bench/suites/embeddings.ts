/**
 * What a sentence model gains and costs in search, the text score, the areas and the map. The first run embeds 7,000
 * texts, which takes some minutes; later ones find them in the cache.
 */
import { rmSync, symlinkSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mean } from '../../dist/compute/sums.js';
import { USUAL_WEIGHT } from '../../dist/embeddings/options.js';
import {
  findSimilar,
  mapLandscape,
  rankPatents,
  readPatents,
  type EmbeddingOptions,
  type Patent,
} from '../../dist/index.js';
import { cacheFolder } from '../../dist/run/cache-folder.js';
import { quiet, spearmanOf } from '../domains.js';
import { corpusPath, measure, measurePeer, root, scratchPath, timeCall, type Row } from '../measure.js';
import { describeRecall, TOP } from '../prior-art.js';

const MODEL = 'Xenova/all-MiniLM-L6-v2';
const WAYS: [string, EmbeddingOptions][] = [
  ['words', {}],
  ['blend', { embeddings: MODEL, embeddingWeight: USUAL_WEIGHT }],
  ['embeddings alone', { embeddings: MODEL, embeddingWeight: 1 }],
];
const CLASSED = ['ferrofluids-all', 'medical', 'invasive-species', '2d-materials', 'synbio'];
const CITED = ['ev', ...CLASSED];
const AREAS = 20;
const SEEDS = [1, 2];
const TIMED_TEXTS = 300;

const read = async (name: string): Promise<Patent[]> =>
  (await readPatents(corpusPath(name), quiet)).objects() as Patent[];

const listed = (names: string[], values: number[]): string =>
  `mean ${mean(values)?.toFixed(3)}: ${names.map((name, at) => `${name} ${values[at].toFixed(3)}`).join(', ')}`;

/** With an empty cache of vectors, and the model on disk. */
async function firstRun(): Promise<Row> {
  const [cache, input] = ['embeddings-cache', 'embeddings-in.json'].map(scratchPath);
  rmSync(cache, { recursive: true, force: true });
  for (const folder of [cacheFolder('models'), join(cache, 'patent-nuggets')]) mkdirSync(folder, { recursive: true });
  symlinkSync(cacheFolder('models'), join(cache, 'patent-nuggets/models'));
  writeFileSync(input, JSON.stringify((await read('energy-us')).slice(0, TIMED_TEXTS)));
  const command = [join(root, 'dist/cli/main.js'), 'search', input, '--all', '--embeddings', MODEL, '--threads', '2'];
  const { seconds, peakMiB } = measure(process.execPath, command, { env: { XDG_CACHE_HOME: cache } });
  return { feature: 'Embedding, first run', input: `${TIMED_TEXTS} abstracts`, via: 'command', seconds, peakMiB };
}

async function* searches(): AsyncGenerator<Row> {
  const patents = await read('ev');
  for (const [way, options] of WAYS) {
    let hits: { query: string; id: string }[] = [];
    const seconds = await timeCall(async () => {
      const found = await findSimilar(patents, { ...quiet, ...options, all: true, earlier: true, top: TOP });
      hits = found.objects() as typeof hits;
    });
    yield { feature: `Search, ${way}`, input: 'ev', via: 'API', seconds, note: `recall ${await describeRecall(hits)}` };
  }
}

async function* scores(): AsyncGenerator<Row> {
  const corpora = await Promise.all(CITED.map(read));
  for (const [way, options] of WAYS) {
    const values: number[] = [];
    const seconds = await timeCall(async () => {
      for (const patents of corpora)
        values.push(await spearmanOf(await rankPatents(patents, { ...quiet, ...options })));
    });
    const note = `Spearman ${listed(CITED, values)}`;
    yield { feature: `Text score, ${way}`, input: `${CITED.length} corpora`, via: 'API', seconds, note };
  }
}

type Judged = Record<'ami' | 'trust' | 'alike' | 'seconds', number>;

/** For each way, then each seed. It takes the patents with a class and an abstract of their own. */
async function judgeLandscapes(name: string): Promise<Judged[]> {
  const seen = new Set<string | null>([null]);
  const patents = (await read(name)).filter(
    ({ abstract, classes }) => classes && !seen.has(abstract) && seen.add(abstract),
  );
  const texts = patents.map(({ id, title, abstract }) => ({ id, title, abstract }));
  const drawn: { rows: { area: number | null; x: number | null; y: number }[]; seconds: number }[] = [];
  for (const options of WAYS.flatMap(([, way]) => SEEDS.map((seed) => ({ ...quiet, ...way, seed, areas: AREAS })))) {
    const started = performance.now();
    const rows = (await mapLandscape(texts, options)).objects() as (typeof drawn)[0]['rows'];
    drawn.push({ rows, seconds: (performance.now() - started) / 1000 });
  }
  const placed = [...patents.keys()].filter((at) => drawn.every(({ rows }) => rows[at].x !== null));
  const given = {
    texts: placed.map((at) => `${patents[at].title ?? ''}. ${patents[at].abstract}`),
    classes: placed.map((at) => patents[at].classes?.[0].slice(0, 4)),
    landscapes: drawn.map(({ rows }) => ({
      areas: placed.map((at) => rows[at].area ?? -1),
      points: placed.map((at) => [rows[at].x, rows[at].y]),
    })),
  };
  writeFileSync(scratchPath('landscapes.json'), JSON.stringify(given));
  const { stdout } = measurePeer('python', [
    join(root, 'bench/peers/judge_landscapes.py'),
    scratchPath('landscapes.json'),
  ]);
  return (JSON.parse(stdout) as Judged[]).map((judged, at) => ({ ...judged, seconds: drawn[at].seconds }));
}

async function* landscapes(): AsyncGenerator<Row> {
  const judged: Judged[][] = [];
  for (const name of CLASSED) judged.push(await judgeLandscapes(name));
  for (const [at, [way]] of WAYS.entries()) {
    const of = (figure: keyof Judged): number[] =>
      judged.map((all) => mean(SEEDS.map((_, seed) => all[SEEDS.length * at + seed][figure])) as number);
    const seconds = of('seconds').reduce((sum, own) => sum + own);
    const row = { input: `${CLASSED.length} corpora`, via: 'API', seconds } as const;
    yield { ...row, feature: `Areas, ${way}`, note: `AMI ${listed(CLASSED, of('ami'))}` };
    const [trust, alike] = [of('trust'), of('alike')].map((values) => mean(values)?.toFixed(3));
    yield { ...row, feature: `Map, ${way}`, note: `trustworthiness ${trust}, neighbours of its class ${alike}` };
  }
}

export default async function* suite(): AsyncGenerator<Row> {
  yield await firstRun();
  yield* searches();
  yield* scores();
  yield* landscapes();
}
