import type { PatentSource } from '../corpus/patent.js';
import { PAPER_CONFIGURATIONS, type PaperConfiguration } from '../ranking/paper/scorers.js';
import { scorers, toScorer, type Method, type NamedScorer, type ScorerOptions } from '../ranking/scorers.js';
import { settleWindow, type WindowName } from '../ranking/paper/windows.js';
import { choose, InputError } from '../run/errors.js';
import { startRun, type Run } from '../run/run.js';
import { settleTopicOptions } from '../topics/settings.js';
import { trendModels, type TrendModel } from '../trends/fit-trends.js';
import type { Cell } from './cells.js';

/** What to try. The paper's pipeline is run with every combination of the lists; other methods are run once. */
export interface GridOptions extends Omit<ScorerOptions, 'topics'> {
  /**
   * Names, and functions of your own; or an object that gives each a name, such as `{ longTitles, MGTF: 'MGTF' }`.
   * Default: the paper's four configurations if `sigmas`, `seeds` or several `topics` are given, the combinations of
   * `trends`, `filters` and `windows` if any of those is, and otherwise every method.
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
  /** Numbers of topics, K. Default: one for every 200 patents of a domain. */
  topics?: number | readonly number[];
  /** Seeds of the topic model. Default: the one `seed`. */
  seeds?: readonly number[];
}

/** A cell with the scorer that fills it and the options to call that with. */
export interface PlannedCell {
  cell: Cell;
  scorer: NamedScorer;
  options: ScorerOptions & Run;
}

interface Entry {
  name: string;
  scorer: NamedScorer;
  configuration?: PaperConfiguration;
}

/** Each cell holds a score for every patent and hundreds of resamples of every metric in every domain. */
const MOST_CELLS = 5000;

function axis<Value>(name: string, values: Value | readonly Value[] | undefined, usual: Value): Value[] {
  const distinct = [...new Set([values ?? usual].flat() as Value[])];
  if (distinct.length === 0) throw new InputError(`The list of ${name} is empty. Give at least one, or leave it out.`);
  return distinct;
}

function crossConfigurations(grid: GridOptions, source: PatentSource): Entry[] {
  const trends = axis('trends', grid.trends ?? grid.trend, 'mmpp').map((trend) =>
    choose('trend model', trend, trendModels),
  );
  const windows = axis<WindowName>('windows', grid.windows ?? grid.window, 'gaussian').map(
    (window) => settleWindow({ window }).window,
  );
  const filters = axis('filters', grid.filters ?? grid.filter, true);
  if (filters.some((filter) => typeof filter !== 'boolean')) throw new InputError('A filter is true or false.');
  return trends.flatMap((trend) =>
    windows.flatMap((window) =>
      filters.map((filter) => ({
        name: `${trend[0]}${window[0]}${filter ? 'TF' : ''}`.toUpperCase(),
        scorer: toScorer('MGTF', source),
        configuration: { trend, filter, window },
      })),
    ),
  );
}

function listEntries(grid: GridOptions, source: PatentSource): Entry[] {
  const crossed = [grid.trends, grid.filters, grid.windows, grid.trend, grid.filter, grid.window].some(
    (given) => given != null,
  );
  const paperOnly = grid.sigmas || grid.seeds || [grid.topics].flat().length > 1;
  const methods = grid.methods ?? (crossed ? [] : Object.keys(paperOnly ? PAPER_CONFIGURATIONS : scorers));
  const pairs: [string | null, Method][] =
    methods.constructor?.name === 'Object'
      ? Object.entries(methods)
      : [...new Set([methods as Method[]].flat())].map((method) => [null, method]);
  let unnamed = 0;
  const entries = pairs.map(([name, method]): Entry => {
    const scorer = toScorer(method, source);
    if (typeof method === 'function') return { name: name ?? (method.name || `own ${++unnamed}`), scorer };
    const configuration = (PAPER_CONFIGURATIONS as Record<string, PaperConfiguration>)[scorer.name];
    return { name: name ?? scorer.name, scorer, configuration };
  });
  const isNew = ({ name }: Entry): boolean => !entries.some((entry) => entry.configuration && entry.name === name);
  return [...entries, ...(crossed ? crossConfigurations(grid, source).filter(isNew) : [])];
}

/** Lists the cells, and refuses a bad setting before any work is done. */
export function planGrid(grid: GridOptions & Run, source: PatentSource): PlannedCell[] {
  if (grid.model && (grid.topics !== undefined || grid.seeds)) {
    throw new InputError(
      'A fitted model has its own topics and seed. Leave out either `model`, or `topics` and `seeds`.',
    );
  }
  const sigmas = axis('sigmas', grid.sigmas, settleWindow({ sigma: grid.sigma }).sigma);
  const topicCounts = axis('topics', grid.topics, undefined);
  const seeds = axis('seeds', grid.seeds, undefined);
  const entries = listEntries(grid, source);
  const variants = sigmas.length * topicCounts.length * seeds.length;
  const size = entries.reduce((sum, { configuration }) => sum + (configuration ? variants : 1), 0);
  if (size === 0 || size > MOST_CELLS) {
    throw new InputError(`The grid has ${size} cells. Choose methods and settings that make 1 to ${MOST_CELLS}.`);
  }
  return entries.flatMap(({ name: method, scorer, configuration }): PlannedCell[] => {
    if (!configuration) return [{ cell: { method }, scorer, options: { ...grid, topics: undefined } }];
    return topicCounts.flatMap((topics) =>
      seeds.flatMap((seed) =>
        sigmas.map((sigma) => {
          const options = {
            ...grid,
            ...configuration,
            sigma,
            topics,
            seed: startRun({ seed: seed ?? grid.seed }).seed,
          };
          settleWindow(options);
          settleTopicOptions(options);
          return { cell: { method, ...configuration, sigma, topics, seed }, scorer, options };
        }),
      ),
    );
  });
}
