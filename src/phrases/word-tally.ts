import { isWord } from '../text/tagging/tag-document.js';
import { tokenize, type Token } from '../text/tagging/tokenize.js';
import { openWordCache } from '../text/tagging/word-cache.js';
import type { Word } from '../text/tagging/word.js';
import { defineTask } from '../run/task.js';
import type { WordCounts } from './background.js';

/** Counts the lemmas of one batch of documents, and numbers them in order of first use. */
export class WordTally {
  private readonly words: string[] = [];
  private readonly counts: number[] = [];
  private readonly documentCounts: number[] = [];
  private readonly latestCounts: number[] = [];
  private readonly lastSeenIn: number[] = [];
  /** By `Word.lemmaId`. */
  private readonly numbers: number[] = [];
  private documents = 0;

  numberOf({ lemmaId, lemma }: Word): number {
    while (this.numbers.length <= lemmaId) this.numbers.push(-1);
    if (this.numbers[lemmaId] < 0) {
      this.numbers[lemmaId] = this.words.push(lemma) - 1;
      for (const column of [this.counts, this.documentCounts, this.latestCounts, this.lastSeenIn]) column.push(0);
    }
    return this.numbers[lemmaId];
  }

  addDocument(tokens: Token[]): void {
    const document = ++this.documents;
    for (const token of tokens) {
      if (!isWord(token)) continue;
      const word = this.numberOf(token.word);
      if (this.lastSeenIn[word] !== document) {
        this.lastSeenIn[word] = document;
        this.documentCounts[word]++;
        this.latestCounts[word] = 0;
      }
      this.counts[word]++;
      this.latestCounts[word]++;
    }
  }

  /** How often the document added last uses one of its words. */
  countInLatest(word: Word): number {
    return this.latestCounts[this.numberOf(word)];
  }

  toCounts(): WordCounts {
    const { words, counts, documentCounts } = this;
    return { words, counts: Uint32Array.from(counts), documentCounts: Uint32Array.from(documentCounts) };
  }
}

function countWords(texts: string[]): WordCounts & { documents: number } {
  const cache = openWordCache();
  const tally = new WordTally();
  for (const text of texts) tally.addDocument(tokenize(text, cache));
  return { ...tally.toCounts(), documents: texts.length };
}

export const countWordsTask = defineTask(import.meta.url, 'countWordsTask', countWords);
