/** One option: what values it may have, and how the command takes it. */
export interface OptionSpec {
  /**
   * The value in its one spelling. It is never null or undefined here.
   * @throws InputError if the value is impossible.
   */
  check(value: unknown, name: string): unknown;
  /** Turns a flag's text into a value, given what earlier uses of the flag came to. Default: the text itself. */
  parse?(text: string, earlier?: unknown): unknown;
  /** As the command's help shows it, such as `--min-df <n>` or `--no-lemmas`. Without it, only the API has the option. */
  flag?: string;
  help?: string;
  /** It is no option but a record in `about.settings`, such as the data's name, and is taken back without effect. */
  isRecord?: boolean;
}

/** A spec for every option of an options type, so that the two cannot drift apart. */
export type Schema<Options> = { [Name in keyof Required<Options>]: OptionSpec };

/** The option with its flag, for the command. */
export function withFlag(spec: OptionSpec, flag: string, help: string): OptionSpec {
  return { ...spec, flag, help };
}
