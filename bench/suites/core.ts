/** The core list on the nine domains with citations: how well it does without them, and what its top 20 are with them. */
import { groupBy } from '../../dist/collections/group-by.js';
import { mean, sum } from '../../dist/compute/sums.js';
import { gatherEvidence, type RecordEvidence } from '../../dist/core/evidence.js';
import { SIGNS } from '../../dist/core/weigh.js';
import { startRun } from '../../dist/run/run.js';
import type { PatentInfo } from '../../dist/words/corpus.js';
import { encodePatents } from '../../dist/words/encode-patents.js';
import { correlateParts, fitWeights, type Correlations } from '../fit-weights.js';
import { findCorePatents, readPatents, type Patent } from '../../dist/index.js';
import { corpusPath, type Row } from '../measure.js';
import { DOMAINS, quiet, rowsOf, spearmanOf, type Figures } from '../domains.js';

const TOP = 20;
/** Light, as these parts overlap little and some are in few domains. */
const RIDGE = 0.1;

interface Listed {
  members: string[];
  score: number | null;
  year: number;
  citations: number | null;
}

/** Each record has its invention's score, and is judged as the text score is. */
async function withheld(patents: Patent[]): Promise<number> {
  const list = await findCorePatents(patents, { ...quiet, without: ['citations'] });
  const scores = new Map(
    (list.objects() as Listed[]).flatMap(({ members, score }) => members.map((id) => [id, score])),
  );
  return spearmanOf(patents.map((patent) => ({ ...patent, score: scores.get(patent.id) })));
}

async function figuresOf(patents: Patent[]): Promise<Figures> {
  const top = (await findCorePatents(patents, { ...quiet, top: TOP })).objects() as Listed[];
  const isInTopTenth = ({ year, citations }: Listed): boolean => {
    const counts = patents.flatMap((patent) => (patent.year === year ? (patent.citations ?? []) : []));
    const ahead = counts.reduce((sum, count) => sum + (Math.sign(count - (citations ?? -1)) + 1) / 2, 0);
    return ahead <= counts.length / 10;
  };
  const mostCited = patents.toSorted((a, b) => (b.citations ?? 0) - (a.citations ?? 0)).slice(0, TOP);
  return {
    'Spearman, citations withheld, years only': await withheld(patents.map((patent) => ({ ...patent, date: null }))),
    'Spearman, citations withheld, with dates': await withheld(patents),
    'Of the top 20, in the most cited tenth of their year': top.filter(isInTopTenth).length,
    'Of the 20 most cited, in the top 20': mostCited.filter(({ id }) => top.some(({ members }) => members.includes(id)))
      .length,
  };
}

interface Trial extends Correlations {
  patents: PatentInfo[];
  /** The text score and each sign, averaged over the invention's records; 0 where unknown. */
  parts: Float64Array[];
}

const judge = (patents: PatentInfo[], scores: Float64Array): Promise<number> =>
  spearmanOf(patents.map((patent, at) => ({ ...patent, score: scores[at] })));

async function measureParts(patents: Patent[]): Promise<Trial> {
  const corpus = await encodePatents(
    patents.map((patent) => ({ ...patent, date: null })),
    quiet,
  );
  const domain = corpus.domain(corpus.domainNames[0]);
  const { records } = await gatherEvidence(domain, ['citations'], startRun(quiet));
  const inventions = groupBy(records, ({ invention }) => invention);
  const partOf = (valueOf: (record: RecordEvidence) => number): Float64Array =>
    Float64Array.from(records, ({ invention }) => mean(inventions.get(invention)?.map(valueOf) ?? []) ?? 0);
  const parts = [partOf(({ text }) => text?.score ?? NaN), ...SIGNS.map((sign) => partOf(({ signs }) => signs[sign]))];
  const amongParts = correlateParts(parts);
  const withCitations = await Promise.all(
    parts.map(
      async (part, at) => amongParts[at][at] && Math.sqrt(amongParts[at][at]) * (await judge(domain.patents, part)),
    ),
  );
  return { patents: domain.patents, parts, withCitations, amongParts };
}

function judgeLeftOut(trials: Trial[], left: number): Promise<number> {
  const { patents, parts } = trials[left];
  const weights = fitWeights(trials.toSpliced(left, 1), RIDGE).map((weight) => Math.max(weight, 0)); // No sign is a fault.
  return judge(
    patents,
    parts[0].map((_, at) => sum(parts.map((part, which) => weights[which] * part[at]))),
  );
}

export default async function* suite(): AsyncGenerator<Row> {
  const domains: Patent[][] = [];
  for (const name of DOMAINS) domains.push((await readPatents(corpusPath(name), quiet)).objects() as Patent[]);
  const started = performance.now();
  const trials: Trial[] = [];
  for (const patents of domains) trials.push(await measureParts(patents));
  const [text, ...weights] = fitWeights(trials, RIDGE);
  const note = SIGNS.map((sign, at) => `${sign} ${(weights[at] / text).toFixed(2)}`).join(', ');
  const seconds = (performance.now() - started) / 1000;
  yield { feature: 'Weights fitted on all nine, the text being 1', input: 'core list', via: 'API', seconds, note };
  yield* rowsOf('core list', async (at) => ({
    'Spearman, citations withheld, years only, weights fitted without the domain': await judgeLeftOut(trials, at),
    ...(await figuresOf(domains[at])),
  }));
}
