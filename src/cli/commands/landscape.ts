import type { ColumnTable } from 'arquero';
import type { Command } from 'commander';
import type { Landscape } from '../../landscape/landscape.js';
import { mapLandscape } from '../../landscape/map-landscape.js';
import { LANDSCAPE_OPTIONS, type LandscapeOptions } from '../../landscape/options.js';
import { text } from '../../options/kinds.js';
import { withFlag } from '../../options/schema.js';
import type { Result } from '../../tables/result.js';
import { addFlags, withChoices, withDefault } from '../flags.js';
import { addInputFlags } from '../input.js';
import { LANDSCAPE_FILE_FLAGS } from '../landscape-flags.js';
import { addOutputFlags, openOutput } from '../output.js';
import { addRunFlags } from '../run-flags.js';
import { STOP_WORD_FLAGS } from '../stop-words.js';

const tables = {
  patents: (landscape: Landscape): Result => landscape,
  areas: (landscape: Landscape): Result => landscape.areas(),
  subareas: (landscape: Landscape): Result => landscape.subareas(),
  courses: (landscape: Landscape): Result => landscape.courses(),
};

/** The columns of areas that fit a terminal. */
function forReading(areas: Result): ColumnTable {
  const rows = areas.objects() as { label: string; phrases: string[] }[];
  const domain = new Set(areas.array('domain')).size > 1 ? ['domain'] : [];
  const phrases = rows.map((row) => [row.label, ...row.phrases]);
  return areas.select(...domain, 'area', 'inventions', 'course').assign({ 'label and phrases': phrases });
}

export function define(command: Command): void {
  command
    .description('divide a field into named technology areas, with their courses and a map')
    .argument('<file...>', 'files and folders');
  const readFlags = addFlags<LandscapeOptions & { table: keyof typeof tables }>(command, {
    table: withDefault(withChoices(withFlag(text, '--table <name>', 'what to give'), Object.keys(tables)), 'patents'),
    ...LANDSCAPE_OPTIONS,
    ...LANDSCAPE_FILE_FLAGS,
    ...STOP_WORD_FLAGS,
  });
  const input = addInputFlags(command);
  const readOutput = addOutputFlags(command);
  const withRun = addRunFlags(command);
  command.action(async (files: string[]) => {
    const { table, ...options } = await readFlags();
    const output = await openOutput(await readOutput(), files);
    const patents = await input.open(files);
    const whole = tables[table](await withRun((run) => mapLandscape(patents, { ...options, ...run })));
    if (!output.isForReading || !(table === 'areas' || table === 'subareas')) return output.write(whole);
    await output.write(forReading(whole));
    process.stdout.write('\n--format csv or --out FILE also gives the patents and companies of each.\n');
  });
}
