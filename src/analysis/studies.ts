import type { Notice } from '../notices/notice.js';
import { InputError } from '../run/errors.js';
import { startRun, type Run } from '../run/run.js';

/** The studies of an analysis, as a sentence names them. */
export const STUDY_NAMES = {
  core: 'the list of core patents',
  ranking: 'the text score',
  evaluation: 'the check of the text score',
  landscape: 'the landscape',
  topics: 'topics',
  trends: 'trends',
  phrases: 'catchphrases',
  companies: 'companies',
} as const;

/** The name of one part of an analysis. */
export type Study = keyof typeof STUDY_NAMES;

/** Notices of the text and the years. Several studies raise each, and count the patents that they happen to read. */
const OF_THE_DATA = ['field-not-read', 'field-cut', 'words-not-english', 'stray-years'];

function isRepeat(notice: Notice, said: Notice[]): boolean {
  // The study of catchphrases has told of the patents that have none.
  if (notice.code === 'not-in-phrase-table') return true;
  const subjectOf = ({ code, values }: Notice): string => {
    const { domain, domains = domain, field } = values as Record<string, unknown>;
    return `${code} ${field} ${domains}`;
  };
  return OF_THE_DATA.includes(notice.code) && said.map(subjectOf).includes(subjectOf(notice));
}

/** Runs studies side by side, and tells their notices in the order that they were started in. */
export class Studies {
  private readonly started: { study: Study; step: Run; outcome: Promise<unknown>; cause?: string }[] = [];
  private readonly failure = new AbortController();

  /** `before` is what the reading has said. */
  constructor(
    private readonly run: Run,
    private readonly before: Notice[],
  ) {}

  /** Gives null if the data do not allow the study, unless it `isRequired`. Any other failure stops the other studies too. */
  start<Output>(study: Study, work: (step: Run) => Promise<Output>, isRequired = false): Promise<Output | null> {
    const signal = AbortSignal.any([this.failure.signal, this.run.signal ?? []].flat());
    const step = startRun({ ...this.run, signal, onNotice() {} });
    const outcome = work(step).catch((error) => {
      if (error instanceof InputError && !isRequired) entry.cause = error.message;
      else this.failure.abort(error);
      return null;
    });
    const entry: Studies['started'][number] = { study, step, outcome };
    this.started.push(entry);
    return outcome;
  }

  /** Waits for every study, and gives the causes of those that were skipped. One cause is told once. */
  async finish(): Promise<Partial<Record<Study, string>>> {
    const { run } = this;
    const skipped: Partial<Record<Study, string>> = {};
    // The first study may have read a reference too, so what it says of the data is never a repeat.
    let said: Notice[] = [];
    for (const entry of this.started) {
      await entry.outcome;
      this.failure.signal.throwIfAborted();
      const { study, step, cause } = entry;
      step.noticeData.forEach((notice, at) => isRepeat(notice, said) || run.onNotice(step.notices[at], notice));
      said = [...this.before, ...run.noticeData];
      if (cause === undefined) continue;
      if (!Object.values(skipped).includes(cause)) run.notify('skipped', { what: STUDY_NAMES[study], cause });
      skipped[study] = cause;
    }
    return skipped;
  }
}
