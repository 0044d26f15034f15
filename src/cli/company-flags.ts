import { InvalidArgumentError, type Command } from 'commander';
import type { CompanyOptions } from '../companies/profile-companies.js';
import { readPairs } from '../corpus/read-pairs.js';

export interface CompanyFlags extends Pick<CompanyOptions, 'span'> {
  names?: string;
  segments?: string;
  background?: string;
  encoding?: string;
}

function yearSpan(text: string): number[] {
  if (!/^\d{4}[-–]\d{4}$/.test(text)) throw new InvalidArgumentError('Write it as 2006-2016.');
  return text.split(/[-–]/).map(Number);
}

/** Adds the flags of every command that studies companies. */
export function addCompanyFlags(command: Command): Command {
  return command
    .option('--names <file>', 'your own merges of company names: a table of "name" and "company"')
    .option('--segments <file>', 'groups of companies: a table of "company" and "segment"')
    .option('--span <years>', "the years of the companies' profiles, such as the paper's 2006-2016", yearSpan)
    .option('--background <path>', 'text that is not patents, as in nuggets phrases');
}

/** The options that those flags stand for, with their tables read. */
export async function companyOptionsOf({
  names,
  segments,
  span,
  background,
  encoding,
}: CompanyFlags): Promise<Pick<CompanyOptions, 'names' | 'segments' | 'span' | 'background'>> {
  return {
    names: names === undefined ? undefined : await readPairs(names, ['name', 'company'], { encoding }),
    segments: segments === undefined ? undefined : await readPairs(segments, ['company', 'segment'], { encoding }),
    span,
    background,
  };
}
