/** Options that may differ from domain to domain, such as `topics: { batteries: 4, imaging: 7 }`. */
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../run/errors.js';
import { didYouMean } from '../wording/nearest.js';
import { hasNamedEntries } from './kinds.js';
import type { OptionSpec } from './schema.js';

/** One value for all domains, or one for each by its name. A domain that is not named takes the default. */
export type ByDomain<Value> = Value | Readonly<Record<string, Value>>;

type Settings = Record<string, unknown>;

export function byDomain(spec: OptionSpec): OptionSpec {
  const check = (value: unknown, name: string): unknown =>
    hasNamedEntries(value)
      ? Object.fromEntries(Object.entries(value).map(([domain, own]) => [domain, spec.check(own, name)]))
      : spec.check(value, name);
  return { ...spec, check };
}

/** An option's value for one domain. */
export function inDomain<Value>(value: ByDomain<Value> | undefined, domain: string): Value | undefined {
  if (!hasNamedEntries(value)) return value as Value | undefined;
  return Object.hasOwn(value, domain) ? (value[domain] as Value) : undefined;
}

/** @throws InputError if an option's value names a domain that is not among those known. */
export function refuseUnknownDomains(option: string, value: unknown, known: string[]): void {
  const unknown = hasNamedEntries(value) ? Object.keys(value).find((domain) => !known.includes(domain)) : undefined;
  if (unknown === undefined) return;
  throw new InputError(`The option \`${option}\` names "${unknown}", which is no domain.${didYouMean(unknown, known)}`);
}

/** The settings that all domains agree on; one that differs, such as the number of topics, is listed by domain. */
export function mergeSettings(domains: { name: string; settings: Settings }[]): Settings {
  const keys = new Set(domains.flatMap(({ settings }) => Object.keys(settings)));
  return Object.fromEntries(
    [...keys].map((key) => {
      const values = domains
        .filter(({ settings }) => key in settings)
        .map(({ name, settings }) => [name, settings[key]]);
      const agree = values.every(([, value]) => isDeepStrictEqual(value, values[0][1]));
      return [key, agree ? values[0][1] : Object.fromEntries(values)];
    }),
  );
}
