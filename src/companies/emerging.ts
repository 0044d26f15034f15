import type { Run } from '../run/run.js';
import { compareText, groupBy, indices } from '../tables/group.js';
import { NO_YEAR, type Collection } from './collection.js';
import { createPacer } from './pacer.js';
import type { Ownership } from './portfolios.js';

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

/** Dunning's log-likelihood ratio G² for a count in two bodies of text, negative if it is the rarer in the first. */
export function keyness(count: number, total: number, otherCount: number, otherTotal: number): number {
  const rate = (count + otherCount) / (total + otherTotal);
  const term = (seen: number, among: number): number => (seen === 0 ? 0 : seen * Math.log(seen / (among * rate)));
  const ratio = 2 * (term(count, total) + term(otherCount, otherTotal));
  return count * otherTotal < otherCount * total ? -ratio : ratio;
}

/**
 * The phrases of two or more words that gain most in each domain's last years. A company counts once a year, so that
 * one family of near-identical patents does not make a trend.
 */
export async function findEmerging(
  collection: Collection,
  { owners }: Ownership,
  recentYears: number,
  run: Run,
): Promise<EmergingPhrase[]> {
  const { years, starts, phrases, lemmas } = collection;
  const { words } = lemmas;
  const pace = createPacer(run);
  const [earlier, recent, lastFiling] = [0, 1, 2].map(() => new Int32Array(lemmas.size));
  const firstYears = new Uint16Array(lemmas.size);
  const dated = indices(collection.size).filter((patent) => years[patent] !== NO_YEAR);
  const byDomain = groupBy(dated, (patent) => collection.domainOf[patent]);
  const found: EmergingPhrase[] = [];
  let filing = 0;

  for (const [domain, number] of [...collection.domains].sort(([a], [b]) => compareText(a ?? '', b ?? ''))) {
    await pace();
    const byYear = [...groupBy(byDomain.get(number) ?? [], (patent) => years[patent])].sort(([a], [b]) => a - b);
    const since = (byYear.at(-1)?.[0] ?? 0) - recentYears + 1;
    const used: number[] = [];
    let [earlierTotal, recentTotal] = [0, 0];
    for (const [year, patents] of byYear) {
      const uses = year < since ? earlier : recent;
      for (const filed of groupBy(patents, (patent) => owners[collection.ownersOf[patent]][0] ?? patent).values()) {
        if (++filing % 1000 === 0) await pace();
        for (const patent of filed) {
          for (let at = starts[patent]; at < starts[patent + 1]; at++) {
            const phrase = phrases[at];
            if (words[phrase] < 2 || lastFiling[phrase] === filing) continue;
            lastFiling[phrase] = filing;
            if (firstYears[phrase] === NO_YEAR) firstYears[used[used.push(phrase) - 1]] = year;
            uses[phrase]++;
            if (year < since) earlierTotal++;
            else recentTotal++;
          }
        }
      }
    }
    if (earlierTotal === 0 && byYear.length > 0) {
      run.onNotice(`Emerging phrases are skipped in domains with no phrases before their last ${recentYears} years.`);
    }
    const scores = used
      .filter((phrase) => earlierTotal > 0 && recent[phrase] >= FEWEST_USES)
      .map((phrase): [number, number] => [phrase, keyness(recent[phrase], recentTotal, earlier[phrase], earlierTotal)]);
    collection.best(scores, PER_DOMAIN).forEach(([phrase, score], at) => {
      const [earlierUses, recentUses] = [earlier[phrase], recent[phrase]];
      found.push({
        ...{ domain, rank: at + 1, phrase: lemmas.text(phrase), firstYear: firstYears[phrase], since },
        ...{ earlierUses, recentUses, score },
        growth: earlierUses === 0 ? null : recentUses / recentTotal / (earlierUses / earlierTotal),
      });
    });
    for (const phrase of used) earlier[phrase] = recent[phrase] = firstYears[phrase] = 0;
  }
  return found;
}
