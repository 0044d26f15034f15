import { readFileSync } from 'node:fs';
import { choose } from '../run/errors.js';
import { toResult, type About, type Columns, type Result } from '../tables/result.js';

/**
 * A study that `measuredResults` has:
 *
 * - `methods`: every method on `energy-us`, `ferrofluids-us` and `ultrasound`, which overlap the data that the default was fitted on.
 * - `paper`: Hu et al.'s whole experiment on those three, with everything as published.
 * - `seeds`: the paper's four configurations there, with five seeds of the topic model.
 * - `diagnosis`: what `diagnosePaperScorer` finds there.
 * - `abstracts`: every method on `ultrasound` without its claims and descriptions.
 * - `fees`: every method's AUC on `energy-us`, with the 8-year fee.
 * - `energy-all`, `ferrofluids-all`: every method on the applications and other offices' documents that those add.
 * - `repairs`: `REPAIR_EXPERIMENT` on nine domains with citations. Of its five seeds, only the means are kept.
 */
export type MeasuredStudy =
  'methods' | 'paper' | 'seeds' | 'diagnosis' | 'abstracts' | 'fees' | 'energy-all' | 'ferrofluids-all' | 'repairs';

/** The content of `data-samples/measured/core-patents.json`. */
export interface MeasuredFile {
  version: 1;
  studies: Record<MeasuredStudy, { settings: About['settings']; columns: Columns }>;
}

export const MEASURED_URL = new URL('../../data-samples/measured/core-patents.json', import.meta.url);

/**
 * Results that were measured on real patents and come with the package, as the table that `ablate` gave. The patents
 * themselves are not included.
 *
 * @example show(huTable3(measuredResults('paper')))
 */
export function measuredResults(study: MeasuredStudy): Result {
  const { studies } = JSON.parse(readFileSync(MEASURED_URL, 'utf8')) as MeasuredFile;
  const { columns, settings } = studies[choose('study', study, studies)];
  return toResult(columns, settings);
}
