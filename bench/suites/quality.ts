/**
 * The text score on nine domains with citations: its Spearman within year, office and kind beside its rivals', the
 * fit of its weights, and how far wording alone moves a patent. Only the row "default" has word effects that saw the
 * judged domain.
 */
import { mean } from '../../dist/compute/sums.js';
import { rankPatents, readPatents, type Patent } from '../../dist/index.js';
import type { WordEffects } from '../../dist/ranking/default/citability.js';
import { MEASURES, measureWith, type Measured } from '../../dist/ranking/default/measures.js';
import { blend, type Weights } from '../../dist/ranking/default/score.js';
import { startRun } from '../../dist/run/run.js';
import type { Domain } from '../../dist/words/corpus.js';
import { DOMAINS, quiet, rowsOf, spearmanOf, type Figures } from '../domains.js';
import { correlateParts, fitWeights, type Correlations } from '../fit-weights.js';
import { corpusPath, type Row } from '../measure.js';
import { domainOf, fitWordEffects, readGeneralPatents, tallyCitations, type Tally } from '../word-effects.js';

/** The US grants of two of the domains, dated by grant. They are in no mean and no fit. */
const GRANTS = { 'energy-us': 'energy-all', 'ferrofluids-us': 'ferrofluids-all' };
const RIVALS = ['COA1', 'COA2', 'KeyPlayer', 'Kelly', 'Arts'];
const STOCK_WORDS = [
  ', apparatus, system, and method',
  ' and methods of use thereof',
  ' and computer program product',
  ' and method of making and using the same',
  ' and non-transitory computer-readable storage medium',
  ' kit',
  ' and process for the preparation thereof',
  ' and related methods',
];
/** A change of wording is made to one patent in this many. */
const CHANGED_ONE_IN = 25;

function judge({ patents, documents: { starts } }: Domain, scores: Float64Array): Promise<number> {
  return spearmanOf(
    patents.map((patent, at) => ({ ...patent, score: scores[at], words: starts[at + 1] - starts[at] })),
  );
}

interface Trial extends Correlations {
  domain: Domain;
  measured: Measured;
}

/** `effects` must have been fitted without these patents. */
async function measureParts(patents: Patent[], effects: WordEffects): Promise<Trial> {
  const domain = await domainOf(patents);
  const measured = await measureWith(domain, effects, startRun(quiet));
  const { parts } = blend(measured);
  const withCitations = await Promise.all(MEASURES.map((name) => judge(domain, parts[name])));
  return { domain, measured, withCitations, amongParts: correlateParts(MEASURES.map((name) => parts[name])) };
}

const weightsOf = (trials: Trial[]): Weights =>
  Object.fromEntries(fitWeights(trials).map((weight, part) => [MEASURES[part], weight])) as Weights;

/** Each method is judged on the patents that it scores. */
async function compareMethods(patents: Patent[], trial: Trial, others: Trial[]): Promise<Figures> {
  const ranked = await rankPatents(patents, quiet);
  const figures: Figures = {
    default: await spearmanOf(ranked),
    'default, word effects fitted without the domain': await judge(trial.domain, blend(trial.measured).score),
    'default, weights fitted without the domain': await judge(
      trial.domain,
      blend(trial.measured, weightsOf(others)).score,
    ),
  };
  MEASURES.forEach((name, part) => (figures[`${name} alone`] = trial.withCitations[part]));
  for (const method of RIVALS) figures[method] = await spearmanOf(await rankPatents(patents, { ...quiet, method }));
  return { ...figures, 'length alone': await spearmanOf(ranked, 'length') };
}

async function percentilesOf(patents: Patent[]): Promise<Map<string, number>> {
  const rows = (await rankPatents(patents, quiet)).objects() as { id: string; percentile: number | null }[];
  return new Map(rows.map(({ id, percentile }) => [id, percentile ?? NaN]));
}

async function changeWording(patents: Patent[]): Promise<Figures> {
  const before = await percentilesOf(patents);
  const percentilesAfter = async (
    field: 'title' | 'abstract',
    change: (patent: Patent, at: number) => Partial<Patent>,
  ): Promise<{ after: number[]; moves: number[] }> => {
    const isChanged = (patent: Patent, at: number): boolean => at % CHANGED_ONE_IN === 0 && !!patent[field];
    const changed = patents.map((patent, at) =>
      isChanged(patent, at) ? { ...patent, ...change(patent, at) } : patent,
    );
    const now = await percentilesOf(changed);
    const ids = patents.filter(isChanged).map(({ id }) => id);
    const after = ids.map((id) => now.get(id) as number);
    return { after, moves: ids.map((id, at) => after[at] - (before.get(id) as number)).filter(Number.isFinite) };
  };
  const stock = await percentilesAfter('title', ({ title }, at) => ({
    title: `Improved device for ${title}${STOCK_WORDS[at % STOCK_WORDS.length]}`,
  }));
  const padded = await percentilesAfter('abstract', (_, at) => ({
    abstract: [0, 101, 211, 307].map((step) => patents[(at + step) % patents.length].abstract ?? '').join(' '),
  }));
  const bare = await percentilesAfter('abstract', () => ({ abstract: null, claims: null, description: null }));
  return {
    'Stock words in the title: largest move of a percentile':
      stock.moves.length > 0 ? Math.max(...stock.moves.map(Math.abs)) : NaN,
    'Three other abstracts appended: mean move of a percentile': mean(padded.moves) ?? NaN,
    'All but the title removed: mean percentile': mean(bare.after) ?? NaN,
  };
}

const read = async (name: string): Promise<Patent[]> =>
  (await readPatents(corpusPath(name), quiet)).objects() as Patent[];

export default async function* suite(): AsyncGenerator<Row> {
  const dated: Patent[][] = [];
  const tallies: Tally[] = [];
  for (const name of DOMAINS) dated.push(await read(name));
  for (const patents of dated) tallies.push(await tallyCitations(patents));
  const general = await readGeneralPatents();
  const effectsWithout = tallies.map((_, at) => fitWordEffects(tallies.toSpliced(at, 1), general));

  for (const [input, hasDates] of Object.entries({ 'Spearman, years only': false, 'Spearman, with dates': true })) {
    const given = (patents: Patent[]): Patent[] =>
      hasDates ? patents : patents.map((patent) => ({ ...patent, date: null }));
    const domains = dated.map(given);
    const started = performance.now();
    const seconds = (): number => (performance.now() - started) / 1000;
    const trials: Trial[] = [];
    for (const [at, patents] of domains.entries()) trials.push(await measureParts(patents, effectsWithout[at]));
    const weights = Object.entries(weightsOf(trials)).map(([name, weight]) => `${name} ${weight.toFixed(2)}`);
    yield { feature: 'Weights fitted on all nine', input, via: 'API', seconds: seconds(), note: weights.join(', ') };
    yield* rowsOf(input, (at) => compareMethods(domains[at], trials[at], trials.toSpliced(at, 1)));
    for (const [name, whole] of Object.entries(GRANTS)) {
      const begun = seconds();
      const [patents, at] = [given(await read(name)), DOMAINS.indexOf(whole)];
      const trial = await measureParts(patents, effectsWithout[at]);
      const figures = Object.entries(await compareMethods(patents, trial, trials.toSpliced(at, 1)));
      const note = figures.map(([method, value]) => `${method} ${value.toFixed(3)}`).join('; ');
      yield { feature: `${name}, outside the mean`, input, via: 'API', seconds: seconds() - begun, note };
    }
  }
  yield* rowsOf(`one patent in ${CHANGED_ONE_IN} changed`, (at) => changeWording(dated[at]));
}
