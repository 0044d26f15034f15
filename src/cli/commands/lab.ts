import type { Command } from 'commander';
import { runLab, type LabOptions } from '../../jupyter/lab.js';
import { number } from '../flags.js';

export function define(command: Command): void {
  command
    .description('open JupyterLab with the kernel and the notebooks')
    .argument(
      '[folder]',
      'where the notebooks are kept; missing ones are added, and none that you changed is replaced',
      'notebooks',
    )
    .option('--port <n>', 'on 127.0.0.1 (default: 8888, or the next free one)', number)
    .option('--no-browser', 'print the address without opening it')
    .action(async (folder: string, flags: LabOptions) => {
      process.exitCode = await runLab(folder, flags);
    });
}
