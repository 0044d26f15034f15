import { percentilesWithin } from '../../compute/ranks.js';
import { TEXT_FIELDS, type Patent } from '../../corpus/patent.js';
import { shorten } from '../../figures/text.js';
import { groupBy } from '../../collections/group-by.js';
import { indices } from '../../collections/indices.js';
import type { Result } from '../../tables/result.js';
import type { Analysis } from '../../analysis/analyze.js';
import type { Details, Listed } from '../packed.js';
import { explainScore, type RankedRow, type Standing } from './reasons.js';

const PHRASES_IN_LINE = 3;
/** Longer than any abstract. Claims and descriptions, which stand in for a missing one, are cut here. */
const LONGEST_TEXT = 5000;

/** The patents best first, as the report carries them. */
export interface PatentList {
  listed: Listed[];
  detailsOf(position: number): Details;
}

const keyOf = ({ id, kind }: Pick<Patent, 'id' | 'kind'>): string => `${id}\0${kind ?? ''}`;
const rounded = (share: number | null = null): number | null => (share === null ? null : Math.round(share * 1e5) / 1e5);

function phrasesByKey(phrases: Result | null): Map<string, string[]> {
  const byKey = new Map<string, string[]>();
  if (!phrases) return byKey;
  const [ids, kinds, texts] = ['id', 'kind', 'phrase'].map((name) => phrases.array(name) as string[]);
  let own: string[] = [];
  texts.forEach((text, row) => {
    const isNext = ids[row] !== ids[row - 1] || kinds[row] !== kinds[row - 1];
    if (isNext) byKey.set(keyOf({ id: ids[row], kind: kinds[row] }), (own = []));
    own.push(text);
  });
  return byKey;
}

function standingsOf(ranked: RankedRow[]): Standing[] {
  const groups = ranked.map(({ year, domain, score }) => (score === null ? null : `${year} ${domain}`));
  const members = groupBy(groups, (group) => group);
  const [influence, novelty] = (['influence', 'novelty'] as const).map((part) => {
    const values = ranked.map((row) => row[part] ?? NaN);
    return Array.from(percentilesWithin(values, groups), (share) => (Number.isNaN(share) ? null : share));
  });
  return groups.map((group, at) => ({
    peers: members.get(group)!.length,
    influence: influence[at],
    novelty: novelty[at],
  }));
}

/** `companiesOf` gives the positions of a patent's companies. Without a ranking, the order is that of the input. */
export function listPatents(analysis: Analysis, companiesOf: (patent: Patent) => number[]): PatentList {
  const { patents, ranking, topics, about } = analysis;
  const ranked = (ranking?.objects() ?? []) as RankedRow[];
  const rowOf = new Map(patents.map((patent, row) => [keyOf(patent), row]));
  const rows = ranking ? ranked.map((patent) => rowOf.get(keyOf(patent))!) : indices(patents.length);
  const standings = standingsOf(ranked);
  const phrases = phrasesByKey(analysis.phrases);

  const listed = rows.map((row, at): Listed => {
    const { id, kind, title, year, domain, citations } = patents[row];
    return {
      id,
      kind,
      title,
      year,
      domain,
      citations,
      companies: companiesOf(patents[row]),
      topic: topics?.mainTopics[row] ?? null,
      standing: rounded(ranked[at]?.percentile),
      doubt: ranked[at]?.shortFuture ? 'few later years' : ranked[at]?.shortHistory ? 'few earlier years' : null,
      novelty: rounded(standings[at]?.novelty),
      influence: rounded(standings[at]?.influence),
      phrases: phrases.get(keyOf(patents[row]))?.slice(0, PHRASES_IN_LINE) ?? [],
    };
  });

  // An application and its grant may share an id. A link goes to one that is dated on the right side.
  const positionsOf = groupBy(indices(listed.length), (at) => listed[at].id);
  const locate = (ids: string[] | null | undefined, from: number, side: 1 | -1): Details['earlier'] =>
    ids?.map((id) => {
      const found = positionsOf.get(id) ?? [];
      return found.find((at) => side * ((listed[at].year ?? NaN) - listed[from].year!) > 0) ?? found[0] ?? id;
    }) ?? null;

  function detailsOf(at: number): Details {
    const patent = patents[rows[at]];
    const field = TEXT_FIELDS.find((name) => name !== 'title' && patent[name]) ?? null;
    const text = (field && patent[field]) ?? '';
    return {
      field,
      text: text.length > LONGEST_TEXT ? shorten(text, LONGEST_TEXT) : text,
      phrases: phrases.get(keyOf(patent)) ?? [],
      date: patent.date,
      maintenance: patent.maintenance,
      ...(ranking
        ? explainScore(ranked[at], standings[at], about.settings.reference !== null)
        : { reasons: [], cautions: [] }),
      earlier: locate(ranked[at]?.closestEarlier, at, -1),
      later: locate(ranked[at]?.closestLater, at, 1),
    };
  }
  return { listed, detailsOf };
}
