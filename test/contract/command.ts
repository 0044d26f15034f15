import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { from } from 'arquero';
import { nuggets, scratchFolder } from '../support/helpers.ts';
import { patents } from './synthetic.ts';

const file = join(scratchFolder(), 'patents.jsonl');
writeFileSync(file, patents.map((patent) => JSON.stringify(patent)).join('\n'));

/** The table that a command gives for the synthetic patents. */
export function tableOfCommand(command, ...flags) {
  const { status, stdout, stderr } = nuggets([command, file, '--format', 'jsonl', '--threads', '1', ...flags]);
  if (status !== 0) throw new Error(stderr);
  return from(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  );
}
