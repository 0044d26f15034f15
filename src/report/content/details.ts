/** What a patent's dialog shows. It is most of a report, so it is worded and packed on other threads. */
import { shorten } from '../../figures/text.js';
import { defineTask } from '../../run/task.js';
import { cleanText } from '../../text/clean-text.js';
import type { ByColumn, Details } from '../packed.js';
import { squeeze } from '../squeeze.js';
import { sentencesOf } from './inventions.js';

/** Longer than any abstract. Claims and descriptions, which stand in for a missing one, are cut here. */
const LONGEST_TEXT = 5000;
/** A list crosses to another thread far sooner as one text. */
export const BETWEEN_PHRASES = '\0';

/** A patent's details, with its text and phrases as they were written. */
export interface Draft extends Omit<Details, 'phrases' | 'reasons'> {
  phrases: string;
  why: string | null;
}

/** Nearly all phrases are plain words, which need no cleaning. */
export const cleanPhrase = (phrase: string): string => (/[^\w -]|- /.test(phrase) ? cleanText(phrase) : phrase);

export const shortText = (text: string): string => (text.length > LONGEST_TEXT ? shorten(text, LONGEST_TEXT) : text);

function packDetails(drafts: ByColumn<Draft>): Uint8Array {
  const details = drafts.text.map((written, at): Details => {
    const [text, joined, why] = [cleanText(written), drafts.phrases[at], drafts.why[at]];
    const phrases = joined ? joined.split(BETWEEN_PHRASES).map(cleanPhrase) : [];
    return {
      field: text ? drafts.field[at] : null,
      text,
      phrases,
      date: drafts.date[at],
      maintenance: drafts.maintenance[at],
      reasons: why ? sentencesOf(why) : [],
      elsewhere: drafts.elsewhere[at],
      cautions: drafts.cautions[at],
      earlier: drafts.earlier[at],
      later: drafts.later[at],
    };
  });
  return squeeze(JSON.stringify(details));
}

export const packDetailsTask = defineTask(import.meta.url, 'packDetailsTask', packDetails, { transient: true });
