/** How one kind of notice reads. */
export interface Entry {
  /** The fact, in whole sentences that name no option or flag. Its values are plain data. */
  say(values: never): string;
  /** The option that changes it, by its name in the API, and the advice around that name as a front end spells it. */
  cure?: { option: string; say(option: string): string };
}

/** Entries by their code, such as `'not-english'`. */
export type Catalog = Record<string, Entry>;
