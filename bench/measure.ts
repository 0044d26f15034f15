import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../', import.meta.url));

/** One line of the benchmark table. */
export interface Row {
  feature: string;
  input: string;
  via: 'API' | 'command' | 'notebook';
  seconds: number;
  peakMiB?: number;
  peer?: string;
  peerSeconds?: number;
  /** Quality on both sides, or anything else needed to read the line. */
  note?: string;
  /** A figure of quality, for each of `DOMAINS`. */
  byDomain?: number[];
}

/** Each file in `suites/` exports one as its default. */
export type Suite = () => AsyncIterable<Row>;

export interface Measurement {
  seconds: number;
  cpuSeconds: number;
  peakMiB: number;
  stdout: string;
}

/** A real corpus by name. The folder is `NUGGETS_DATA`, by default `../shared/data`. */
export function corpusPath(name: string, folder = 'corpora'): string {
  return join(process.env.NUGGETS_DATA ?? join(root, '../shared/data'), folder, `${name}.jsonl.gz`);
}

/** A path for derived inputs and for outputs, in a folder that git ignores. */
export function scratchPath(name: string): string {
  mkdirSync(join(root, 'bench/.data'), { recursive: true });
  return join(root, 'bench/.data', name);
}

/** Runs a program to its end under GNU time. With `repeats`, gives the run of median time. */
export function measure(program: string, args: string[], { repeats = 1, env = {} } = {}): Measurement {
  const report = scratchPath(`time-${process.pid}.txt`);
  const runs = Array.from({ length: repeats }, () => {
    const started = performance.now();
    const { status, stdout, stderr, error } = spawnSync('time', ['-f', '%U %S %M', '-o', report, program, ...args], {
      encoding: 'utf8',
      maxBuffer: 2 ** 30,
      env: { ...process.env, ...env },
    });
    const seconds = (performance.now() - started) / 1000;
    if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${error?.message ?? stderr}`);
    const [user, system, peakKiB] = readFileSync(report, 'utf8').trim().split(' ').map(Number);
    return { seconds, cpuSeconds: user + system, peakMiB: peakKiB / 1024, stdout };
  });
  return runs.sort((a, b) => a.seconds - b.seconds)[repeats >> 1];
}

/** Measures the `nuggets` command, start-up included. */
export function measureCommand(args: string[], repeats = 1): Measurement {
  return measure(process.execPath, [join(root, 'dist/cli/main.js'), ...args], { repeats });
}

/** Measures a program of the peers' environment, such as `python` or `mallet`, on two threads. */
export function measurePeer(program: string, args: string[], repeats = 1, ownEnv = {}): Measurement {
  const bin = join(root, '.peers/bin');
  if (!existsSync(bin)) throw new Error('The peers are not installed: run bench/setup.sh.');
  // An inherited OPENBLAS_CORETYPE would hold NumPy to slower kernels.
  const env = {
    PATH: `${bin}:${process.env.PATH}`,
    OMP_NUM_THREADS: '2',
    OPENBLAS_CORETYPE: undefined,
    OPENBLAS_L2_SIZE: undefined,
    ...ownEnv,
  };
  return measure(join(bin, program), args, { repeats, env });
}

/** The seconds that a call takes in this process. */
export async function timeCall(call: () => unknown): Promise<number> {
  const started = performance.now();
  await call();
  return (performance.now() - started) / 1000;
}
