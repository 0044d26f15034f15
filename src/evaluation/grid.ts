import type { ByDomain } from '../options/by-domain.js';
import { listOf } from '../options/kinds.js';
import { withFlag, type OptionSpec, type Schema } from '../options/schema.js';
import { AS_PUBLISHED, checkSources, nameWithRepairs, type Repairs } from '../ranking/paper/repairs.js';
import {
  PAPER_CONFIGURATIONS,
  refuseWithoutLevels,
  settleConfiguration,
  type PaperConfiguration,
} from '../ranking/paper/scorers.js';
import type { WindowName } from '../ranking/paper/windows.js';
import { SEEDS } from '../ranking/pool-seeds.js';
import {
  METHOD,
  SCORER_OPTIONS,
  scorers,
  toScorer,
  type Method,
  type NamedScorer,
  type ScorerOptions,
} from '../ranking/scorers.js';
import { InputError } from '../run/errors.js';
import { TOPIC_COUNT } from '../topics/settings.js';
import type { TrendModel } from '../trends/fit-trends.js';
import type { Cell } from './cells.js';
import { axis, crossRepairs, onOrOff, REPAIR_GRID_OPTIONS, triesRepairs, type RepairGrid } from './grid-axes.js';

/** What to try. The paper's pipeline is run with every combination of the lists; other methods are run once. */
export interface GridOptions extends Omit<ScorerOptions, 'topics' | keyof Repairs>, RepairGrid {
  /**
   * Names, and functions of your own; or an object that gives each a name, such as `{ longTitles, MGTF: 'MGTF' }`.
   * Default: the paper's four configurations if `sigmas`, `seeds` or several `topics` are given, the combinations of
   * `trends`, `filters` and `windows` if any of those is, MGTF if a repair is, and otherwise every method.
   */
  methods?: readonly Method[] | Record<string, Method>;
  /**
   * Each combination of `trends`, `filters` and `windows` is added to the methods, under a name made as the paper
   * makes its own: BGTF is binning with a Gaussian window and topic filtering. Default: `['mmpp']`.
   */
  trends?: readonly TrendModel[];
  /** Default: `[true]`. */
  filters?: readonly boolean[];
  /** Default: `['gaussian']`. */
  windows?: readonly WindowName[];
  /** Half the window's size, in years. The paper tries `[1, 5, 10, 15]`. Default: `[10]`. */
  sigmas?: readonly number[];
  /** Numbers of topics, K, to try; or one for each domain by its name. Default: one for every 200 patents of a domain. */
  topics?: ByDomain<number> | readonly number[];
  /** Seeds of the topic model. Each has its rows, and so has their mean. Default: the one `seed`. */
  seeds?: readonly number[];
}

const isNamed = (value: unknown): value is Record<string, unknown> => value?.constructor?.name === 'Object';

const methodList = listOf(METHOD, { mayBeEmpty: true });
const METHODS: OptionSpec = {
  ...methodList,
  check: (value, name) =>
    isNamed(value)
      ? Object.fromEntries(Object.entries(value).map(([label, method]) => [label, METHOD.check(method, name)]))
      : methodList.check(value, name),
};

const topicList = listOf(TOPIC_COUNT);
const TOPICS: OptionSpec = {
  ...topicList,
  check: (value, name) => (isNamed(value) ? SCORER_OPTIONS.topics : topicList).check(value, name),
};

export const GRID_OPTIONS: Schema<GridOptions> = {
  ...SCORER_OPTIONS,
  methods: withFlag(
    METHODS,
    '--method, --methods <list>',
    `of ${Object.keys(scorers).join(', ')} (default: all, or with a grid the paper's four)`,
  ),
  // Its flag is that of the list.
  sigma: { check: SCORER_OPTIONS.sigma.check },
  sigmas: withFlag(
    listOf(SCORER_OPTIONS.sigma),
    '--sigma, --sigmas <list>',
    'half window sizes in years, such as 1,5,10,15 (default: 10)',
  ),
  topics: withFlag(TOPICS, '--topics <list>', 'numbers of topics (default: patents / 200, at least 4)'),
  seeds: withFlag(SEEDS, '--seeds <list>', 'seeds of the topic model; their mean is added'),
  trends: withFlag(listOf(SCORER_OPTIONS.trend), '--trend <list>', 'cross these trend models: binning, mmpp'),
  filters: withFlag(listOf(onOrOff), '--filter <list>', 'cross topic filtering: on, off'),
  windows: withFlag(listOf(SCORER_OPTIONS.window), '--window <list>', 'cross these windows: rectangular, gaussian'),
  ...REPAIR_GRID_OPTIONS,
};

/** A cell with the scorer that fills it and the options that are its own. */
export interface PlannedCell {
  cell: Cell;
  scorer: NamedScorer;
  options: Omit<ScorerOptions, 'search'> & { seed?: number };
}

interface Entry {
  name: string;
  scorer: NamedScorer;
  configuration?: PaperConfiguration;
}

/** Each cell holds a score for every patent and hundreds of resamples of every metric in every domain. */
const MOST_CELLS = 5000;

function crossConfigurations(grid: GridOptions): Entry[] {
  const trends = axis<TrendModel>(grid.trends ?? grid.trend, 'mmpp');
  const windows = axis<WindowName>(grid.windows ?? grid.window, 'gaussian');
  const filters = axis(grid.filters ?? grid.filter, true);
  return trends.flatMap((trend) =>
    windows.flatMap((window) =>
      filters.map((filter) => ({
        name: `${trend[0]}${window[0]}${filter ? 'TF' : ''}`.toUpperCase(),
        scorer: toScorer('MGTF'),
        configuration: { trend, filter, window },
      })),
    ),
  );
}

function listEntries(grid: GridOptions): Entry[] {
  const crossed = [grid.trends, grid.filters, grid.windows, grid.trend, grid.filter, grid.window].some(
    (given) => given != null,
  );
  const paperOnly = grid.sigmas || grid.seeds || [grid.topics].flat().length > 1;
  const usual = triesRepairs(grid) ? ['MGTF'] : Object.keys(paperOnly ? PAPER_CONFIGURATIONS : scorers);
  const methods = grid.methods ?? (crossed ? [] : usual);
  const pairs: [string | null, Method][] = isNamed(methods)
    ? Object.entries(methods)
    : [...new Set(methods)].map((method) => [null, method]);
  let unnamed = 0;
  const entries = pairs.map(([name, method]): Entry => {
    const scorer = toScorer(method);
    if (typeof method === 'function') return { name: name ?? (method.name || `own ${++unnamed}`), scorer };
    const configuration = (PAPER_CONFIGURATIONS as Record<string, PaperConfiguration>)[scorer.name];
    return { name: name ?? scorer.name, scorer, configuration };
  });
  const isNew = ({ name }: Entry): boolean => !entries.some((entry) => entry.configuration && entry.name === name);
  return [...entries, ...(crossed ? crossConfigurations(grid).filter(isNew) : [])];
}

const tooManyCells = (size: number): InputError =>
  new InputError(`The grid has ${size} cells. Choose methods and settings that make 1 to ${MOST_CELLS}.`);

/** The settings with which each of the paper's configurations is run. Words and a table have no K and no seed. */
function listVariants(grid: GridOptions): PlannedCell['options'][] {
  const repairs = crossRepairs(grid);
  checkSources([...new Set(repairs.map(({ topicsFrom = 'lda' }) => topicsFrom))], grid);
  const { trend, trends, filter, filters } = grid;
  if (repairs.every(({ states }) => states === 0)) refuseWithoutLevels({ trend, trends, filter, filters });
  const sigmas = axis(grid.sigmas, grid.sigma);
  const [topicCounts, seeds] = [
    axis<ByDomain<number> | undefined>(grid.topics, undefined),
    axis(grid.seeds, undefined),
  ];
  const fits = topicCounts.length * seeds.length;
  if (fits * sigmas.length > MOST_CELLS) throw tooManyCells(fits * sigmas.length * repairs.length);
  return repairs.flatMap((repair) => {
    const isFitted = repair.topicsFrom !== 'words' && repair.topicsFrom !== 'table';
    return (isFitted ? topicCounts : [undefined]).flatMap((topics) =>
      (isFitted ? seeds : [undefined]).flatMap((seed) => sigmas.map((sigma) => ({ ...repair, topics, seed, sigma }))),
    );
  });
}

/** Lists the cells, and refuses a bad setting before any work is done. */
export function planGrid(grid: GridOptions): PlannedCell[] {
  if (grid.model && (grid.topics !== undefined || grid.seeds)) {
    throw new InputError(
      'A fitted model has its own topics and seed. Leave out either `model`, or `topics` and `seeds`.',
    );
  }
  for (const one of ['sigma', 'trend', 'filter', 'window'] as const) {
    if (grid[one] !== undefined && grid[`${one}s`])
      throw new InputError(`Give either \`${one}\` or \`${one}s\`, not both.`);
  }
  const entries = listEntries(grid);
  const variants = listVariants(grid);
  const size = entries.reduce((sum, { configuration }) => sum + (configuration ? variants.length : 1), 0);
  if (size === 0 || size > MOST_CELLS) throw tooManyCells(size);
  const published = triesRepairs(grid) ? AS_PUBLISHED : {};
  return entries.flatMap(({ name, scorer, configuration }): PlannedCell[] => {
    if (!configuration) return [{ cell: { method: name }, scorer, options: {} }];
    return variants.map(({ topics, seed, ...variant }) => {
      const settings = settleConfiguration(configuration, variant);
      const method = nameWithRepairs(name, settings);
      const cell = { method, ...published, ...settings, topics: typeof topics === 'number' ? topics : undefined, seed };
      const options = { ...AS_PUBLISHED, trend: undefined, ...settings, topics, ...(seed !== undefined && { seed }) };
      return { cell, scorer, options };
    });
  });
}
