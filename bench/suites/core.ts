/** The core list on the nine domains with citations: how well it does without them, and what its top 20 are with them. */
import { findCorePatents, readPatents, type Patent } from '../../dist/index.js';
import { corpusPath, type Row } from '../measure.js';
import { DOMAINS, quiet, rowsOf, spearmanOf, type Figures } from '../domains.js';

const TOP = 20;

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

export default async function* suite(): AsyncGenerator<Row> {
  yield* rowsOf('core list', async (at) =>
    figuresOf((await readPatents(corpusPath(DOMAINS[at]), quiet)).objects() as Patent[]),
  );
}
