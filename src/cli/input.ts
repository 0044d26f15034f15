import { InvalidArgumentError, type Command } from 'commander';
import { FILE_OPTIONS, SELECTION_OPTIONS, type FileOptions, type SelectionOptions } from '../corpus/options.js';
import { openPatents, type PatentFiles } from '../corpus/patent-files.js';
import { describeSummary } from '../corpus/summary.js';
import { listOf, number } from './flags.js';
import { printNotice } from './terminal.js';

export interface InputFlags
  extends Omit<FileOptions, 'columns'>, Omit<SelectionOptions, 'from' | 'to' | 'classes' | 'assignees' | 'preset'> {
  column?: FileOptions['columns'];
  years?: Pick<SelectionOptions, 'from' | 'to'>;
  class?: string[];
  assignee?: string[];
  /** Defined by the commands that have one. */
  preset?: string;
  summary?: boolean;
}

function columnChoice(text: string, earlier: InputFlags['column']): InputFlags['column'] {
  const [, field, name] = /^(\w+)=(.*)$/s.exec(text) ?? [];
  if (!field) throw new InvalidArgumentError('Write it as FIELD=NAME, such as abstract=Summary.');
  return { ...earlier, [field]: name || null };
}

function yearRange(text: string): InputFlags['years'] {
  const [, from, dash, to] = /^(\d{4})?([-–:])?(\d{4})?$/.exec(text.replaceAll(' ', '')) ?? [];
  if (!(from || to) || (to && !dash)) throw new InvalidArgumentError('Write it as 2001-2010, 2001-, -2010 or 2005.');
  const last = dash ? to : from;
  return { from: from ? Number(from) : undefined, to: last ? Number(last) : undefined };
}

/** Adds the flags that say how to read and filter patents. */
export function addInputFlags(command: Command): Command {
  const earlierGroup = command.optionsGroup();
  return command
    .optionsGroup('Reading:')
    .option('--encoding <name>', 'of text files: utf-8 (default), utf-16, latin-1, …')
    .option('--column <field=name>', 'take this column for a field, or none with "field=" (repeatable)', columnChoice)
    .option('--date-order <order>', 'day-first or month-first, for dates such as 01/02/2024')
    .option('--skip-bad', 'skip and list records that cannot be read')
    .option('--read-twice', 'merge rows of one large file that complete one another')
    .option('--count-citations', 'count forward citations from the references in all the files')
    .option('--summary', 'list the files, their columns, and what was left out')
    .optionsGroup('Choosing patents:')
    .option('--year-of <event>', 'grant (default), filing or priority')
    .option('--years <range>', 'keep these years, such as 2001-2010', yearRange)
    .option('--class <list>', 'keep these CPC, IPC or US classes, such as G06F,705', listOf(String))
    .option(
      '--assignee <name>',
      'keep assignees with these words in their name (repeatable)',
      (name, earlier: string[] = []) => [...earlier, name],
    )
    .option(
      '--words <list>',
      'keep patents with any of these words or phrases; "batter*" takes any ending',
      listOf(String),
    )
    .option('--domains <scheme>', 'group into domains by uspc class or cpc subclass')
    .option('--min-domain-size <n>', 'leave out smaller domains', number)
    .option('--one-per-invention', 'keep one record of each invention')
    .optionsGroup(earlierGroup || 'Options:');
}

/** Opens the files as the input flags say. */
export async function openInput(files: string[], flags: InputFlags): Promise<PatentFiles> {
  const { column: columns, class: classes, assignee: assignees, summary } = flags;
  const sameNames = Object.entries(flags).filter(([name]) => name in FILE_OPTIONS || name in SELECTION_OPTIONS);
  const source = openPatents(files, { ...Object.fromEntries(sameNames), columns, classes, assignees });
  if (summary) process.once('beforeExit', () => source.summary && printNotice(describeSummary(source.summary)));
  return source;
}
