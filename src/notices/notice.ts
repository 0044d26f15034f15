import { COMPANIES_NOTICES } from './catalog/companies.js';
import { CORE_NOTICES } from './catalog/core.js';
import { EVALUATION_NOTICES } from './catalog/evaluation.js';
import { INDICATORS_NOTICES } from './catalog/indicators.js';
import { LANDSCAPE_NOTICES } from './catalog/landscape.js';
import { MACHINES_NOTICES } from './catalog/machines.js';
import { OUTPUTS_NOTICES } from './catalog/outputs.js';
import { PHRASES_NOTICES } from './catalog/phrases.js';
import { RANKING_NOTICES } from './catalog/ranking.js';
import { READING_NOTICES } from './catalog/reading.js';
import { SEARCH_NOTICES } from './catalog/search.js';
import { TEXT_NOTICES } from './catalog/text.js';
import { TOPICS_NOTICES } from './catalog/topics.js';
import type { Entry } from './entry.js';

const CATALOG = {
  ...READING_NOTICES,
  ...TEXT_NOTICES,
  ...TOPICS_NOTICES,
  ...RANKING_NOTICES,
  ...CORE_NOTICES,
  ...SEARCH_NOTICES,
  ...INDICATORS_NOTICES,
  ...LANDSCAPE_NOTICES,
  ...PHRASES_NOTICES,
  ...COMPANIES_NOTICES,
  ...EVALUATION_NOTICES,
  ...OUTPUTS_NOTICES,
  ...MACHINES_NOTICES,
  /** A notice that a saved file holds in words only. */
  stored: { say: ({ text }: { text: string }) => text },
};

export type NoticeCode = keyof typeof CATALOG;
export type NoticeValues<Code extends NoticeCode> = Parameters<(typeof CATALOG)[Code]['say']>[0];

/** Something that the user should know about a result. */
export interface Notice {
  /** What kind of thing it is, such as `'not-english'`. */
  code: string;
  /** The counts and names that its words are made from. */
  values: object;
  /** The option that changes it, or null. */
  option: string | null;
}

const entryOf = (code: string): Entry => CATALOG[code as NoticeCode];

export function toNotice<Code extends NoticeCode>(code: Code, values: NoticeValues<Code>): Notice {
  return { code, values, option: entryOf(code).cure?.option ?? null };
}

/**
 * A notice in words. `spell` writes an option as the front end's users give it, such as `--min-df` for `minDf`. Where
 * they cannot give it, `spell` returns null, and the advice is left out.
 */
export function wordNotice(
  { code, values }: Notice,
  spell: (option: string) => string | null = (option) => `\`${option}\``,
): string {
  const { say, cure } = entryOf(code);
  const fact = say(values as never);
  const option = cure && spell(cure.option);
  return option ? `${fact} ${cure.say(option)}` : fact;
}

/** Notices without their advice, for readers who have no options to give, such as those of a report. */
export function factsOf(notices: readonly Notice[]): string[] {
  return [...new Set(notices.map((notice) => wordNotice(notice, () => null)))];
}
