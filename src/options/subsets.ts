/** A schema, or options, with only the named ones. */
export function pick<All extends object, Name extends keyof All>(all: All, ...names: Name[]): Pick<All, Name> {
  return Object.fromEntries(names.map((name) => [name, all[name]])) as Pick<All, Name>;
}

/** A schema, or options, without the named ones. */
export function omit<All extends object, Name extends keyof All>(all: All, ...names: Name[]): Omit<All, Name> {
  return Object.fromEntries(Object.entries(all).filter(([name]) => !names.includes(name as Name))) as Omit<All, Name>;
}
