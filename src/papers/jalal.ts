import { basename } from 'node:path';
import type { CompanyOptions } from '../companies/index.js';
import type { Patents } from '../corpus/patent.js';
import { sampleGoldPath, samplePath } from '../corpus/sample.js';
import { toSource } from '../corpus/source.js';
import { evaluatePhrases, readGoldList } from '../evaluation/index.js';
import { collectPhraseStatistics, readBackground } from '../phrases/index.js';
import { InputError } from '../run/errors.js';
import { startRun, type RunOptions } from '../run/run.js';
import { unlessDataLack, type Exhibit } from './exhibit.js';
import { jalalCompanyFigure } from './jalal-company-figures.js';
import { jalalCompanyTable } from './jalal-company-tables.js';
import { jalalFigure1, jalalTable1, jalalTable2, jalalTable3, jalalTable4 } from './jalal-phrases.js';
import { jalalStudy } from './jalal-study.js';

export interface JalalOptions extends RunOptions, Pick<CompanyOptions, 'background' | 'names' | 'segments' | 'span'> {
  /** The IPC Catchword Index as WIPO's XML, or a phrase on each line. Only the sample has a list of its own. */
  gold?: string;
}

/** All of Jalal et al.'s tables and figures. Those that need what the data lack are left out, with a notice. */
export async function jalalExhibits(patents: Patents, options: JalalOptions = {}): Promise<Exhibit[]> {
  const run = startRun(options);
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
