import { counted } from '../../wording/counts.js';
import type { Catalog } from '../entry.js';

export interface AucClasses {
  kept: string;
  /** Whether there were enough patents for an AUC at all. */
  isMeasured: boolean;
}

function sayFewForAuc({ kept, isMeasured }: AucClasses): string {
  const classes = `lapsed-4 and ${kept} patents of the same years`;
  return isMeasured
    ? `AUC is uncertain where it rests on few ${classes}: see the "core" and "lapsed" columns.`
    : `Some domains have no AUC: it needs ten ${classes}, and at least two of each.`;
}

export interface Unscored {
  method: string;
  /** The number of other methods that leave as many patents unscored. */
  others: number;
  domain: string;
}

const alike = (others: number): string => (others > 0 ? ` (likewise ${counted(others, 'other method')})` : '');

/** The notices of evaluation. */
export const EVALUATION_NOTICES = {
  'no-length-baseline': {
    say: (_: object) => 'The ranking has no "words" column, so it is not compared with length alone.',
  },
  'domains-not-judged': {
    say: ({ count, all, names, cause }: { count: number; all: number; names: string[]; cause: string }) =>
      `${count} of ${all} domains are not judged (${names.join(', ')}${count > names.length ? ', …' : ''}): ${cause}.`,
  },
  'method-scores-none': {
    say: ({ method, others, domain }: Unscored) =>
      `${method} scores no patent of domain "${domain}", so it has no result there${alike(others)}.`,
  },
  'method-scores-some': {
    say: ({ method, others, domain, count }: Unscored & { count: number }) =>
      `${method} gives no score to ${counted(count, 'patent')} of domain "${domain}"${alike(others)}. ` +
      'All methods are judged on the rest.',
  },
  'grid-trends-not-converged': {
    say: ({ count }: { count: number }) =>
      `Over all cells, the MMPP fit of ${counted(count, 'topic')} had not converged.`,
  },
  'outcome-missing': {
    say: ({ outcome, domain, count }: { outcome: string; domain: string; count: number }) =>
      `"${outcome}" is missing for ${counted(count, 'patent')} of domain "${domain}". All methods are judged on the rest.`,
  },
  'few-for-auc': { say: sayFewForAuc },
  'few-old-enough-for-auc': {
    say: sayFewForAuc,
    cure: { option: 'kept', say: (option) => `Young portfolios do better with ${option} set to paid-8.` },
  },
  'no-gold-candidate': { say: (_: object) => 'No candidate of the patents judged is on the gold list.' },
  'without-keyphrases': {
    say: ({ count }: { count: number }) => `Left out ${counted(count, 'document')} without keyphrases.`,
  },
} satisfies Catalog;
