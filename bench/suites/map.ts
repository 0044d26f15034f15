/** How well the map keeps neighbours, beside UMAP, and how the layout's time grows. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRandom } from '../../dist/compute/random.js';
import { mapLandscape, readPatents } from '../../dist/index.js';
import { layOutTask } from '../../dist/landscape/map/lay-out.js';
import { quiet } from '../domains.js';
import { corpusPath, measurePeer, root, scratchPath, timeCall, type Row } from '../measure.js';

/** The layout's constants were chosen on the first five. */
const CORPORA = `neural-networks energy-all software-abstracts ferrofluids-all invasive-species ultrasound ev medical
  2d-materials synbio`.split(/\s+/);
const DEGREE = 15;
const LATENT = 32;

type Judged = Record<string, { trust: number; recall: number; seconds: number }>;

/** Maps a corpus from its titles and abstracts, and writes its inventions for the peer. */
async function mapCorpus(input: string): Promise<{ input: string; path: string; seconds: number }> {
  const patents = (await readPatents(corpusPath(input), quiet)).select('id', 'title', 'abstract');
  const started = performance.now();
  const landscape = await mapLandscape(patents, { ...quiet, threads: 2 });
  const seconds = (performance.now() - started) / 1000;
  const texts = (patents.objects() as Record<string, string>[]).map(
    (row) => `${row.title ?? ''}. ${row.abstract ?? ''}`,
  );
  const inventions = (landscape.objects() as Record<string, unknown>[]).flatMap(({ id, invention, x, y }, at) =>
    id === invention && x !== null ? { text: texts[at], x, y } : [],
  );
  const path = scratchPath(`map-${input}.json`);
  writeFileSync(path, JSON.stringify(inventions));
  return { input, path, seconds };
}

/** A graph whose nodes are in subjects of 200, strewn through memory. A link in three leads to a kindred subject. */
async function layoutRow(size: number): Promise<Row> {
  const random = createRandom(1);
  const subjects = size / 200;
  const neighbours = new Int32Array(size * DEGREE).map((_, at) => {
    const subject = (Math.floor(at / DEGREE) + (random() < 1 / 3 ? Math.ceil(10 * random()) : 0)) % subjects;
    return subject + subjects * Math.floor(200 * random());
  });
  const graph = { degree: DEGREE, neighbours };
  const latent = { size: LATENT, values: new Float32Array(size * LATENT).fill(LATENT ** -0.5) };
  const seconds = await timeCall(() => layOutTask.run({ graph, latent, seed: 1 }));
  return { feature: 'Layout alone, one thread', input: `${size} synthetic nodes`, via: 'API', seconds };
}

export default async function* suite(): AsyncGenerator<Row> {
  for (const size of [40_000, 500_000]) yield await layoutRow(size);
  const mapped = [];
  for (const name of CORPORA) mapped.push(await mapCorpus(name));
  const { stdout } = measurePeer('python', [join(root, 'bench/peers/umap_map.py'), ...mapped.map(({ path }) => path)]);
  for (const [at, line] of stdout.trim().split('\n').entries()) {
    const { input, seconds } = mapped[at];
    const { ours, ...peers } = JSON.parse(line) as Judged;
    for (const [name, theirs] of Object.entries(peers)) {
      const both = (measure: 'trust' | 'recall'): string =>
        `${ours[measure].toFixed(3)} against ${theirs[measure].toFixed(3)}`;
      const note = `trustworthiness ${both('trust')}, recall ${both('recall')}`;
      const peer = { peer: `UMAP on ${name}, map alone`, peerSeconds: theirs.seconds, note };
      yield { feature: 'Text to named areas and map', input, via: 'API', seconds, ...peer };
    }
  }
}
