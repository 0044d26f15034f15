import { checkedLater, whole } from '../options/kinds.js';
import { byDomain, type ByDomain } from '../options/by-domain.js';
import { withFlag, type Schema } from '../options/schema.js';
import { omit } from '../options/subsets.js';
import { TIMELINE_OPTIONS, type TimelineOptions } from '../corpus/stray-years.js';
import { NAMES_OPTION } from '../names/overrides.js';
import { SIMILARITY_OPTIONS, type SimilarityOptions } from '../similarity/options.js';
import type { TableLike } from '../tables/table-like.js';
import { WORD_OPTIONS, type WordOptions } from '../words/options.js';

/** How a field is divided and its areas are named. */
export interface AreaOptions {
  /** The number of areas in each domain. Default: as many as its inventions fall into, up to 24. */
  areas?: ByDomain<number>;
  /** The number of subareas in each domain, all areas together. Default: up to 6 in each area. */
  subareas?: ByDomain<number>;
  /**
   * A table of `area`, which is an area's number or label or a subarea's label, and the `label` to give it. Areas that
   * get one label are merged.
   */
  labels?: TableLike;
}

export const AREA_OPTIONS: Schema<AreaOptions> = {
  areas: withFlag(
    byDomain(whole('The number of areas', 1, 200)),
    '--areas <n>',
    'areas in each domain (default: as many as the patents fall into, up to 24)',
  ),
  subareas: withFlag(
    byDomain(whole('The number of subareas', 1, 1000)),
    '--subareas <n>',
    'subareas in each domain, all areas together (default: up to 6 in each area)',
  ),
  labels: withFlag(
    checkedLater,
    '--labels <file>',
    'a table of area and label, to rename areas; those with one label are merged',
  ),
};

/** The options of `mapLandscape`. */
export interface LandscapeOptions
  extends AreaOptions, Omit<WordOptions, 'preset'>, Omit<SimilarityOptions, 'neighbours'>, TimelineOptions {
  /** Your own table of `name` and `company`, as in `profileCompanies`. */
  names?: TableLike;
}

export const LANDSCAPE_OPTIONS: Schema<LandscapeOptions> = {
  ...AREA_OPTIONS,
  names: NAMES_OPTION,
  ...omit(SIMILARITY_OPTIONS, 'neighbours'),
  ...omit(WORD_OPTIONS, 'preset'),
  ...TIMELINE_OPTIONS,
};
