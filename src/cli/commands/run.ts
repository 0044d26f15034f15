import { statSync } from 'node:fs';
import type { Command } from 'commander';
import { findNotebook, readNotebook } from '../../jupyter/batch/notebook-file.js';
import { parameterSource, parseParameter } from '../../jupyter/batch/parameters.js';
import { runNotebook } from '../../jupyter/batch/run-notebook.js';
import { InputError } from '../../run/errors.js';
import { startRun } from '../../run/run.js';
import { printNotice } from '../terminal.js';

type Pair = [name: string, value: unknown];

/** Commander gives a flag one value, so each `-p name value` is taken out of the words that it leaves. */
function splitWords(words: string[]): { files: string[]; pairs: Pair[] } {
  const [files, pairs]: [string[], Pair[]] = [[], []];
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    const isRaw = ['-r', '--parameters_raw'].includes(word);
    if (isRaw || ['-p', '--parameters'].includes(word)) {
      const [name, typed] = [words[++at], words[++at]];
      if (typed === undefined) throw new InputError(`${word} takes a name and a value, as in ${word} seed 2.`);
      pairs.push([name, isRaw ? typed : parseParameter(typed)]);
    } else if (word.startsWith('-'))
      throw new InputError(`There is no flag ${word}. Give a parameter as -p name value.`);
    else files.push(word);
  }
  return { files, pairs };
}

const PARAMETER_HELP = `
Parameters, as papermill takes them:
  -p <name> <value>  set one; a value that is JSON is read as such: -p seeds [1,2,3]
  -r <name> <value>  set one to text, even if it looks like a number`;

export function define(command: Command): void {
  command
    .description('run a notebook from top to bottom with your parameters, and write it with its outputs')
    .usage('<notebook> <output.ipynb> [-p name value]... [options]')
    .argument('<words...>', "an .ipynb file or one of the package's, such as 04, and then where to write it")
    .option('--cwd <folder>', 'where the cells run, and their relative paths begin (default: here)')
    .option('--help-notebook', "print the notebook's parameters")
    .addHelpText('after', PARAMETER_HELP)
    .allowUnknownOption()
    .action(async (words: string[], { cwd, helpNotebook }: { cwd?: string; helpNotebook?: boolean }) => {
      const { files, pairs } = splitWords(words);
      const [name = '', output] = files;
      const input = await findNotebook(name);
      if (helpNotebook) return console.log(parameterSource((await readNotebook(input)).cells));
      if (files.length !== 2 || !output.endsWith('.ipynb')) {
        throw new InputError('Name the notebook and then the .ipynb file to write, as in: nuggets run 01 out.ipynb');
      }
      if (cwd && !statSync(cwd, { throwIfNoEntry: false })?.isDirectory())
        throw new InputError(`There is no folder ${cwd}.`);
      await runNotebook(input, output, { ...startRun(), parameters: Object.fromEntries(pairs), cwd });
      printNotice(`Wrote ${output}.`);
    });
}
