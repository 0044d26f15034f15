import type { Command } from 'commander';
import { DATASETS, type Dataset } from '../../download/datasets.js';
import { downloadUspto, type DownloadOptions } from '../../download/download-uspto.js';
import { listOf, number } from '../flags.js';
import { openOutput } from '../output.js';

type Flags = DownloadOptions & { out: string; format?: string };

export function define(command: Command): void {
  command
    .description('fetch USPTO bulk files, with the key in USPTO_API_KEY')
    .argument('<dataset>', Object.keys(DATASETS).join(', '))
    .option('-o, --out <folder>', 'where the files go', 'uspto')
    .option('--from <date>', 'the first year, or day as YYYY-MM-DD')
    .option('--to <date>', 'the last year or day (default: the latest)')
    .option('--tables <names>', 'PatentsView tables (default: titles, abstracts and assignees)', listOf(String))
    .option('--list', 'list the files and their sizes without fetching any')
    .option('--pace <factor>', "multiplies every pause (default: 1, the service's limits)", number)
    .option('--format <name>', 'of the list of files: csv, tsv or jsonl')
    .action(async (dataset: Dataset, { out, format, ...options }: Flags) => {
      const output = await openOutput({ format }, []);
      await output.write(await downloadUspto(dataset, out, options));
    });
}
