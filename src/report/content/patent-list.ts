import { percentilesWithin } from '../../compute/ranks.js';
import { TEXT_FIELDS, type Patent } from '../../corpus/patent.js';
import { shorten } from '../../figures/text.js';
import { groupBy } from '../../collections/group-by.js';
import { indices } from '../../collections/indices.js';
import type { Result } from '../../tables/result.js';
import { cleanText } from '../../text/clean-text.js';
import type { Analysis } from '../../analysis/analyze.js';
import type { Details, Listed, ListedInvention } from '../packed.js';
import { cautionsOn, type RankedRow } from './cautions.js';
import { groupPatents, sentencesOf, type Grouped } from './inventions.js';

const PHRASES_IN_LINE = 3;
/** Longer than any abstract. Claims and descriptions, which stand in for a missing one, are cut here. */
const LONGEST_TEXT = 5000;

/** With less of the field's own words than this, an invention only touches the field. */
const LEAST_BELONGING = 0.1;

/** The inventions best first, and their patents in the same order, as the report carries them. */
export interface PatentList {
  inventions: ListedInvention[];
  listed: Listed[];
  detailsOf(position: number): Details;
}

const keyOf = ({ id, kind }: Pick<Patent, 'id' | 'kind'>): string => `${id}\0${kind ?? ''}`;
const rounded = (share: number | null = null): number | null => (share === null ? null : Math.round(share * 1e5) / 1e5);
/** Nearly all phrases are plain words, which need no cleaning. */
const cleanPhrase = (phrase: string): string => (/[^\w -]|- /.test(phrase) ? cleanText(phrase) : phrase);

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

/** Where a patent stands among the listed ones of its year and domain, on each part of its text score. */
type Standing = Record<'novelty' | 'influence', number | null> & { peers: number };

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

function toInvention({ core, rows }: Grouped): ListedInvention {
  return {
    size: rows.length,
    rank: core?.rank ?? null,
    basis: core?.basis ?? [],
    certainty: core?.certainty ?? null,
    marginal: (core?.belonging ?? 1) < LEAST_BELONGING,
    overlooked: core?.overlooked ?? false,
  };
}

/** `companiesOf` gives the positions of a patent's companies. Without a core list, the order is that of the input. */
export function listPatents(analysis: Analysis, companiesOf: (patent: Patent) => number[]): PatentList {
  const { patents, core, ranking, topics, about } = analysis;
  const groups = groupPatents(patents, core);
  const rows = groups.flatMap((group) => group.rows);
  const groupsLed = new Map(groups.map((group) => [group.rows[0], group]));
  const ranked = (ranking?.objects() ?? []) as RankedRow[];
  const placeOf = new Map(ranked.map((patent, place) => [keyOf(patent), place]));
  const standings = standingsOf(ranked);
  const phrasesOf = phrasesByKey(analysis.phrases);
  const keys = rows.map((row) => keyOf(patents[row]));
  const places = keys.map((key) => placeOf.get(key) ?? -1);
  const phrases = keys.map((key) => phrasesOf.get(key) ?? []);

  const listed = rows.map((row, at): Listed => {
    const { id, kind, title, year, domain, citations, status = null } = patents[row];
    const place = places[at];
    const standing = rounded(ranked[place]?.percentile);
    return {
      id,
      kind,
      title: groupsLed.get(row)?.core?.title ?? (cleanText(title ?? '').trim() || null),
      year,
      domain,
      citations,
      status,
      companies: companiesOf(patents[row]),
      topic: topics?.mainTopics[row] ?? null,
      textPlace: standing === null ? null : place,
      standing,
      novelty: rounded(standings[place]?.novelty),
      influence: rounded(standings[place]?.influence),
      phrases: phrases[at].slice(0, PHRASES_IN_LINE).map(cleanPhrase),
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
    const written = (field && patent[field]) ?? '';
    const text = cleanText(written.length > LONGEST_TEXT ? shorten(written, LONGEST_TEXT) : written);
    const isClean = text === written && listed[at].title === patent.title;
    const [group, own] = [groupsLed.get(rows[at]), ranked[places[at]]];
    return {
      field: text ? field : null,
      text,
      phrases: isClean ? phrases[at] : phrases[at].map(cleanPhrase),
      date: patent.date,
      maintenance: patent.maintenance,
      reasons: group?.core ? sentencesOf(group.core.why) : [],
      elsewhere: group?.elsewhere ?? [],
      cautions: own ? cautionsOn(own, standings[places[at]].peers, about.settings.reference !== null) : [],
      earlier: locate(own?.closestEarlier, at, -1),
      later: locate(own?.closestLater, at, 1),
    };
  }
  return { inventions: groups.map(toInvention), listed, detailsOf };
}
