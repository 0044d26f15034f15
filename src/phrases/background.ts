import { fileURLToPath } from 'node:url';
import { loadVersioned, saveVersioned } from '../store/versioned.js';

/** How often each lemma is used in a body of text, and in how many of its documents. */
export interface WordCounts {
  words: string[];
  counts: Float64Array | Uint32Array;
  documentCounts: Float64Array | Uint32Array;
}

/** A background as plain data, which can be saved or sent to a thread. */
export interface BackgroundData extends Omit<WordCounts, 'words'> {
  name: string;
  documents: number;
  /** All words of the text, including any too rare to be listed. */
  wordCount: number;
  /** Separated by line feeds. */
  words: string;
}

/** The word counts of text that is not patents, against which a word's use in patents is judged. */
export class Background {
  private numbers: Map<string, number> | undefined;

  constructor(readonly data: BackgroundData) {}

  /** As results name it. */
  get name(): string {
    return this.data.name;
  }

  get documents(): number {
    return this.data.documents;
  }

  get wordCount(): number {
    return this.data.wordCount;
  }

  /** The number of times that a lemma is used: the paper's CF. */
  countOf(lemma: string): number {
    return this.data.counts[this.numberOf(lemma)] ?? 0;
  }

  /** The number of documents that use a lemma: the paper's DF. */
  documentsWith(lemma: string): number {
    return this.data.documentCounts[this.numberOf(lemma)] ?? 0;
  }

  private numberOf(lemma: string): number {
    this.numbers ??= new Map(this.data.words.split('\n').map((word, number) => [word, number]));
    return this.numbers.get(lemma) ?? -1;
  }
}

const FORMAT = { kind: 'background', version: 1 };

/** Where the built-in background is kept. `scripts/count-background.ts` writes it. */
export const BUILT_IN_BACKGROUND = fileURLToPath(new URL('../../data-samples/mail.background', import.meta.url));

/** What results call it. */
export const BUILT_IN_NAME = 'SpamAssassin public mail (built in)';

/** Saves a background's counts. Give the file the extension `.background`, and it can be passed in place of the text. */
export function saveBackground(background: Background, path: string): Promise<void> {
  return saveVersioned(path, FORMAT, background.data);
}

export async function loadBackground(path: string): Promise<Background> {
  return new Background(await loadVersioned<BackgroundData>(path, FORMAT));
}
