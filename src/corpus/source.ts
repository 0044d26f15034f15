import { InputError } from '../run/errors.js';
import { startRun, type Run } from '../run/run.js';
import { settingsOf } from '../tables/result.js';
import { toRows, type Row, type TableLike } from '../tables/table-like.js';
import type { Patents, PatentSource } from './patent.js';
import { batchesOf } from './pipeline/batches.js';
import { remembered } from './pipeline/pass.js';
import { Plan } from './pipeline/plan.js';
import { ObjectRows } from './tabular/objects.js';
import type { Rows } from './tabular/sheet.js';
import { tableInput } from './tabular/table-input.js';

const GROUP_ROWS = 5000;

function* inGroups(name: string, objects: readonly Row[]): Generator<Rows> {
  const rows = new ObjectRows(name);
  for (const [at, object] of objects.entries()) {
    if (!rows.add(object, at + 1)) {
      throw new InputError(`Row ${at + 1} of ${name} is not an object. To use files, give them to readPatents first.`);
    }
    if (rows.size === GROUP_ROWS) yield rows.take();
  }
  yield rows.take();
}

async function planFor(name: string, objects: readonly Row[], run: Run): Promise<Plan> {
  if (objects.length === 0) throw new InputError(`There are no patents in ${name}.`);
  const sheet = { name, format: 'table', unit: 'row', rows: () => inGroups(name, objects) };
  const plan = new Plan([remembered(await tableInput(sheet, {}, run))], {});
  await plan.prepare(run, true);
  return plan;
}

/** Any form of patents as a source of batches. A table in memory gets the checks and conversions that a file does. */
export function toSource(patents: Patents): PatentSource {
  if (typeof (patents as PatentSource)?.batches === 'function') return patents as PatentSource;
  if (typeof patents === 'string')
    throw new InputError(`To use a file, read it first: await readPatents('${patents}').`);
  const objects = toRows(patents as TableLike);
  const { data } = settingsOf(patents);
  const name = typeof data === 'string' ? data : 'the table';
  let plan: Plan | undefined;
  return {
    name,
    async *batches(options) {
      const run = startRun(options);
      plan ??= await planFor(name, objects, run);
      if (options?.needsText ?? true) plan.requireText();
      for await (const batch of batchesOf(name, plan, run)) yield batch.patents;
    },
  };
}
