import { groupBy, indices } from '../../tables/group.js';
import type { Patent } from '../../corpus/patent.js';
import type { TopicStudy } from '../topic-study.js';
import { spanOf } from '../wording.js';

/** A period's years, and the share of its patents that are mainly about a topic. */
export interface Period {
  years: string;
  share: number;
}

export interface TopicCard {
  /** Its row in the table of topics. */
  position: number;
  domain: string;
  topic: number;
  label: string;
  words: string[];
  bigrams: string[];
  patents: number;
  /** For each year from its domain's first to its last; null for a year without patents. */
  shares: (number | null)[];
  /** Between the earliest and the latest third of the domain's patents. Null if they are all of one year. */
  change: { direction: 'Rising' | 'Fading' | 'No clear change'; early: Period; late: Period } | null;
  years: string;
}

/** Two shares differ if they are this many standard errors apart, and one is this many times the other. */
const STANDARD_ERRORS = 3;
const RATIO = 1.25;

interface Dated {
  year: number;
  topic: number;
}

const shareOf = (patents: Dated[], topic: number): number =>
  patents.reduce((sum, patent) => sum + Number(patent.topic === topic), 0) / patents.length;

/** The first and last third of patents in order of year, widened to whole years that do not overlap. */
function endsOf(dated: Dated[]): [early: Dated[], late: Dated[]] {
  const third = Math.floor(dated.length / 3);
  const lateFrom = Math.max(dated.at(-1 - third)?.year ?? 0, (dated[0]?.year ?? 0) + 1);
  return [
    dated.filter(({ year }) => year <= dated[third].year && year < lateFrom),
    dated.filter(({ year }) => year >= lateFrom),
  ];
}

function changeOf(ends: Dated[][], topic: number): TopicCard['change'] {
  if (ends.some(({ length }) => length === 0)) return null;
  const [early, late] = ends.map((end) => ({ years: spanOf(end.map(({ year }) => year)), share: shareOf(end, topic) }));
  const pooled = shareOf(ends.flat(), topic);
  const error = Math.sqrt(pooled * (1 - pooled) * (1 / ends[0].length + 1 / ends[1].length));
  const exceeds = (a: Period, b: Period): boolean =>
    a.share - b.share > STANDARD_ERRORS * error && a.share > RATIO * b.share;
  return {
    direction: exceeds(late, early) ? 'Rising' : exceeds(early, late) ? 'Fading' : 'No clear change',
    early,
    late,
  };
}

/** Each domain's topics. Their course is told in shares of the patents, so that a growing field lifts none. */
export function topicCards({ table, mainTopics }: TopicStudy, patents: Patent[]): Map<string, TopicCard[]> {
  const topics = (table.objects() as TopicCard[]).map((row, position) => ({ ...row, position }));
  const placed = indices(patents.length).filter((row) => mainTopics[row] !== null);
  const sizes = groupBy(placed, (row) => mainTopics[row]);
  const members = groupBy(placed, (row) => topics[mainTopics[row]!].domain);
  const domains = [...groupBy(topics, ({ domain }) => domain)].map(([domain, own]): [string, TopicCard[]] => {
    const dated = (members.get(domain) ?? [])
      .flatMap((row) => (patents[row].year === null ? [] : { year: patents[row].year, topic: mainTopics[row]! }))
      .sort((a, b) => a.year - b.year);
    const byYear = groupBy(dated, ({ year }) => year);
    const years = indices(dated.length && dated.at(-1)!.year - dated[0].year + 1).map((at) => dated[0].year + at);
    const ends = endsOf(dated);
    const cards = own.map((topic) => ({
      ...topic,
      patents: sizes.get(topic.position)?.length ?? 0,
      shares: years.map((year) => (byYear.has(year) ? shareOf(byYear.get(year)!, topic.position) : null)),
      change: changeOf(ends, topic.position),
      years: spanOf(years),
    }));
    return [domain, cards];
  });
  return new Map(domains);
}
