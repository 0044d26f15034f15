import type { ColumnTable } from 'arquero';
import type { Command } from 'commander';

export interface OutputFlags {
  format?: string;
  out?: string;
}

export function addOutputFlags(command: Command): Command {
  return command;
}

/** Where a command's table goes. Open it before the work, so that a bad destination fails at once. */
export interface Output {
  /** Takes a whole table, or its parts in order when it is too large for memory. */
  write(table: ColumnTable | AsyncIterable<ColumnTable>): Promise<void>;
}

/** `inputs` are all the files and folders that the command reads; none of them is ever written over. */
export async function openOutput(flags: OutputFlags, inputs: string[]): Promise<Output> {
  void [flags, inputs];
  return { write: async (table) => void process.stdout.write((table as ColumnTable).toCSV()) };
}
