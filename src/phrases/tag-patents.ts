import { mapAhead, runTask } from '../compute/tasks.js';
import { TEXT_FIELDS, type Patent, type PatentSource, type TextField } from '../corpus/patent.js';
import { InputError } from '../run/errors.js';
import { startMeter } from '../run/progress.js';
import type { Run } from '../run/run.js';
import type { CandidateSettings } from './options.js';
import { Roll } from './roll.js';
import { tagBatchTask, type TaggingInput, type TaggingOutput } from './tag-batch.js';

/** What is kept of a patent beside its phrases. */
export type PhrasePatent = Pick<Patent, 'id' | 'kind' | 'year' | 'assignee' | 'assignees' | 'domain' | 'citations'>;

export interface TaggedBatch extends TaggingOutput {
  /** The position of `patents[0]` in the input, from 0. */
  first: number;
  patents: PhrasePatent[];
}

/** A field is tagged whole, at up to 100 bytes a character. */
const LONGEST_FIELD = 20e6;

function usualFields({ abstract, claims }: Patent): TextField[] {
  return ['title', abstract ? 'abstract' : claims ? 'claims' : 'description'];
}

function textsOf(batch: Patent[], fields: TextField[] | null): string[] {
  const texts: string[] = [];
  for (const patent of batch) {
    const used = fields ?? usualFields(patent);
    for (const field of TEXT_FIELDS) {
      const text = (used.includes(field) && patent[field]) || '';
      if (text.length > LONGEST_FIELD) {
        throw new InputError(
          `The ${field} of ${patent.id} has over 20 million characters, the limit for phrases. Choose other fields.`,
        );
      }
      texts.push(text);
    }
  }
  return texts;
}

function withoutText({ id, kind, year, assignee, assignees, domain, citations }: Patent): PhrasePatent {
  return { id, kind, year, assignee, assignees, domain, citations };
}

/** The one tagging pass: reads the patents, tags them in threads, and reports those that are not in English. */
export async function* tagPatents(
  source: PatentSource,
  { fields, candidates, gather, choose }: CandidateSettings & Pick<TaggingInput, 'gather' | 'choose'>,
  run: Run,
): AsyncGenerator<TaggedBatch> {
  const tag = async (batch: Patent[]): Promise<Omit<TaggedBatch, 'first'>> => {
    const input = { texts: textsOf(batch, fields), dropStopWords: candidates === 'WOS', gather, choose };
    return { patents: batch.map(withoutText), ...(await runTask(tagBatchTask, input, run)) };
  };
  const meter = startMeter(run, 'Finding phrases');
  const foreign = new Roll();
  let first = 0;
  for await (const batch of mapAhead(source.batches(run), 2 * (run.cluster?.capacity ?? run.threads), tag)) {
    for (const patent of batch.foreign) foreign.add(batch.patents[patent].id);
    yield { ...batch, first };
    first += batch.patents.length;
    meter.advance(batch.patents.length);
  }
  meter.finish();
  foreign.report(run, 'Text that is not English was left out of');
}
