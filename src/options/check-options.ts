import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../run/errors.js';
import { startRun, type Run, type RunOptions } from '../run/run.js';
import { didYouMean } from '../wording/nearest.js';
import { hasNamedEntries } from './kinds.js';
import type { OptionSpec, Schema } from './schema.js';

function refuseUnknown(call: string, name: string, schema: Record<string, OptionSpec>): never {
  const names = Object.keys(schema).filter((known) => !schema[known].isRecord);
  throw new InputError(`${call} has no option "${name}".${didYouMean(name, names) || ` It has: ${names.join(', ')}.`}`);
}

/** A user's own `notify`, meant as `onNotice`, is no run. */
const carriesRun = ({ notify, noticeData }: Partial<Run>): boolean =>
  typeof notify === 'function' && Array.isArray(noticeData);

/** For a function without options, so that a setting given from JavaScript does not seem to have taken effect. */
export function refuseOptions(call: string, given: unknown, inherited: Record<string, unknown> = {}): void {
  const entries = Object.entries(hasNamedEntries(given) ? given : {});
  const [name] = entries.find(([name, value]) => !isDeepStrictEqual(value, inherited[name])) ?? [];
  if (name !== undefined) throw new InputError(`${call} has no option "${name}", nor any other.`);
}

/**
 * A public function's options, checked and in one spelling. Null and undefined stand for the default.
 *
 * `inherited` are the settings of the input or the model, which the result repeats: passing one back is no mistake.
 * Options that carry a run come from another of our functions, with its own options among them.
 * @throws InputError for an unknown name or an impossible value.
 */
export function checkOptions<Options extends object>(
  call: string,
  schema: Schema<NoInfer<Options>>,
  given: Options,
  inherited: Record<string, unknown> = {},
): Options {
  if (given != null && !hasNamedEntries(given)) {
    throw new InputError(`The options of ${call} must be an object, such as { ${Object.keys(schema)[0]}: … }.`);
  }
  const specs: Record<string, OptionSpec> = schema;
  const isOurs = carriesRun(given ?? {});
  const checked = Object.entries(given ?? {}).flatMap(([name, value]) => {
    if (Object.hasOwn(specs, name)) {
      if (value == null) return [];
      const spelled = specs[name].check(value, name);
      return specs[name].isRecord ? [] : [[name, spelled]];
    }
    if (isOurs || value === undefined || isDeepStrictEqual(value, inherited[name])) return [];
    return refuseUnknown(call, name, specs);
  });
  return Object.fromEntries(checked) as Options;
}

/** Checks the options of a long-running public function and starts its run. Pass the result to the steps that it takes. */
export function startCall<Options extends RunOptions>(
  call: string,
  schema: Schema<NoInfer<Options>>,
  given: Options,
  inherited?: Record<string, unknown>,
): Options & Run {
  const options = checkOptions(call, schema, given, inherited);
  const run = startRun(options);
  const { backend, data } = (given ?? {}) as Record<string, unknown>;
  // Settings that are passed back also name their data, or inherit the backend.
  if (backend != null && data === undefined && backend !== inherited?.backend) run.notify('backend-is-recorded', {});
  return { ...options, ...run };
}
