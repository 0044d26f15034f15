import type { Command } from 'commander';
import { LAB_OPTIONS, runLab, type LabOptions } from '../../jupyter/lab.js';
import { addFlags } from '../flags.js';

export function define(command: Command): void {
  const readFlags = addFlags<LabOptions>(command, LAB_OPTIONS);
  command
    .description('open JupyterLab with the kernel and the notebooks')
    .argument(
      '[folder]',
      'where the notebooks are kept; missing ones are added, and none that you changed is replaced',
      'notebooks',
    )
    .action(async (folder: string) => {
      process.exitCode = await runLab(folder, await readFlags());
    });
}
