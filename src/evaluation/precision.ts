import type { Ordering } from './ordering.js';

/** The most cited quarter of a year's patents are core, and the top quarter of a ranking are its picks. */
const CORE_SHARE = 0.25;

/**
 * Compares the top quarter of rankings with the most cited quarter of one year's patents, on one sample after another.
 * Results are exact means over every order of tied scores and, independently, of tied citation counts. So a patent is
 * surely core, surely not, or on the edge: one of those that tie for the last core places.
 */
export class TopQuarter {
  /** Of the last ranking measured: the share of its picks that are core. */
  precision = 0;
  /** The sum of the precision at each core patent among the picks, divided by the number of core patents. */
  averagePrecision = 0;

  private readonly quarter: number;
  /** Entry p is 1 + 1/2 + … + 1/p. */
  private readonly harmonic: Float64Array;
  /** Three for each patent: its copies, those that are surely core, and those on the edge. */
  private readonly terms: Int32Array;
  /** The chance that one patent on the edge is core, and that two both are. */
  private one = 0;
  private both = 0;

  constructor(private readonly citations: Ordering) {
    this.terms = new Int32Array(3 * citations.order.length);
    this.quarter = Math.round(CORE_SHARE * citations.order.length);
    this.harmonic = new Float64Array(this.quarter + 1);
    for (let place = 1; place <= this.quarter; place++) this.harmonic[place] = this.harmonic[place - 1] + 1 / place;
  }

  useSample(copies: Int32Array): void {
    const { terms } = this;
    const { order, ends } = this.citations;
    terms.fill(0);
    for (let patent = 0; patent < copies.length; patent++) terms[3 * patent] = copies[patent];
    for (let run = 0, from = 0, places = this.quarter; places > 0; from = ends[run++]) {
      let tied = 0;
      for (let at = from; at < ends[run]; at++) tied += copies[order[at]];
      const slot = tied > places ? 2 : 1;
      for (let at = from; at < ends[run]; at++) terms[3 * order[at] + slot] = copies[order[at]];
      this.one = slot === 2 ? places / tied : 0;
      this.both = slot === 2 ? (this.one * (places - 1)) / (tied - 1) : 0;
      places -= tied;
    }
  }

  measure({ order, ends }: Ordering): void {
    const { terms, quarter, harmonic, one, both } = this;
    let hits = 0;
    let precisions = 0;
    for (let run = 0, at = 0, above = 0, sureAbove = 0, edgeAbove = 0; above < quarter; run++) {
      let tied = 0;
      let sure = 0;
      let edge = 0;
      for (const end = ends[run]; at < end; at++) {
        const term = 3 * order[at];
        tied += terms[term];
        sure += terms[term + 1];
        edge += terms[term + 2];
      }
      if (sure + edge > 0) {
        // Expected counts: core patents in the run, pairs of one of them and one above, ordered pairs in the run.
        const core = sure + one * edge;
        const pairsAbove = core * sureAbove + (one * sure + both * edge) * edgeAbove;
        const pairsWithin = sure * (sure - 1) + 2 * one * sure * edge + both * edge * (edge - 1);
        // Sums over the run's picked places p of 1 / p, and of (the run's places before p) / p.
        const picked = Math.min(tied, quarter - above);
        const inversePlaces = harmonic[above + picked] - harmonic[above];
        const placesBefore = picked - (above + 1) * inversePlaces;
        hits += (picked * core) / tied;
        precisions += (inversePlaces * (core + pairsAbove) + (placesBefore * pairsWithin) / (tied - 1 || 1)) / tied;
      }
      above += tied;
      sureAbove += sure;
      edgeAbove += edge;
    }
    this.precision = hits / quarter;
    this.averagePrecision = precisions / quarter;
  }
}
