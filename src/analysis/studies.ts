/** The studies of an analysis, as a sentence names them. */
export const STUDY_NAMES = {
  ranking: 'the ranking of core patents',
  evaluation: 'the check of the ranking',
  topics: 'topics',
  trends: 'trends',
  phrases: 'catchphrases',
  companies: 'companies',
} as const;

/** The name of one part of an analysis. */
export type Study = keyof typeof STUDY_NAMES;
