import { TIMELINE_OPTIONS, type TimelineOptions } from '../corpus/stray-years.js';
import { boolean, listOf, oneOf, whole } from '../options/kinds.js';
import { RUN_OPTIONS } from '../options/run-options.js';
import { withFlag, type Schema } from '../options/schema.js';
import { omit } from '../options/subsets.js';
import { ARTS_OPTIONS, type ArtsOptions } from '../ranking/rivals/arts.js';
import { KELLY_OPTIONS, type KellyOptions } from '../ranking/rivals/kelly.js';
import { InputError } from '../run/errors.js';
import { WORD_OPTIONS, type WordOptions } from '../words/options.js';

const CLASS_LEVELS = ['section', 'class', 'subclass', 'group', 'subgroup'] as const;
/** How much of a class symbol counts: of H01M10/052, these are H, H01, H01M, H01M10 and all of it. */
export type ClassLevel = (typeof CLASS_LEVELS)[number];

/** The options of `computeIndicators`. */
export interface IndicatorOptions extends Omit<WordOptions, 'preset'>, TimelineOptions, KellyOptions, ArtsOptions {
  /** Computes only these, such as `['cd', 'originality']`. A column's name stands for its indicator. Default: all. */
  only?: readonly string[];
  /** The years after a patent that the CD index covers. Its column is named after them: `cd5`, `cd10`. Default: 5. */
  cdYears?: number;
  /** Default: `'subclass'` for CPC and IPC, and `'class'` for US classes, which have only those two levels. */
  classLevel?: ClassLevel;
  /** Counts only a patent's first class, as Hall, Jaffe and Trajtenberg do. Default: its vote is split among all. */
  firstClass?: boolean;
}

const CD_OPTIONS = {
  cdYears: withFlag(
    whole('The number of years of the CD index', 1, 1000),
    '--cd-years <n>',
    'the window of the CD index, which names its column (default: 5)',
  ),
  ...TIMELINE_OPTIONS,
};
const CLASS_OPTIONS = {
  classLevel: withFlag(
    oneOf('class level', CLASS_LEVELS),
    '--class-level <name>',
    `for originality and generality: ${CLASS_LEVELS.join(', ')} (default: the CPC subclass or US class)`,
  ),
  firstClass: withFlag(boolean, '--first-class', "count only each patent's first class"),
};
const TEXT_OPTIONS = { ...omit(WORD_OPTIONS, 'preset'), ...TIMELINE_OPTIONS };

/** Each indicator with its columns, in the panel's order, and the options that it reads. */
export const INDICATORS = {
  cd: { columns: ['cd5', 'cd5FullWindow'], options: CD_OPTIONS },
  originality: { columns: ['originality'], options: CLASS_OPTIONS },
  generality: { columns: ['generality'], options: CLASS_OPTIONS },
  mainPath: { columns: ['mainPath', 'mainPathWeight', 'mainPathStep'], options: {} },
  citationPercentile: { columns: ['citationPercentile'], options: {} },
  kelly: {
    columns: ['kelly', 'kellyRaw', 'kellyNovelty', 'kellyInfluence'],
    options: { ...TEXT_OPTIONS, ...KELLY_OPTIONS },
  },
  arts: { columns: ['arts', 'artsRaw', 'artsNovelty'], options: { ...TEXT_OPTIONS, ...ARTS_OPTIONS } },
};
export type Indicator = keyof typeof INDICATORS;

/** The panel's columns of indicators. Each can be a rival or an outcome in an evaluation. */
export const INDICATOR_NAMES: readonly string[] = Object.values(INDICATORS).flatMap(({ columns }) => columns);

const ALL = Object.keys(INDICATORS) as Indicator[];

export const INDICATOR_OPTIONS: Schema<IndicatorOptions> = {
  only: withFlag(
    listOf(oneOf('indicator', [...ALL, ...INDICATOR_NAMES])),
    '--only <list>',
    `compute only some of: ${ALL.join(', ')}`,
  ),
  ...CD_OPTIONS,
  ...CLASS_OPTIONS,
  ...KELLY_OPTIONS,
  ...ARTS_OPTIONS,
  ...TEXT_OPTIONS,
};

/**
 * The indicators to compute.
 * @throws InputError for an option that none of them reads.
 */
export function chooseIndicators(options: IndicatorOptions): Indicator[] {
  const { only } = options;
  if (!only) return ALL;
  const chosen = ALL.filter((name) => [name, ...INDICATORS[name].columns].some((column) => only.includes(column)));
  for (const option of Object.keys(options).filter((name) => !(name in RUN_OPTIONS))) {
    const readers = ALL.filter((name) => option in INDICATORS[name].options);
    if (readers.length === 0 || readers.some((name) => chosen.includes(name))) continue;
    throw new InputError(`The option \`${option}\` belongs to ${readers.join(' and ')}, which \`only\` leaves out.`);
  }
  return chosen;
}
