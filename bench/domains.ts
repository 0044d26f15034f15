/** The nine real domains with citations, on which the quality of scores is measured. */
import { mean } from '../dist/compute/sums.js';
import { evaluateRanking } from '../dist/index.js';
import type { Row } from './measure.js';

export const DOMAINS = `energy-all ferrofluids-all ultrasound ev medical invasive-species 2d-materials synbio
  drones-titles`.split(/\s+/);
export const quiet = { onNotice(): void {} };

/** By name, a figure for one domain; NaN where there is none. */
export type Figures = Record<string, number>;

export async function spearmanOf(ranked: Parameters<typeof evaluateRanking>[0], method?: string): Promise<number> {
  const rows = (await evaluateRanking(ranked, { ...quiet, resamples: 0 })).objects() as Record<string, unknown>[];
  return rows.find((row) => row.metric === 'spearman' && (!method || row.method === method))?.value as number;
}

/** A row for each kind of figure. Its seconds are those of all the rows together. */
export async function* rowsOf(input: string, figuresOf: (domain: number) => Promise<Figures>): AsyncGenerator<Row> {
  const started = performance.now();
  const domains: Figures[] = [];
  for (const at of DOMAINS.keys()) domains.push(await figuresOf(at));
  const seconds = (performance.now() - started) / 1000;
  for (const feature of Object.keys(domains[0])) {
    const values = domains.map((figures) => figures[feature] ?? NaN);
    const each = values.flatMap((value, at) => (Number.isNaN(value) ? [] : `${DOMAINS[at]} ${value.toFixed(3)}`));
    const note = `mean ${mean(values)?.toFixed(3)}: ${each.join(', ')}`;
    yield { feature, input, via: 'API', seconds, note, byDomain: values };
  }
}
