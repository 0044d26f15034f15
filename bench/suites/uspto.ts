/** Weekly USPTO XML beside lxml, and the table writers. */
import { existsSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { table } from 'arquero';
import { openPatents, writeTable } from '../../dist/index.js';
import { corpusPath, measureCommand, measurePeer, root, scratchPath, timeCall, type Row } from '../measure.js';

const SAMPLES = ['grant-v40-weekly.xml', 'grant-v43-weekly.xml', 'grant-v45.xml', 'grant-v47.xml'];
const PEER = join(root, 'bench/peers/lxml_grants.py');

/** Real grants, repeated under new numbers. A parser has no cache that repeats would flatter. */
async function weeklyFile(count: number): Promise<string> {
  const path = scratchPath(`week-${count}.xml`);
  if (existsSync(path)) return path;
  const folder = dirname(corpusPath('', 'formats'));
  const grants = SAMPLES.flatMap((name) => readFileSync(join(folder, name), 'utf8').split(/(?=<\?xml )/));
  function* renumbered(): Generator<string> {
    for (let at = 0; at < count; at++) yield grants[at % grants.length].replace(/(?<=<doc-number>)\w+/, `${9e6 + at}`);
  }
  await writeFile(path, renumbered());
  return path;
}

async function* reading(count: number): AsyncGenerator<Row> {
  const path = await weeklyFile(count);
  const common = {
    feature: 'Read USPTO XML',
    input: `${count.toLocaleString('en-US')} grants`,
    peer: 'lxml iterparse',
  };
  let read = 0;
  const seconds = await timeCall(async () => {
    for await (const batch of openPatents(path, { onNotice() {} }).batches()) read += batch.length;
  });
  const peer = measurePeer('python', [PEER, path]);
  if (read !== count || Number(peer.stdout) !== count) throw new Error(`Read ${read} and ${peer.stdout} of ${count}.`);
  yield { ...common, via: 'API', seconds, peerSeconds: peer.seconds };

  const out = scratchPath('week.jsonl');
  const { seconds: peerSeconds } = measurePeer('python', [PEER, path, out]);
  yield {
    ...common,
    via: 'command',
    ...measureCommand(['convert', path, '--out', out]),
    peerSeconds,
    note: 'to JSON Lines',
  };
}

async function* writing(): AsyncGenerator<Row> {
  const length = 100_000;
  const phrase = Array.from({ length }, (_, row) => `synthetic phrase ${row.toString(36)}`);
  const part = table({
    id: phrase.map((_, row) => `US${9e6 + Math.floor(row / 10)}`),
    rank: phrase.map((_, row) => 1 + (row % 10)),
    phrase,
    score: Float32Array.from(phrase, (_, row) => 1 / (row + 2)),
  });
  async function* parts(count: number): AsyncGenerator<typeof part> {
    for (let at = 0; at < count; at++) yield part;
  }
  for (const [format, count] of Object.entries({ csv: 15, xlsx: 2, parquet: 100 })) {
    const seconds = await timeCall(() => writeTable(parts(count), scratchPath(`written.${format}`)));
    yield {
      feature: `Write ${format}`,
      input: `${(count * length).toLocaleString('en-US')} rows`,
      via: 'API',
      seconds,
    };
  }
}

export default async function* suite(): AsyncGenerator<Row> {
  yield* reading(500);
  yield* reading(6000);
  yield* writing();
}
