import type { Command } from 'commander';
import type { PatentSource } from '../corpus/patent.js';
import { openPatents } from '../corpus/read-patents.js';

export interface InputFlags {
  encoding?: string;
}

/** Adds the flags that say how to read and filter patents. */
export function addInputFlags(command: Command): Command {
  return command;
}

/** Opens the files as the input flags say. */
export async function openInput(files: string[], flags: InputFlags): Promise<PatentSource> {
  void flags;
  return openPatents(files);
}
