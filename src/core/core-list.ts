import { compareText } from '../collections/compare-text.js';
import { groupBy } from '../collections/group-by.js';
import { indices } from '../collections/indices.js';
import { percentilesWithin } from '../compute/ranks.js';
import type { NameOverride } from '../names/company-names.js';
import { mergeSettings } from '../options/by-domain.js';
import type { ScorerCall, Scoring } from '../ranking/prepare.js';
import type { Run } from '../run/run.js';
import { toResult, type Result } from '../tables/result.js';
import type { Domain } from '../words/corpus.js';
import { inventionsOf } from '../words/inventions.js';
import type { Catchphrases } from './catchphrases.js';
import { checkChoice, choose } from './choose.js';
import { coreColumns, type Invention } from './core-table.js';
import { gatherEvidence, type RecordEvidence } from './evidence.js';
import type { CoreOptions } from './options.js';
import { findOwners } from './owners.js';
import { percentileOf } from './peers.js';
import { PhraseHistory } from './phrase-history.js';
import { reasonsFor } from './reasons.js';
import { SubjectIndex } from './subject-index.js';
import { subjectsOf } from './subjects.js';
import { weigh } from './weigh.js';

/** An overlooked invention's text is in the top fifth, and none of its records is cited more than most of its peers. */
const OVERLOOKED = { leastText: 0.8, mostCitations: 0.5, fewestExpected: 2 };

/** Gathers the evidence of a scoring's domains, and lists their inventions. */
export class CoreList {
  private readonly evidence: (RecordEvidence | undefined)[] = [];
  private readonly domains: { name: string; rows: number[]; settings: Record<string, unknown> }[] = [];

  constructor(
    private readonly scoring: Scoring,
    private readonly options: CoreOptions & Run,
  ) {
    checkChoice(scoring.field, options);
  }

  async add(domain: Domain, call: ScorerCall): Promise<void> {
    const { records, settings } = await gatherEvidence(domain, this.options.without ?? [], call);
    domain.rows.forEach((row, patent) => (this.evidence[row] = records[patent]));
    this.domains.push({ name: domain.name, rows: domain.rows, settings });
  }

  /** The table, once every domain has been added. */
  async finish(phrases: Catchphrases, names: NameOverride[] = []): Promise<Result> {
    const { evidence, options, scoring } = this;
    const { corpus } = scoring.field;
    const domains = this.domains.toSorted((a, b) => compareText(a.name, b.name));
    const [index, owners, all] = await Promise.all([
      SubjectIndex.of(corpus, phrases, options),
      findOwners(corpus.patents, names, options),
      this.listInventions(),
    ]);
    const listed = choose(all, scoring.field, owners, options);
    const evidenceOf = (row: number): RecordEvidence => evidence[row] as RecordEvidence;
    const histories = new Array<PhraseHistory | undefined>(corpus.patents.length);
    for (const { rows } of domains) {
      const history = new PhraseHistory(index, rows, evidenceOf);
      for (const row of rows) histories[row] = history;
    }
    const reasons = listed.map(({ records, shown, text }) => {
      const history = histories[shown];
      if (!history) return [];
      const subjects = subjectsOf(
        records.filter((row) => histories[row] === history),
        index,
        history,
        evidenceOf,
      );
      return reasonsFor(
        { shown: evidenceOf(shown), companies: records.flatMap(owners.of), text, subjects, history },
        index,
        owners,
      );
    });
    const { without = [], inForce = false, company = null, overlooked = false, top = null } = options;
    const settings = { ...scoring.settings, ...mergeSettings(domains), without, inForce, company, overlooked, top };
    return toResult(coreColumns(listed, reasons, scoring), settings, options);
  }

  /** Each invention's rows. One that spans domains, or has a record without a year, is still one. */
  private async groupRecords(): Promise<number[][]> {
    const { corpus } = this.scoring.field;
    const all = indices(corpus.patents.length);
    if (this.domains[0].rows.length === all.length) {
      return [...groupBy(this.domains[0].rows, (row) => this.evidence[row]?.invention).values()];
    }
    const whole = corpus.domain('', all);
    const { groups } = await inventionsOf(whole, this.options);
    return [...groupBy(indices(all.length), (at) => groups[at]).values()].map((own) => own.map((at) => whole.rows[at]));
  }

  /** All inventions of the field, the reference's too, best first. */
  private async listInventions(): Promise<Invention[]> {
    const { evidence } = this;
    const { corpus, portfolioSize } = this.scoring.field;
    const { patents } = corpus;
    const weighed = (await this.groupRecords()).map((rows) => {
      const records = rows.toSorted((a, b) => (evidence[a]?.time ?? 1e4) - (evidence[b]?.time ?? 1e4));
      const judged = records.flatMap((row) => evidence[row] ?? []);
      const verdict = weigh(judged);
      const isOwn = (row: number): boolean => row < portfolioSize;
      const shown = [records[verdict.cited], ...records].find(isOwn) ?? records[0];
      const counts = judged.flatMap(({ citations }) => citations ?? []);
      const isLittleCited =
        counts.some(({ expected }) => expected >= OVERLOOKED.fewestExpected) &&
        counts.every((count) => percentileOf(count) <= OVERLOOKED.mostCitations);
      const text = judged.find((record) => record.text)?.text;
      return { ...verdict, records, shown, text, citations: evidence[shown]?.citations, isLittleCited };
    });
    const textPercentiles = percentilesWithin(
      weighed.map(({ text }) => text?.score ?? NaN),
      [],
    );
    const sortable = (score: number): number => (Number.isNaN(score) ? -1e9 : score);
    return weighed
      .map((invention, at) => ({
        ...invention,
        textPercentile: textPercentiles[at],
        overlooked: invention.isLittleCited && textPercentiles[at] >= OVERLOOKED.leastText,
      }))
      .sort(
        (a, b) =>
          sortable(b.score) - sortable(a.score) ||
          compareText(patents[a.shown].id, patents[b.shown].id) ||
          compareText(patents[a.shown].kind ?? '', patents[b.shown].kind ?? ''),
      );
  }
}
