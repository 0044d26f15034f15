import { basename } from 'node:path';
import { COMPANY_OPTIONS, type CompanyOptions } from '../companies/profile-companies.js';
import type { Patents } from '../corpus/patent.js';
import { sampleGoldPath, samplePath } from '../corpus/sample.js';
import { toSource } from '../corpus/source.js';
import { evaluatePhrases, readGoldList } from '../evaluation/index.js';
import { startCall } from '../options/check-options.js';
import { text } from '../options/kinds.js';
import { RUN_OPTIONS } from '../options/run-options.js';
import { withFlag, type Schema } from '../options/schema.js';
import { startStep } from '../options/start-step.js';
import { pick } from '../options/subsets.js';
import { collectPhraseStatistics, readBackground } from '../phrases/index.js';
import { InputError } from '../run/errors.js';
import type { RunOptions } from '../run/run.js';
import { unlessDataLack, type Exhibit } from './exhibit.js';
import { jalalCompanyFigure } from './jalal-company-figures.js';
import { jalalCompanyTable } from './jalal-company-tables.js';
import { jalalFigure1, jalalTable1, jalalTable2, jalalTable3, jalalTable4 } from './jalal-phrases.js';
import { jalalStudy } from './jalal-study.js';

/** The options of `jalalExhibits`. */
export interface JalalOptions extends RunOptions, Pick<CompanyOptions, 'background' | 'names' | 'segments' | 'span'> {
  /** The IPC Catchword Index as WIPO's XML, or a phrase on each line. Only the sample has a list of its own. */
  gold?: string;
}

export const JALAL_OPTIONS: Schema<JalalOptions> = {
  ...RUN_OPTIONS,
  gold: withFlag(
    text,
    '--gold <file>',
    "the IPC Catchword Index, or a phrase on each line, for Jalal et al.'s Tables 3 and 4",
  ),
  ...pick(COMPANY_OPTIONS, 'names', 'segments', 'span', 'background'),
};

/** All of Jalal et al.'s tables and figures. Those that need what the data lack are left out, with a notice. */
export async function jalalExhibits(patents: Patents, given: JalalOptions = {}): Promise<Exhibit[]> {
  const options = startCall('jalalExhibits', JALAL_OPTIONS, given);
  const run = startStep(options, JALAL_OPTIONS);
  const source = toSource(patents);
  const goldPath = options.gold ?? (source.name === basename(samplePath) ? sampleGoldPath : undefined);
  const gold = goldPath === undefined ? undefined : await readGoldList(goldPath);
  const shared = { ...run, preset: 'paper', background: await readBackground(options.background, run) } as const;
  const statistics = await collectPhraseStatistics(source, shared);
  const attempt = (what: string, make: () => Exhibit[] | Promise<Exhibit[]>): Promise<Exhibit[]> =>
    unlessDataLack(`${what} of Jalal et al.`, run, make);
  if (statistics.totals.occurrences === 0) {
    run.notify('skipped', { what: 'the tables and figures of Jalal et al.', cause: 'They need abstracts in English.' });
    return [];
  }

  const { names, segments, span } = options;
  const study = await jalalStudy(source, { ...shared, statistics, names, segments, span });
  const profiled = study.numRows() > 0 && study.columnNames().includes('category');
  const cited = study.columnNames().includes('highCited');
  return [
    await jalalTable1(statistics, shared),
    await jalalTable2(statistics),
    ...(await attempt('Tables 3 and 4', async () => {
      if (gold) return [jalalTable3(gold, run), jalalTable4(await evaluatePhrases(source, { ...shared, gold }))];
      run.notify('no-gold-list', { what: 'Tables 3 and 4' });
      return [];
    })),
    ...(await attempt('Figure 1', async () => [await jalalFigure1(source, { ...shared, statistics, gold })])),
    ...(await attempt('Tables 5–7 and 9–13 and Figures 2 and 6', () => {
      if (!profiled) throw new InputError('They need assignees and years.');
      return [
        ...([5, 6, 7, 9, 10, 11, 12, 13] as const).map((number) => jalalCompanyTable(study, number)),
        ...([2, 6] as const).map((number) => jalalCompanyFigure(study, number, run)),
      ];
    })),
    ...(await attempt('Table 8', () => {
      if (!cited) throw new InputError('It needs citation counts.');
      return [jalalCompanyTable(study, 8)];
    })),
    ...(await attempt('Figures 3–5', () => {
      if (!cited || !profiled) throw new InputError('They need assignees, years and citation counts.');
      return ([3, 4, 5] as const).map((number) => jalalCompanyFigure(study, number));
    })),
  ].sort((a, b) => a.number.localeCompare(b.number, 'en', { numeric: true }));
}
