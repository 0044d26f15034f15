import { sharedArray } from '../compute/arrays.js';
import { runTask } from '../compute/tasks.js';
import type { Background } from '../phrases/background.js';
import { readBackground } from '../phrases/read-background.js';
import type { Run } from '../run/run.js';
import { Vocabulary } from '../text/vocabulary.js';
import type { Corpus } from '../words/corpus.js';
import type { Catchphrases } from './catchphrases.js';
import { findPhraseUsesTask, keyOf, type PhraseUses } from './phrase-uses.js';
import { isTellingPhrase } from './telling-phrases.js';

/** The phrases that can stand in a reason, numbered, with the patents that are about each and those that use it. */
export class SubjectIndex {
  private readonly keys = new Vocabulary();
  /** For each phrase, the number of its commonest lemma. */
  private readonly lemmas: number[] = [];
  private readonly held: number[][] = [];
  private uses!: PhraseUses;

  private constructor(private readonly catchphrases: Catchphrases) {}

  /** Searches all of each patent's text, however little of it the scores read. */
  static async of({ words, texts }: Corpus, catchphrases: Catchphrases, run: Run): Promise<SubjectIndex> {
    const index = new SubjectIndex(catchphrases);
    // A phrase that spread is another patent's catchphrase too, unless the others are a reference, whose are unknown.
    index.admit(catchphrases.size < texts.length ? 1 : 2, await readBackground());
    const starts = new Uint32Array(texts.length + 1);
    texts.forEach(({ tokens }, row) => (starts[row + 1] = starts[row] + tokens.length));
    const tokens = sharedArray(Uint32Array, starts[texts.length]);
    texts.forEach((text, row) => tokens.set(text.tokens, starts[row]));
    const search = { words: words.join('\n'), keys: index.keys.words.join('\n'), tokens, starts };
    index.uses = await runTask(findPhraseUsesTask, search, run);
    return index;
  }

  get size(): number {
    return this.lemmas.length;
  }

  /** The phrases anywhere in a patent's text. */
  usedBy(row: number): Uint32Array {
    return this.uses.phrases.subarray(this.uses.starts[row], this.uses.starts[row + 1]);
  }

  /** The phrases that a patent's catchphrases are or hold, each with the rank from 0 of the best such catchphrase. */
  subjectsOf(row: number): Map<number, number> {
    const subjects = new Map<number, number>();
    this.catchphrases.of(row).forEach((lemma, rank) => {
      for (const phrase of this.within(lemma)) if (!subjects.has(phrase)) subjects.set(phrase, rank);
    });
    return subjects;
  }

  isOneWord(phrase: number): boolean {
    return !this.catchphrases.lemmas.words[this.lemmas[phrase]].includes(' ');
  }

  /** How many patents have the phrase as a catchphrase. */
  choosersOf(phrase: number): number {
    return this.catchphrases.choosers[this.lemmas[phrase]];
  }

  spell(phrase: number): string {
    return this.catchphrases.spell(this.lemmas[phrase]);
  }

  private admit(fewestChoosers: number, background: Background): void {
    const { choosers, lemmas } = this.catchphrases;
    lemmas.words.forEach((lemma, number) => {
      if (choosers[number] < fewestChoosers || !isTellingPhrase(lemma, background)) return;
      const phrase = this.keys.add(keyOf(lemma));
      const rival = this.lemmas[phrase] ?? number;
      if ((choosers[number] - choosers[rival] || +(lemma <= lemmas.words[rival])) > 0) this.lemmas[phrase] = number;
    });
  }

  private within(lemma: number): number[] {
    if (this.held[lemma]) return this.held[lemma];
    const words = this.catchphrases.lemmas.words[lemma].split(' ').map(keyOf);
    const phrases: number[] = [];
    for (let from = 0; from < words.length; from++) {
      for (let to = from, key = ''; to < words.length; to++) phrases.push(this.keys.find((key += words[to])));
    }
    return (this.held[lemma] = phrases.filter((phrase) => phrase >= 0));
  }
}
