import { groupBy } from '../../collections/group-by.js';
import { indices } from '../../collections/indices.js';
import { isStray } from '../../corpus/timeline.js';
import type { Analysis } from '../../analysis/analyze.js';
import type { TopicStudy } from '../../analysis/topic-study.js';
import { spanOf } from '../wording.js';

/** A period's years, and the share of its patents that are mainly about a topic. */
export interface Period {
  years: string;
  share: number;
  patents: number;
}

export type Direction = 'Gaining share' | 'Losing share' | 'Past its peak' | 'No clear change';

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
  /** The two periods that show its course. Null if the domain's patents are nearly all of one year. */
  course: { direction: Direction; from: Period; to: Period } | null;
  years: string;
}

/** Two shares differ if they are this many standard errors apart, and one is this many times the other. */
const STANDARD_ERRORS = 3;
const RATIO = 1.25;
const PERIODS = 4;

interface Dated {
  year: number;
  topic: number;
}

const shareOf = (patents: Dated[], topic: number): number =>
  patents.reduce((sum, patent) => sum + Number(patent.topic === topic), 0) / patents.length;

const summarize = (period: Dated[], topic: number): Period => ({
  years: spanOf([period[0].year, period.at(-1)!.year]),
  share: shareOf(period, topic),
  patents: period.length,
});

/** Up to four runs of whole years, with about as many patents in each. */
function periodsOf(byYear: Map<number, Dated[]>, patents: number): Dated[][] {
  let before = 0;
  const periods = groupBy(byYear.values(), ({ length }) =>
    Math.floor((PERIODS * ((before += length) - length / 2)) / patents),
  );
  return [...periods.values()].map((years) => years.flat());
}

function exceeds(a: Period, b: Period): boolean {
  const pooled = (a.share * a.patents + b.share * b.patents) / (a.patents + b.patents);
  const error = Math.sqrt(pooled * (1 - pooled) * (1 / a.patents + 1 / b.patents));
  return a.share - b.share > STANDARD_ERRORS * error && a.share > RATIO * b.share;
}

function courseOf(periods: Period[]): TopicCard['course'] {
  if (periods.length < 2) return null;
  const [from, to] = [periods[0], periods.at(-1)!];
  const peak = periods.reduce((best, period) => (period.share > best.share ? period : best));
  if (exceeds(peak, from) && exceeds(peak, to)) return { direction: 'Past its peak', from: peak, to };
  const direction = exceeds(to, from) ? 'Gaining share' : exceeds(from, to) ? 'Losing share' : 'No clear change';
  return { direction, from, to };
}

/** Each domain's topics. Their course is told in shares of the patents, so that a growing field lifts none. */
export function topicCards(
  { table, mainTopics }: TopicStudy,
  { patents, domainTimelines }: Analysis,
): Map<string, TopicCard[]> {
  const topics = (table.objects() as TopicCard[]).map((row, position) => ({ ...row, position }));
  const placed = indices(patents.length).filter((row) => mainTopics[row] !== null);
  const sizes = groupBy(placed, (row) => mainTopics[row]);
  const members = groupBy(placed, (row) => topics[mainTopics[row]!].domain);
  const domains = [...groupBy(topics, ({ domain }) => domain)].map(([domain, own]): [string, TopicCard[]] => {
    const dated = (members.get(domain) ?? [])
      .flatMap((row) => (patents[row].year === null ? [] : { year: patents[row].year, topic: mainTopics[row]! }))
      .filter(({ year }) => !isStray(year, domainTimelines.get(domain) ?? null))
      .sort((a, b) => a.year - b.year);
    const byYear = groupBy(dated, ({ year }) => year);
    const years = indices(dated.length && dated.at(-1)!.year - dated[0].year + 1).map((at) => dated[0].year + at);
    const periods = periodsOf(byYear, dated.length);
    const cards = own.map((topic) => ({
      ...topic,
      patents: sizes.get(topic.position)?.length ?? 0,
      shares: years.map((year) => (byYear.has(year) ? shareOf(byYear.get(year)!, topic.position) : null)),
      course: courseOf(periods.map((period) => summarize(period, topic.position))),
      years: spanOf(years),
    }));
    return [domain, cards];
  });
  return new Map(domains);
}
