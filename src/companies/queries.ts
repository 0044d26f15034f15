import { checkOptions } from '../options/check-options.js';
import { records, whole } from '../options/kinds.js';
import type { Schema } from '../options/schema.js';
import { toColumns, toResult, type About, type Result } from '../tables/result.js';
import { CATEGORIES, STABILITIES } from './categories.js';
import { ALL, type Directory, type Subject } from './directory.js';
import { keyness } from './keyness.js';
import { STUDY_OPTIONS } from './options.js';
import { byYear, countListed, yearPairs, type Evidence } from './profiles.js';
import type { YearSet } from './similarity.js';
import { countZones, ZONES } from './zones.js';

/** Which phrases a company's list holds. */
export interface ListOptions {
  /** Phrases in each list. Default: 10. */
  top?: number;
  /** Their length: 2 for bigrams, 3 for trigrams. Default: the study's, which is 2. */
  words?: number;
}

const CHANGE_OPTIONS: Schema<Pick<ListOptions, 'top'>> = { top: whole('The number of phrases', 1) };
const LIST_OPTIONS: Schema<ListOptions> = {
  ...CHANGE_OPTIONS,
  words: STUDY_OPTIONS.words,
  ...records('first', 'second'),
};

/** The tables that a study makes on request. */
export interface StudyQueries {
  /** The name under which the study lists a company, given any of its spellings; null if it has no patent. */
  findCompany(name: string): string | null;
  /** The names of the companies that make up the subjects. */
  companiesOf(subjects: Subject | Subject[]): string[];
  /** The phrases that most patents of each subject use: `name`, `rank`, `phrase`, `patents`, `share`. */
  topPhrases(subjects: Subject | Subject[], options?: ListOptions): Result;
  /** As `topPhrases`, for each `year`: what word clouds are drawn from. */
  phrasesByYear(subjects: Subject | Subject[], options?: ListOptions): Result;
  /**
   * The phrases `entering` and `leaving` in each year of a profile: `name`, `year`, `change`, `rank`, `phrase`, and the
   * `patents` that use it in the one year of the two that has it. Default: every company that has a profile.
   */
  changes(subjects?: Subject | Subject[], options?: Pick<ListOptions, 'top'>): Result;
  /**
   * Two subjects side by side: the phrases most typical of each against the other, and those both use most. Columns:
   * `side` (a name, or `Both`), `rank`, `phrase`, `firstPatents`, `secondPatents`, `firstShare`, `secondShare`.
   */
  compare(first: Subject, second: Subject, options?: ListOptions): Result;
  /**
   * The patents in each citation zone: `name`, `zone`, `citations`, `patents`, `share`. A subject without known
   * citations has no rows. Default: all patents, each category, and the stable and unstable companies.
   */
  citationZones(subjects?: Subject | Subject[]): Result;
}

export function createQueries(evidence: Evidence, directory: Directory, about: About): StudyQueries {
  const { collection } = evidence;
  const resolve = (subjects: Subject | Subject[]): { name: string; patents: number[] }[] =>
    [subjects].flat().map((subject) => directory.resolve(subject));
  const tabulate = (rows: Record<string, unknown>[], columns: string, settings = {}): Result =>
    toResult(toColumns(rows, columns.split(' ')), { ...about.settings, ...settings });
  const settle = (
    query: string,
    schema: Schema<Pick<ListOptions, 'top'>>,
    options: ListOptions = {},
  ): Required<ListOptions> => ({
    top: 10,
    words: evidence.settings.words,
    ...checkOptions(query, schema as Schema<ListOptions>, options, about.settings),
  });
  const list = (values: Iterable<[number, number]>, top: number): { rank: number; phrase: string; patents: number }[] =>
    collection
      .best(values, top)
      .map(([phrase, patents], at) => ({ rank: at + 1, phrase: collection.lemmas.text(phrase), patents }));
  const mostUsed = (patents: number[], { top, words }: Required<ListOptions>): object[] =>
    list(countListed(evidence, patents, words), top).map((row) => ({
      ...row,
      share: row.patents / patents.length,
    }));

  return {
    findCompany: (name) => directory.find(name)?.company ?? null,

    companiesOf: (subjects) => [
      ...new Set([subjects].flat().flatMap((subject) => directory.members(subject).map(({ company }) => company))),
    ],

    topPhrases(subjects, options) {
      const settled = settle('topPhrases', LIST_OPTIONS, options);
      const rows = resolve(subjects).flatMap(({ name, patents }) =>
        mostUsed(patents, settled).map((row) => ({ name, ...row })),
      );
      return tabulate(rows, 'name rank phrase patents share', settled);
    },

    phrasesByYear(subjects, options) {
      const settled = settle('phrasesByYear', LIST_OPTIONS, options);
      const rows = resolve(subjects).flatMap(({ name, patents }) =>
        byYear(collection, patents).flatMap(([year, ofYear]) =>
          mostUsed(ofYear, settled).map((row) => ({ name, year, ...row })),
        ),
      );
      return tabulate(rows, 'name year rank phrase patents share', settled);
    },

    changes(subjects, options) {
      const { top } = settle('changes', CHANGE_OPTIONS, options);
      const onlyIn = ({ counts }: YearSet, other: YearSet): object[] =>
        list(
          [...counts].filter(([phrase]) => !other.counts.has(phrase)),
          top,
        );
      const chosen = subjects
        ? resolve(subjects)
        : directory.portfolios.map(({ company, patents }) => ({ name: company, patents }));
      const rows = chosen.flatMap(({ name, patents }) =>
        yearPairs(evidence, patents).flatMap(([before, after]) => [
          ...onlyIn(after, before).map((row) => ({ name, year: after.year, change: 'entering', ...row })),
          ...onlyIn(before, after).map((row) => ({ name, year: after.year, change: 'leaving', ...row })),
        ]),
      );
      return tabulate(rows, 'name year change rank phrase patents', { top });
    },

    compare(firstSubject, secondSubject, options) {
      const { top, words } = settle('compare', LIST_OPTIONS, options);
      const [first, second] = resolve([firstSubject, secondSubject]).map(({ name, patents }) => {
        const counts = countListed(evidence, patents, words);
        return { name, size: patents.length, counts, uses: (phrase: number) => counts.get(phrase) ?? 0 };
      });
      const side = (
        name: string,
        own: typeof first,
        score: (phrase: number) => number,
        skip = new Set<number>(),
      ): [string, number[]] => {
        const scores = [...own.counts.keys()]
          .filter((phrase) => !skip.has(phrase))
          .map((phrase): [number, number] => [phrase, score(phrase)]);
        return [name, collection.best(scores, top).map(([phrase]) => phrase)];
      };
      const typical = (own: typeof first, other: typeof first): [string, number[]] =>
        side(own.name, own, (phrase) => keyness(own.uses(phrase), own.size, other.uses(phrase), other.size));
      const [left, right] = [typical(first, second), typical(second, first)];
      const lesserShare = (phrase: number): number =>
        Math.min(first.uses(phrase) / first.size, second.uses(phrase) / second.size);
      const both = side('Both', first, lesserShare, new Set([...left[1], ...right[1]]));
      const rows = [left, both, right].flatMap(([name, phrases]) =>
        phrases.map((phrase, at) => ({
          ...{ side: name, rank: at + 1, phrase: collection.lemmas.text(phrase) },
          ...{ firstPatents: first.uses(phrase), secondPatents: second.uses(phrase) },
          ...{ firstShare: first.uses(phrase) / first.size, secondShare: second.uses(phrase) / second.size },
        })),
      );
      const columns = 'side rank phrase firstPatents secondPatents firstShare secondShare';
      return tabulate(rows, columns, { top, words, first: first.name, second: second.name });
    },

    citationZones(subjects = [ALL, ...CATEGORIES, ...STABILITIES]) {
      const rows = resolve(subjects).flatMap(({ name, patents }) =>
        countZones(collection, patents).flatMap((row, at) =>
          row.share === null ? [] : { name, ...ZONES[at], ...row },
        ),
      );
      return tabulate(rows, 'name zone citations patents share');
    },
  };
}
