import type { Command } from 'commander';
import type { PatentFiles } from '../corpus/patent-files.js';
import { openInput, type InputFlags } from './input.js';

export interface ReferenceFlags extends InputFlags {
  reference?: string[];
}

export function addReferenceFlag(command: Command): Command {
  return command.option(
    '--reference <file>',
    'a larger set that supplies prior art, followers and percentiles (repeatable)',
    (file: string, earlier: string[] = []) => [...earlier, file],
  );
}

/** The reference set, if there is one. Filters choose the patents to rank, and leave their field whole. */
export async function openReference({ reference, ...flags }: ReferenceFlags): Promise<PatentFiles | undefined> {
  const unfiltered = { years: undefined, class: undefined, assignee: undefined, words: undefined };
  return reference && openInput(reference, { ...flags, ...unfiltered });
}
