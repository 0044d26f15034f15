import { mapTask } from '../compute/tasks.js';
import { TEXT_FIELDS, type Patent, type PatentSource, type TextField } from '../corpus/patent.js';
import { startMeter } from '../run/progress.js';
import type { Run } from '../run/run.js';
import { AffectedPatents } from './affected-patents.js';
import type { CandidateSettings } from './candidates.js';
import { tagBatchTask, type TaggingInput, type TaggingOutput } from './tag-batch.js';

/** What is kept of a patent beside its phrases. */
export type PhrasePatent = Pick<Patent, 'id' | 'kind' | 'year' | 'assignee' | 'assignees' | 'domain' | 'citations'>;

export interface TaggedBatch extends TaggingOutput {
  /** The position of `patents[0]` in the input, from 0. */
  first: number;
  patents: PhrasePatent[];
}

/** Tagging takes up to 100 bytes a character, so no more of a field than this is read. */
const LONGEST_FIELD = 1e6;

function usualFields({ abstract, claims }: Patent): TextField[] {
  return ['title', abstract ? 'abstract' : claims ? 'claims' : 'description'];
}

/** The start of a field that is too long, up to the end of a word. */
function openingOf(text: string): string {
  const opening = text.slice(0, LONGEST_FIELD + 1);
  return opening.slice(0, Math.max(opening.lastIndexOf(' '), opening.lastIndexOf('\n'), LONGEST_FIELD - 1000));
}

function textsOf(batch: Patent[], fields: TextField[] | null, cut: AffectedPatents): string[] {
  const texts: string[] = [];
  for (const patent of batch) {
    const used = fields ?? usualFields(patent);
    let isCut = false;
    for (const field of TEXT_FIELDS) {
      const text = (used.includes(field) && patent[field]) || '';
      isCut ||= text.length > LONGEST_FIELD;
      texts.push(text.length > LONGEST_FIELD ? openingOf(text) : text);
    }
    if (isCut) cut.add(patent.id);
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
  const [foreign, cut] = [new AffectedPatents(), new AffectedPatents()];
  const underWay: PhrasePatent[][] = [];
  async function* inputs(): AsyncGenerator<TaggingInput> {
    for await (const batch of source.batches(run)) {
      underWay.push(batch.map(withoutText));
      yield { texts: textsOf(batch, fields, cut), dropStopWords: candidates === 'WOS', gather, choose };
    }
  }
  const meter = startMeter(run, 'Finding phrases');
  let first = 0;
  for await (const tagged of mapTask(tagBatchTask, inputs(), run)) {
    const patents = underWay.shift() as PhrasePatent[];
    for (const patent of tagged.foreign) foreign.add(patents[patent].id);
    yield { ...tagged, patents, first };
    first += patents.length;
    meter.advance(patents.length);
  }
  meter.finish();
  if (foreign.count > 0) run.notify('words-not-english', foreign.toValues());
  if (cut.count > 0) run.notify('phrases-long-field', cut.toValues());
}
