import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { installInto } from '../../jupyter/data-folder.js';
import { findJupyter } from '../../jupyter/find-jupyter.js';
import { InputError } from '../../run/errors.js';
import { printNotice } from '../terminal.js';

export function define(command: Command): void {
  command
    .description('register the Jupyter kernel: nuggets kernel install')
    .command('install')
    .description('register the kernel with the Jupyter that you have')
    .option('--prefix <folder>', 'a Python environment to install into (default: for this user)')
    .action(async ({ prefix }: { prefix?: string }) => {
      const folder = prefix ? join(resolve(prefix), 'share', 'jupyter') : userDataFolder();
      await installInto(folder);
      printNotice(`Installed the kernel "Patent Nuggets (TypeScript)" in ${folder}.`);
    });
}

function userDataFolder(): string {
  const jupyter = findJupyter('jupyter');
  if (jupyter) return execFileSync(jupyter, ['--data-dir'], { encoding: 'utf8' }).trim();
  throw new InputError(
    'There is no jupyter on PATH. Name its environment with --prefix, or let `nuggets lab` install one.',
  );
}
