import type { Command } from 'commander';
import { servePhrases, type ServeOptions } from '../../server/serve.js';
import { number } from '../flags.js';
import { printNotice } from '../terminal.js';

export function define(command: Command): void {
  command
    .description('serve a page, to this machine only, that marks the catchphrases of a pasted abstract')
    .option('--port <n>', 'on 127.0.0.1 (default: any that is free)', number)
    .option('--background <file>', 'a file or folder of text that is not patents (default: built in)')
    .option('--statistics <file>', "a collection's phrase statistics, for the paper's method and its rivals")
    .action(async (flags: ServeOptions) => {
      const { url } = await servePhrases(flags);
      console.log(url);
      printNotice('Open that address in a browser. Ctrl+C stops the server.');
    });
}
