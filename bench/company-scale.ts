// The company study alone, at the size of Jalal et al.'s corpus, on synthetic phrases and names.
// Usage: npx tsx bench/company-scale.ts PATENTS. Prints what it measured as JSON.
import { startCompanyStudy } from '../dist/companies/index.js';
import { createRandom, scramble } from '../dist/compute/random.js';

const patents = Number(process.argv[2]);
const random = createRandom(1);
const BATCH = 2000;

/** A number below `limit`, small ones far more often, as in Zipf's law. */
const skewed = (limit: number): number => Math.floor(Math.exp(Math.log(limit) * random())) - 1;
const spell = (number: number): string =>
  scramble(number)
    .toString(26)
    .replace(/\d/g, (digit) => 'qrstuvwxyz'[Number(digit)]);

const words = Array.from({ length: 200_000 }, (_, at) => spell(at));
const LENGTHS = [1, 2, 2, 2, 3, 3, 4];
const TRADES = ['Systems', 'Technologies', 'International', 'Medical Devices', 'Electronics', 'Industries', 'Labs'];
const FORMS = ['Inc.', 'Corporation', 'Co., Ltd.', 'GmbH', 'Inc., Exampleton'];

const names = Array.from({ length: Math.ceil(patents / 19) }, (_, at) => `${spell(at)} ${TRADES[at % TRADES.length]}`);

const drawAssignee = (): string =>
  [names[skewed(names.length)], FORMS[Math.floor(random() ** 8 * FORMS.length)]].join(' ');

function drawPhrase(): string {
  const phrase = skewed(random() < 0.2 ? 2 ** 31 : 3e6);
  const parts: string[] = [];
  for (let at = LENGTHS[phrase % LENGTHS.length]; at > 0; at--)
    parts.push(words[scramble(phrase + at * 0x9e3779b9) % words.length]);
  return parts.join(' ');
}

let [seconds, cpuSeconds] = [0, 0];
async function timed<Value>(call: () => Value): Promise<Awaited<Value>> {
  const [started, usage] = [performance.now(), process.cpuUsage()];
  const value = await call();
  seconds += (performance.now() - started) / 1000;
  const { user, system } = process.cpuUsage(usage);
  cpuSeconds += (user + system) / 1e6;
  return value;
}

const builder = startCompanyStudy('synthetic phrases', { onNotice() {} });
for (let first = 0; first < patents; first += BATCH) {
  const length = Math.min(BATCH, patents - first);
  const batch = {
    patents: Array.from({ length }, (_, at) => ({
      id: String(first + at),
      ...{ year: 2003 + Math.floor((16 * first) / patents), citations: skewed(100) },
      ...{ assignee: drawAssignee(), assignees: null, domain: null },
    })),
    starts: Array.from({ length: length + 1 }, (_, at) => 10 * at),
    lemma: Array.from({ length: 10 * length }, drawPhrase),
  };
  await timed(() => builder.add(batch));
}
const adding = cpuSeconds;
const study = await timed(() => builder.finish());
console.log(
  JSON.stringify({ seconds, cpuSeconds, adding, spellings: study.names.numRows(), companies: study.numRows() }),
);
