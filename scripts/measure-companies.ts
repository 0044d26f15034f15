// Measures Jalal et al.'s tables on the real corpora into data-samples/measured/jalal.json, and prints the figures of
// docs/results.md. Usage: npx tsx scripts/measure-companies.ts
import { dirname, join } from 'node:path';
import { op } from 'arquero';
import { corpusPath } from '../bench/measure.js';
import { createRandom } from '../dist/compute/random.js';
import { STUDY_TABLES } from '../dist/companies/study-tables.js';
import * as nuggets from '../dist/index.js';
import type { JalalMeasuredFile } from '../dist/papers/jalal-measured.js';
import { writeFigures } from './phrases/measured.js';

const quiet = { onNotice(): void {} };
const background = corpusPath('20newsgroups', 'phrases');
const paper = { ...quiet, preset: 'paper', background: await nuggets.readBackground(background) } as const;
const read = (name: string): Promise<nuggets.PatentTable> => nuggets.readPatents(corpusPath(name), quiet);
const [random, software, energy] = await Promise.all(['uspto-random', 'software-abstracts', 'energy-us'].map(read));

const gold = join(dirname(background), 'ipc-catchwords.txt');
const softwareStudy = await nuggets.jalalStudy(software, paper);
const exhibits: Record<string, nuggets.Exhibit[]> = {
  '10,000 random US grants of 2005–2018': [
    await nuggets.jalalTable2(await nuggets.collectPhraseStatistics(random, paper)),
    nuggets.jalalTable4(await nuggets.evaluatePhrases(random, { ...paper, gold })),
  ],
  '46,594 US software patents filed in 2005–2016': ([6, 7] as const).map((number) =>
    nuggets.jalalCompanyTable(softwareStudy, number),
  ),
  '1,656 US energy patents of 2010–2023': [nuggets.jalalCompanyTable(await nuggets.jalalStudy(energy, paper), 8)],
};
const file: JalalMeasuredFile = { version: 1, tables: {} };
for (const [data, own] of Object.entries(exhibits)) {
  for (const { number, caption, table } of own) {
    const columns = Object.fromEntries(table!.columnNames().map((name) => [name, [...table!.array(name)]]));
    file.tables[number.split(' ')[1]] = { caption: caption.replace(/ Data: .*/, ''), data, columns };
  }
}
await writeFigures('data-samples/measured/jalal.json', file);

const phrases = await nuggets.extractPhrases(software, quiet);
for (const patents of [
  software,
  energy,
  ...(await Promise.all(['energy-all', 'ferrofluids-all', 'ultrasound'].map(read))),
]) {
  const study = await nuggets.profileCompanies(patents, {
    ...quiet,
    phrases: patents === software ? phrases : undefined,
  });
  console.log(
    `${study.about.settings.data}: ${new Set(study.names.array('name')).size} spellings, ${study.numRows()} companies`,
  );
  nuggets.show(study.names.dedupe('name').groupby('rule').count());
  nuggets.show(study.filter('d.profileYears >= 4').groupby('category').count());
}

// The two largest companies lose patents at random. Those stay in the collection, so the common phrases are the same.
for (const kept of [1, 0.5, 0.25]) {
  const draw = createRandom(1);
  const thinned = software.objects().map((patent) => (draw() < kept ? patent : { ...patent, assignee: null }));
  const study = await nuggets.profileCompanies(thinned, { ...quiet, phrases, span: [2005, 2010] });
  const profiles = STUDY_TABLES.profiles(study, ['Microsoft', 'International Business Machines']);
  const means = ['patents', 'jaccard', 'matchedJaccard'].map((name) => [name, op.mean(name)]);
  nuggets.show(profiles.rollup(Object.fromEntries(means)));
}
