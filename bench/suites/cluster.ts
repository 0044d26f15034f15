/** The cost of a cluster and of checkpoints, beside this machine's threads doing the same work. */
import { mkdirSync, rmSync } from 'node:fs';
import { connectCluster } from '../../dist/cluster/index.js';
import { runTask } from '../../dist/compute/tasks.js';
import { feeTask } from '../../dist/corpus/uspto/fee-events.js';
import { startRun, type RunOptions } from '../../dist/run/run.js';
import { freePort, startServer, startWorkerProcess } from '../../test/cluster/machines.js';
import { corpusPath, measureCommand, scratchPath, timeCall, type Row } from '../measure.js';

const CORPUS = 'software-abstracts';
const EMPTY_JOBS = 300;

async function timeEmptyJobs(options: RunOptions): Promise<number> {
  const input = { bytes: new Uint8Array(), marker: '\n', endsFile: true, needsReferences: false };
  const run = startRun(options);
  const inTurn = async (count: number): Promise<void> => {
    for (let job = 0; job < count; job++) await runTask(feeTask, input, run);
  };
  await inTurn(10);
  return timeCall(() => inTurn(EMPTY_JOBS));
}

function* commands(clusterFlags: string[]): Generator<Row> {
  const checkpoint = scratchPath('checkpoint');
  for (const name of ['phrases', 'topics', 'rank']) {
    const args = [name, corpusPath(CORPUS)];
    const alone = measureCommand([...args, '--threads', '2']);
    rmSync(checkpoint, { recursive: true, force: true });
    const ways: [string, string[]][] = [
      ['on a cluster', clusterFlags],
      ['saving checkpoints', ['--checkpoint', checkpoint]],
      ['from checkpoints', ['--checkpoint', checkpoint]],
    ];
    for (const [way, flags] of ways) {
      const { seconds, peakMiB, cpuSeconds, stdout } = measureCommand([...args, ...flags]);
      if (stdout !== alone.stdout) throw new Error(`nuggets ${name} gives another result ${way}.`);
      const note = `same output; the command's own CPU time ${cpuSeconds.toFixed(1)} s against ${alone.cpuSeconds.toFixed(1)} s`;
      yield {
        feature: `${name} ${way}`,
        input: CORPUS,
        via: 'command',
        seconds,
        peakMiB,
        peer: '2 threads',
        peerSeconds: alone.seconds,
        note,
      };
    }
  }
}

export default async function* suite(): AsyncGenerator<Row> {
  const port = await freePort();
  const [url, shared] = [`redis://127.0.0.1:${port}`, scratchPath('shared')];
  mkdirSync(shared, { recursive: true });
  const machines = [await startServer(port)];
  try {
    for (let worker = 0; worker < 2; worker++) machines.push(await startWorkerProcess(url, shared));
    const cluster = await connectCluster(url, { shared });
    const seconds = await timeEmptyJobs({ cluster }).finally(() => cluster.close());
    const input = `${EMPTY_JOBS} empty jobs, one at a time`;
    yield {
      feature: 'Cluster latency',
      input,
      via: 'API',
      seconds,
      peer: 'a thread',
      peerSeconds: await timeEmptyJobs({}),
    };
    yield* commands(['--cluster', url, '--shared', shared]);
  } finally {
    await Promise.all(machines.map((machine) => machine.stop()));
  }
}
