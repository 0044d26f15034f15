import { resolve } from 'node:path';
import { table, type ColumnTable } from 'arquero';
import type { Command } from 'commander';
import { COMPANY_OPTIONS, STUDY_COST, type CompanyOptions } from '../../companies/profile-companies.js';
import { STUDY_TABLES } from '../../companies/study-tables.js';
import { startCompanyStudy, type CompanyStudy } from '../../companies/study.js';
import type { PatentFiles } from '../../corpus/patent-files.js';
import { withinMemory } from '../../memory/budget.js';
import { checkedLater, oneOf, text } from '../../options/kinds.js';
import { withFlag } from '../../options/schema.js';
import { phraseColumns, streamPhrases } from '../../phrases/index.js';
import { choose, InputError } from '../../run/errors.js';
import { startRun, type Run } from '../../run/run.js';
import { COMPANY_FILE_FLAGS } from '../company-flags.js';
import { inputFlag } from '../file-flags.js';
import { addFlags, repeatable, withDefault, type FlagSchema } from '../flags.js';
import { addInputFlags } from '../input.js';
import { addOutputFlags, openOutput, type Output, type OutputFlags } from '../output.js';
import { addRunFlags } from '../run-flags.js';

type TableName = keyof typeof STUDY_TABLES;
type Saved = [name: TableName | 'phrases', file: string];
type CompaniesOptions = CompanyOptions & { table: TableName; save?: Saved[]; company?: string[] };

function tableAndFile(typed: string): string[] {
  const [, name, file] = /^(\w+)=(.+)$/s.exec(typed) ?? [];
  if (!name) throw new InputError('Write it as TABLE=FILE, such as names=names.csv.');
  return [name, file];
}

const FLAGS: FlagSchema<CompaniesOptions> = {
  table: withDefault(
    withFlag(oneOf('table', STUDY_TABLES), '--table <name>', `what to give: ${Object.keys(STUDY_TABLES).join(', ')}`),
    'companies',
  ),
  save: repeatable({
    ...withFlag(
      checkedLater,
      '--save <table=file>',
      'also write that table, or "phrases", in the same pass (repeatable)',
    ),
    parse: tableAndFile,
    check: (saved) => [choose('table', (saved as Saved)[0], { ...STUDY_TABLES, phrases: null }), (saved as Saved)[1]],
  }),
  company: repeatable(withFlag(text, '--company <name>', 'give only this company, category or segment (repeatable)')),
  ...COMPANY_OPTIONS,
  ...COMPANY_FILE_FLAGS,
  statistics: inputFlag(COMPANY_OPTIONS.statistics),
};

/** Opens the outputs. The main table comes last, as a pipe that closes early ends the command. */
async function openOutputs(
  saved: Saved[],
  main: TableName,
  destination: OutputFlags,
  inputs: string[],
): Promise<[Saved[0], Output][]> {
  const paths = [...saved.map(([, file]) => file), destination.out ?? '-'].map((file) => resolve(file));
  if (new Set(paths).size < paths.length || new Set(saved.map(([name]) => name)).size < saved.length) {
    throw new InputError('Save each table once, to a file of its own.');
  }
  const outputs: [Saved[0], Output][] = [];
  for (const [name, out] of saved) outputs.push([name, await openOutput({ out }, inputs)]);
  return [...outputs, [main, await openOutput(destination, inputs)]];
}

/** Makes the study, and writes the patents' phrases as they pass if they have an output. */
async function study(
  patents: PatentFiles,
  options: CompanyOptions & Run,
  phraseOutput?: Output,
): Promise<CompanyStudy> {
  const builder = startCompanyStudy(patents.name, options);
  const batches = streamPhrases(withinMemory(patents, STUDY_COST), options);
  async function* studiedParts(): AsyncGenerator<ColumnTable> {
    for await (const batch of batches) {
      builder.add(batch);
      yield table(phraseColumns(batch));
    }
  }
  if (phraseOutput) await phraseOutput.write(studiedParts());
  else for await (const batch of batches) builder.add(batch);
  return builder.finish();
}

export function define(command: Command): void {
  command
    .description('follow each company through its catchphrases, year by year')
    .argument('<file...>', 'files and folders');
  const readFlags = addFlags<CompaniesOptions>(command, FLAGS);
  const input = addInputFlags(command);
  const readOutput = addOutputFlags(command);
  const withRun = addRunFlags(command);
  command.action(async (files: string[]) => {
    const { table: main, save = [], company, ...options } = await readFlags();
    const outputs = await openOutputs(save, main, await readOutput(), files);
    if (outputs.some(([name]) => name === 'comparison') && (company?.length ?? 0) > 2) {
      throw new InputError('A comparison takes two companies. Give --company twice.');
    }
    const patents = await input.open(files, options.preset);
    const [, phraseOutput] = outputs.find(([name]) => name === 'phrases') ?? [];
    const finished = await withRun((run) => study(patents, { ...options, ...startRun(run) }, phraseOutput));
    for (const [name, output] of outputs) {
      if (name !== 'phrases') await output.write(STUDY_TABLES[name](finished, company));
    }
  });
}
