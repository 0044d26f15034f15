import { resolve } from 'node:path';
import { table, type ColumnTable } from 'arquero';
import { InvalidArgumentError, type Command } from 'commander';
import type { CompanyOptions } from '../../companies/profile-companies.js';
import { STUDY_TABLES } from '../../companies/study-tables.js';
import { startCompanyStudy } from '../../companies/study.js';
import { STUDY_COST } from '../../companies/profile-companies.js';
import { withinMemory } from '../../memory/budget.js';
import { phraseColumns, streamPhrases } from '../../phrases/index.js';
import { choose, InputError } from '../../run/errors.js';
import { startRun } from '../../run/run.js';
import { addCompanyFlags, companyOptionsOf, type CompanyFlags } from '../company-flags.js';
import { addRunFlags, number, withRun, type RunFlags } from '../flags.js';
import { addInputFlags, openInput, type InputFlags } from '../input.js';
import { addOutputFlags, openOutput, type Output, type OutputFlags } from '../output.js';

type TableName = keyof typeof STUDY_TABLES;

interface Flags
  extends
    Omit<InputFlags, 'preset'>,
    OutputFlags,
    RunFlags,
    CompanyFlags,
    Pick<CompanyOptions, 'method' | 'top' | 'preset' | 'minPatents' | 'dropCommon' | 'recentYears'> {
  table: string;
  save?: [name: string, file: string][];
  company?: string[];
}

function tableAndFile(text: string, earlier: string[][] = []): string[][] {
  const [, name, file] = /^(\w+)=(.+)$/s.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError('Write it as TABLE=FILE, such as names=names.csv.');
  return [...earlier, [name, file]];
}

/** Opens the outputs. The main table comes last, as a pipe that closes early ends the command. */
async function openOutputs(flags: Flags, inputs: string[]): Promise<[TableName | 'phrases', Output][]> {
  const saved = flags.save ?? [];
  const paths = [...saved.map(([, file]) => file), flags.out ?? '-'].map((file) => resolve(file));
  if (new Set(paths).size < paths.length || new Set(saved.map(([name]) => name.toLowerCase())).size < saved.length) {
    throw new InputError('Save each table once, to a file of its own.');
  }
  const outputs: [TableName | 'phrases', Output][] = [];
  for (const [name, out] of saved) {
    outputs.push([choose('table', name, { ...STUDY_TABLES, phrases: null }), await openOutput({ out }, inputs)]);
  }
  return [...outputs, [choose('table', flags.table, STUDY_TABLES), await openOutput(flags, inputs)]];
}

async function study(files: string[], flags: Flags): Promise<void> {
  const { method, top, preset, background, minPatents, dropCommon, recentYears } = flags;
  const outputs = await openOutputs(flags, [
    ...files,
    ...[flags.names, flags.segments, background].flatMap((path) => path ?? []),
  ]);
  if (outputs.some(([name]) => name === 'comparison') && (flags.company?.length ?? 0) > 2) {
    throw new InputError('A comparison takes two companies. Give --company twice.');
  }
  const options = { ...(await companyOptionsOf(flags)), method, top, preset, minPatents, dropCommon, recentYears };
  const patents = await openInput(files, flags);

  const finished = await withRun(flags, async (given) => {
    const run = startRun(given);
    const builder = startCompanyStudy(patents.name, { ...options, ...run });
    const batches = streamPhrases(withinMemory(patents, STUDY_COST), { ...options, ...run });
    async function* studiedParts(): AsyncGenerator<ColumnTable> {
      for await (const batch of batches) {
        builder.add(batch);
        yield table(phraseColumns(batch));
      }
    }
    const [, phraseOutput] = outputs.find(([name]) => name === 'phrases') ?? [];
    if (phraseOutput) await phraseOutput.write(studiedParts());
    else for await (const batch of batches) builder.add(batch);
    return builder.finish();
  });
  for (const [name, output] of outputs) {
    if (name !== 'phrases') await output.write(STUDY_TABLES[name](finished, flags.company));
  }
}

export function define(command: Command): void {
  command
    .description('follow each company through its catchphrases, year by year')
    .argument('<file...>', 'files and folders')
    .option('--table <name>', `what to give: ${Object.keys(STUDY_TABLES).join(', ')}`, 'companies')
    .option('--save <table=file>', 'also write that table, or "phrases", in the same pass (repeatable)', tableAndFile)
    .option(
      '--company <name>',
      'give only this company, category or segment (repeatable)',
      (name, earlier: string[] = []) => [...earlier, name],
    )
    .option('--min-patents <n>', "a company's year with fewer patents is in no profile (default: 5)", number)
    .option('--drop-common <n>', 'profiles leave out this many of the commonest phrases (default: 10)', number)
    .option('--recent-years <n>', 'emerging phrases gain in this many last years (default: 3)', number)
    .option('--method <name>', 'how phrases are chosen, as in nuggets phrases')
    .option('--top <n>', 'phrases for each patent (default: 10)', number)
    .option('--preset <name>', '"paper" for everything as Jalal et al. published it');
  addRunFlags(addOutputFlags(addInputFlags(addCompanyFlags(command)))).action(study);
}
