/** The tables of docs/results.md that have a row for each of the nine domains, measured by the benchmarks' suites. */
import { DOMAINS } from '../bench/domains.js';
import type { Suite } from '../bench/measure.js';
import coreSuite from '../bench/suites/core.js';
import qualitySuite from '../bench/suites/quality.js';
import { mean } from '../dist/compute/sums.js';
import { markdown, plain } from './core-patent-tables.js';

/** `features` has each column's heading, by the suite's name for it. The first row of that name is taken. */
async function tableOf(suite: Suite, features: Record<string, string>): Promise<string> {
  const wanted = Object.keys(features);
  const found = new Map<string, number[]>();
  for await (const { feature, byDomain } of suite()) {
    if (byDomain && feature in features) found.set(feature, byDomain);
    if (found.size === wanted.length) break;
  }
  const columns = wanted.map((feature) => {
    const values = found.get(feature);
    if (!values) throw new Error(`The suite has no row "${feature}".`);
    const average = mean(values);
    return values.every(Number.isInteger) ? [...values, average?.toFixed(1)] : [...values, average].map(plain);
  });
  return markdown([
    ['Domain', ...Object.values(features)],
    ...[...DOMAINS, '**Mean**'].map((domain, at) => [domain, ...columns.map((column) => column[at])]),
  ]);
}

export const domainTables = {
  core: (): Promise<string> =>
    tableOf(coreSuite, {
      'Spearman, citations withheld, years only': 'Years only',
      'Spearman, citations withheld, years only, weights fitted without the domain': 'Left out',
      'Spearman, citations withheld, with dates': 'With dates',
      'Of the top 20, in the most cited tenth of their year': 'Top 20 in the most cited tenth of their year',
      'Of the 20 most cited, in the top 20': 'Top 20 among the 20 most cited',
    }),
  text: (): Promise<string> =>
    tableOf(qualitySuite, {
      default: 'Text score',
      'default, weights fitted without the domain': 'Left out',
      ...Object.fromEntries(['KeyPlayer', 'COA1', 'Kelly', 'Arts', 'COA2'].map((rival) => [rival, rival])),
      'length alone': 'Length',
    }),
};
