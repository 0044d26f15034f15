import { withinMemory, type MemoryCost } from '../memory/budget.js';
import type { Patents } from '../corpus/patent.js';
import { toSource } from '../corpus/source.js';
import { streamPhrases, type PhraseOptions } from '../phrases/index.js';
import { startRun } from '../run/run.js';
import type { TableLike } from '../tables/table-like.js';
import { joinPhrases } from './join-phrases.js';
import type { StudyOptions } from './options.js';
import { startCompanyStudy, type CompanyStudy } from './study.js';

export const STUDY_COST: MemoryCost = {
  heapPerPatent: 50,
  perPatent: 330,
  perCharacter: 0,
  wayOut: 'Or study some companies or classes at a time, with --assignee or --class.',
};

export interface CompanyOptions extends StudyOptions, PhraseOptions {
  /**
   * The patents' phrases, from `extractPhrases` or any table of `id` and `lemma` (or `phrase`). Rows ranked below `top`
   * (default: 10) are left out. Default: they are extracted as the patents stream by, which takes far less memory.
   */
  phrases?: TableLike;
}

/**
 * Follows each company through its catchphrases, after Jalal et al. (2020): how much of one year's vocabulary it keeps
 * in the next, the category of that profile, its citation zones and its top phrases.
 *
 * @example
 * const study = await profileCompanies(patents);
 * show(study); // a row per company
 * show(plotProfiles(study));
 * show(study.compare('Fictive Cells', 'Placeholder Power'));
 */
export async function profileCompanies(patents: Patents, options: CompanyOptions = {}): Promise<CompanyStudy> {
  const run = startRun(options);
  const source = withinMemory(toSource(patents), STUDY_COST);
  const study = startCompanyStudy(source.name, { ...options, ...run });
  const { phrases, top = 10 } = options;
  const batches = phrases
    ? joinPhrases(source, phrases, typeof top === 'number' ? top : Infinity, run)
    : streamPhrases(source, { ...options, ...run });
  for await (const batch of batches) study.add(batch);
  const finished = await study.finish();
  finished.about.notices = [...run.notices];
  return finished;
}
