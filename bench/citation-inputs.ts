/** A synthetic citation graph, shaped like that of US grants. */
import { existsSync, writeFileSync } from 'node:fs';
import { createRandom } from '../dist/compute/random.js';
import { scratchPath } from './measure.js';

const [FIRST_YEAR, YEARS, GROWTH] = [1985, 35, 0.04];
const [MEAN_REFERENCES, MEAN_LAG_YEARS] = [8, 7];
const RUN = 1000;
const WEEK = 7 * 86_400_000;

/**
 * A CSV of patents with an id, a date and references. Weekly issues grow by 4% a year. A patent cites some eight
 * others: half at a random lag, and half by copying a recent reference, so that the much cited gain the most.
 */
export function citationInput(count: number): string {
  const path = scratchPath(`citations-${count}.csv`);
  if (existsSync(path)) return path;
  const random = createRandom(1);
  const exponential = (mean: number): number => -mean * Math.log(1 - random());
  const scale = Math.expm1(GROWTH * YEARS) / count;
  const ageOf = (patent: number): number => Math.log1p(patent * scale) / GROWTH;
  const patentAt = (age: number): number => Math.floor(Math.expm1(GROWTH * age) / scale);
  const idOf = (patent: number): string => `US${5_000_000 + patent}`;
  const cited: number[] = [];
  const lines = ['id,date,references'];
  for (let patent = 0; patent < count; patent++) {
    const references = new Set<number>();
    for (let left = Math.round(exponential(MEAN_REFERENCES)); left > 0; left--) {
      const copied = cited[cited.length - 1 - Math.floor(exponential(cited.length / 8))];
      // In each run of patents, the first are the likeliest to be cited.
      const drawn =
        RUN * Math.floor(patentAt(ageOf(patent) - 0.5 - exponential(MEAN_LAG_YEARS)) / RUN) +
        Math.floor(RUN * random() ** 3);
      const reference = random() < 0.5 ? (copied ?? drawn) : drawn;
      if (reference < patent) references.add(reference);
    }
    cited.push(...references);
    const date = new Date(Date.UTC(FIRST_YEAR, 0, 1) + WEEK * Math.floor(ageOf(patent) * 52.18)).toISOString();
    lines.push(`${idOf(patent)},${date.slice(0, 10)},${[...references].map(idOf).join(';')}`);
  }
  writeFileSync(path, `${lines.join('\n')}\n`);
  return path;
}
