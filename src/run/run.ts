import { availableParallelism } from 'node:os';
import { toNotice, wordNotice, type Notice, type NoticeCode, type NoticeValues } from '../notices/notice.js';
import { InputError, wholeNumber } from './errors.js';
import type { Progress } from './progress.js';
import type { TaskRunner } from './task.js';

/** Options that every long-running function takes. */
export interface RunOptions {
  /** Fixes every random choice. One seed gives one result on any number of threads. Default: 1. */
  seed?: number;
  /** Worker threads. Default: the number of cores, at most 16. */
  threads?: number;
  /** Cancels the work and stops its threads. */
  signal?: AbortSignal;
  /** Hears of long work a few times a second. */
  onProgress?: (progress: Progress) => void;
  /** Hears what the user should know about a result, in words and as data. Default: standard error. */
  onNotice?: (text: string, notice: Notice) => void;
  /** From `connectCluster`: runs the work there instead of on this machine's threads. */
  cluster?: TaskRunner;
  /** A folder that keeps finished work, so that a stopped run resumes when it is made again. */
  checkpoint?: string;
}

/** One call's options with their defaults settled. Spread it into the options of any step that the call makes. */
export interface Run extends RunOptions {
  seed: number;
  threads: number;
  onNotice: (text: string, notice: Notice) => void;
  /** Raises a notice of `notices/catalog/`. */
  notify<Code extends NoticeCode>(code: Code, values: NoticeValues<Code>): void;
  /** All that this call and its steps have raised, without repeats: in words, and as data. */
  notices: string[];
  noticeData: Notice[];
}

// Held globally, so that the kernel's defaults also reach a copy of the package that a notebook installed itself.
const DEFAULTS = Symbol.for('patent-nuggets.run-defaults');
const host = globalThis as { [DEFAULTS]?: RunOptions };

/** Sets what calls use where their own options are silent. The command and the kernel show progress this way. */
export function setRunDefaults(defaults: RunOptions): void {
  host[DEFAULTS] = defaults;
}

/** Settles the options of a call and starts collecting its notices. */
export function startRun(options: RunOptions = {}): Run {
  const defaults = host[DEFAULTS] ?? {};
  const signals = [...new Set([options.signal, defaults.signal])].filter((signal) => signal !== undefined);
  const signal = signals.length > 1 ? AbortSignal.any(signals) : signals[0];
  signal?.throwIfAborted();
  if (options.cluster && typeof options.cluster.run !== 'function') {
    throw new InputError('Give as `cluster` what `await connectCluster(url, { shared })` returns.');
  }
  const tell = options.onNotice ?? defaults.onNotice ?? ((text: string): void => console.warn(text));
  const notices: string[] = [];
  const noticeData: Notice[] = [];
  function onNotice(text: string, notice: Notice): void {
    if (notices.includes(text)) return;
    notices.push(text);
    noticeData.push(notice);
    tell(text, notice);
  }
  return {
    seed: wholeNumber('The seed', options.seed ?? 1, 0, 2 ** 32 - 1),
    threads: wholeNumber('The number of threads', options.threads ?? Math.min(availableParallelism(), 16), 1, 256),
    signal,
    cluster: options.cluster,
    checkpoint: options.checkpoint,
    onProgress: options.onProgress ?? defaults.onProgress,
    notices,
    noticeData,
    onNotice,
    notify(code, values) {
      const notice = toNotice(code, values);
      onNotice(wordNotice(notice), notice);
    },
  };
}
