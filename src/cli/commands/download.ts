import type { Command } from 'commander';
import { DATASETS, type Dataset } from '../../download/datasets.js';
import { DOWNLOAD_OPTIONS, downloadUspto, type DownloadOptions } from '../../download/download-uspto.js';
import { addFlags } from '../flags.js';
import { folderFlag, openOutput, OUTPUT_FLAGS } from '../output.js';

export function define(command: Command): void {
  command
    .description('fetch USPTO bulk files, with the key in USPTO_API_KEY')
    .argument('<dataset>', Object.keys(DATASETS).join(', '));
  const readFlags = addFlags<DownloadOptions & { out: string; format?: string }>(command, {
    out: folderFlag('where the files go', 'uspto'),
    ...DOWNLOAD_OPTIONS,
    format: { ...OUTPUT_FLAGS.format, help: 'of the list of files: csv, tsv or jsonl' },
  });
  command.action(async (dataset: Dataset) => {
    const { out, format, ...options } = await readFlags();
    const output = await openOutput({ format }, []);
    await output.write(await downloadUspto(dataset, out, options));
  });
}
