/** Areas beside BERTopic's and those of LSA with k-means: agreement with examiners' classes, labels, seeds and time. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mapLandscape, readPatents, type Patent } from '../../dist/index.js';
import { quiet } from '../domains.js';
import { corpusPath, measureCommand, measurePeer, root, scratchPath, timeCall, type Row } from '../measure.js';

/** The method was chosen on the first six. */
const CORPORA = 'energy-all ferrofluids-all uspto-random medical invasive-species drones-titles 2d-materials synbio';
const AREAS = 20;

interface Grouping {
  groups: number[];
  labels: Record<string, string>;
}
type Judged = Record<string, { ami: number; f1: number; ari: number }>;
type Text = Pick<Patent, 'id' | 'title' | 'abstract'>;

/** The patents with a class and a text of their own. */
async function distinctOf(name: string): Promise<Patent[]> {
  const seen = new Set<string | null>([null]);
  const all = (await readPatents(corpusPath(name), quiet)).objects() as Patent[];
  return all.filter(
    ({ abstract, title, classes }) => classes && !seen.has(abstract ?? title) && seen.add(abstract ?? title),
  );
}

async function group(texts: Text[], seed: number): Promise<Grouping> {
  const landscape = await mapLandscape(texts, { ...quiet, areas: AREAS, seed, threads: 2 });
  const areas = landscape.areas().objects() as { area: number; label: string }[];
  return {
    groups: Array.from(landscape.array('area') as (number | null)[], (area) => area ?? -1),
    labels: Object.fromEntries(areas.map(({ area, label }) => [area, label])),
  };
}

async function* race(input: string): AsyncGenerator<Row> {
  const patents = await distinctOf(input);
  const texts = patents.map(({ id, title, abstract }) => ({ id, title, abstract }));
  const [data, out, groupingsPath] = ['areas-in.jsonl', 'areas-out.csv', 'groupings.json'].map(scratchPath);
  writeFileSync(data, texts.map((text) => `${JSON.stringify(text)}\n`).join(''));
  const groupings: Record<string, Grouping> = { 'ours 1': await group(texts, 1) };
  const seconds = await timeCall(async () => (groupings['ours 2'] = await group(texts, 2)));
  const command = measureCommand(['landscape', data, '--areas', `${AREAS}`, '--out', out]);
  const python = (script: string, argument: string): string =>
    measurePeer('python', [join(root, 'bench/peers', script), data, argument]).stdout;
  const peer = JSON.parse(python('bertopic_areas.py', `${AREAS}`)) as {
    seconds: number;
    settings: Record<string, Grouping>;
  };
  const classes = patents.map(({ classes }) => classes?.[0].slice(0, 4));
  writeFileSync(groupingsPath, JSON.stringify({ classes, groupings: { ...groupings, ...peer.settings } }));
  const judged = JSON.parse(python('judge_areas.py', groupingsPath)) as Judged;

  const best = Object.keys(peer.settings).reduce((one, other) => (judged[other].ami > judged[one].ami ? other : one));
  const ofSeeds = (name: string, figure: 'ami' | 'f1'): string =>
    ((judged[`${name} 1`][figure] + judged[`${name} 2`][figure]) / 2).toFixed(3);
  const note =
    `AMI ${ofSeeds('ours', 'ami')}, BERTopic (${best}) ${judged[best].ami.toFixed(3)}, LSA ${ofSeeds('LSA', 'ami')}; ` +
    `label F1 ${ofSeeds('ours', 'f1')}, BERTopic's first term ${judged[best].f1.toFixed(3)}; ` +
    `ARI of two seeds ${judged['ours 1'].ari.toFixed(2)}, LSA ${judged['LSA 1'].ari.toFixed(2)}`;
  const row = {
    feature: 'Text to named areas and map',
    input: `${patents.length} of ${input}`,
    peer: 'BERTopic with MiniLM',
    peerSeconds: peer.seconds,
  };
  yield { ...row, via: 'API', seconds, note };
  yield { ...row, via: 'command', seconds: command.seconds, peakMiB: command.peakMiB };
}

export default async function* suite(): AsyncGenerator<Row> {
  for (const name of CORPORA.split(' ')) yield* race(name);
  const { seconds, peakMiB } = measureCommand([
    'landscape',
    corpusPath('software-abstracts'),
    '--out',
    scratchPath('areas-out.csv'),
  ]);
  yield { feature: 'Landscape, with core patents', input: 'software-abstracts', via: 'command', seconds, peakMiB };
}
