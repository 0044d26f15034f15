import type { Command } from 'commander';
import { SERVE_OPTIONS, servePhrases, type ServeOptions } from '../../server/serve.js';
import { addFlags } from '../flags.js';
import { printNotice } from '../terminal.js';

export function define(command: Command): void {
  const readFlags = addFlags<ServeOptions>(command, SERVE_OPTIONS);
  command
    .description('serve a page, to this machine only, that marks the catchphrases of a pasted abstract')
    .action(async () => {
      const { url } = await servePhrases(await readFlags());
      console.log(url);
      printNotice('Open that address in a browser. Ctrl+C stops the server.');
    });
}
