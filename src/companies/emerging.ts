import type { Run } from '../run/run.js';
import { compareText } from '../collections/compare-text.js';
import { groupBy } from '../collections/group-by.js';
import { indices } from '../collections/indices.js';
import { NO_YEAR, type Collection } from './collection.js';
import { keyness } from './keyness.js';
import { createPacer } from '../run/pacer.js';
import type { Ownership, Portfolio } from './portfolios.js';
import { byYear } from './profiles.js';

export interface EmergingPhrase {
  domain: string | null;
  rank: number;
  phrase: string;
  /** When the domain first used it. */
  firstYear: number;
  /** The first of the recent years. */
  since: number;
  /** A company's patents count once a year. A patent without an assignee counts by itself. */
  earlierUses: number;
  recentUses: number;
  /** Its share of recent uses over its share of earlier ones; null if it is new. */
  growth: number | null;
  score: number;
}

const PER_DOMAIN = 50;
const FEWEST_USES = 3;
const MANY_COMPANIES = 10;
const LEAST_GROWTH = 2;

/** Counts a domain's uses of phrases of two or more words. The arrays serve every domain in turn. */
class Uses {
  readonly earlier: Int32Array;
  readonly recent: Int32Array;
  readonly firstYears: Uint16Array;
  earlierTotal = 0;
  recentTotal = 0;
  used: number[] = [];
  private readonly lastFiling: Int32Array;
  private filing = 0;

  constructor(private readonly collection: Collection) {
    [this.earlier, this.recent, this.lastFiling] = [0, 1, 2].map(() => new Int32Array(collection.lemmas.size));
    this.firstYears = new Uint16Array(collection.lemmas.size);
  }

  /** Adds what one company filed in a year, each phrase once. Years come in order. */
  add(patents: number[], year: number, isRecent: boolean): void {
    const { starts, phrases, lengths } = this.collection;
    const { lastFiling, firstYears } = this;
    const [uses, filing] = [isRecent ? this.recent : this.earlier, ++this.filing];
    let added = 0;
    for (const patent of patents) {
      for (let at = starts[patent]; at < starts[patent + 1]; at++) {
        const phrase = phrases[at];
        if (lengths[at] < 2 || lastFiling[phrase] === filing) continue;
        lastFiling[phrase] = filing;
        uses[phrase]++;
        added++;
        if (firstYears[phrase] !== NO_YEAR) continue;
        firstYears[phrase] = year;
        this.used.push(phrase);
      }
    }
    this[isRecent ? 'recentTotal' : 'earlierTotal'] += added;
  }

  growth(phrase: number): number {
    return (this.recent[phrase] * this.earlierTotal) / (this.earlier[phrase] * this.recentTotal);
  }

  clear(): void {
    for (const phrase of this.used) this.earlier[phrase] = this.recent[phrase] = this.firstYears[phrase] = 0;
    [this.used, this.earlierTotal, this.recentTotal] = [[], 0, 0];
  }
}

/**
 * The phrases that gain most in each domain's last years. So that one family of near-identical patents does not make a
 * trend, a company counts once a year, and three companies must use the phrase, where the domain has ten or more.
 */
export async function findEmerging(
  collection: Collection,
  { owners }: Ownership,
  recentYears: number,
  run: Run,
): Promise<EmergingPhrase[]> {
  const pace = createPacer(run);
  const ownerOf = (patent: number): Portfolio | undefined => owners[collection.ownersOf[patent]][0];
  const byDomain = groupBy(indices(collection.size), (patent) => collection.domainOf[patent]);
  const uses = new Uses(collection);
  const found: EmergingPhrase[] = [];

  for (const [domain, number] of [...collection.domains].sort(([a], [b]) => compareText(a ?? '', b ?? ''))) {
    const years = byYear(collection, byDomain.get(number)!);
    if (years.length === 0) continue;
    const since = years[years.length - 1][0] - recentYears + 1;
    uses.clear();
    for (const [year, patents] of years) {
      for (const filed of groupBy(patents, (patent) => ownerOf(patent) ?? patent).values())
        uses.add(filed, year, year >= since);
      await pace();
    }
    const { earlier, recent, earlierTotal, recentTotal } = uses;
    if (earlierTotal === 0) {
      run.notify('no-years-before-recent', { years: recentYears });
      continue;
    }

    const gains = (phrase: number): boolean => recent[phrase] >= FEWEST_USES && uses.growth(phrase) >= LEAST_GROWTH;
    const filers = groupBy(
      years.flatMap(([year, patents]) => (year >= since ? patents : [])),
      ownerOf,
    );
    filers.delete(undefined);
    const companies = new Map<number, number>();
    for (const patents of filers.values()) {
      for (const phrase of collection.count(patents, 2, Infinity).keys()) {
        if (gains(phrase)) companies.set(phrase, (companies.get(phrase) ?? 0) + 1);
      }
      await pace();
    }
    const scores = uses.used
      .filter(
        (phrase) => gains(phrase) && (filers.size < MANY_COMPANIES || (companies.get(phrase) ?? 0) >= FEWEST_USES),
      )
      .map((phrase): [number, number] => [phrase, keyness(recent[phrase], recentTotal, earlier[phrase], earlierTotal)]);
    collection.best(scores, PER_DOMAIN).forEach(([phrase, score], at) => {
      found.push({
        ...{ domain, rank: at + 1, phrase: collection.lemmas.text(phrase), firstYear: uses.firstYears[phrase], since },
        ...{ earlierUses: earlier[phrase], recentUses: recent[phrase], score },
        growth: earlier[phrase] === 0 ? null : uses.growth(phrase),
      });
    });
  }
  return found;
}
