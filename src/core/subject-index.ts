import { sharedArray } from '../compute/arrays.js';
import { runTask } from '../compute/tasks.js';
import type { Background } from '../phrases/background.js';
import { readBackground } from '../phrases/read-background.js';
import type { Run } from '../run/run.js';
import { BUILT_IN_STOP_WORDS } from '../text/stop-words.js';
import { Vocabulary } from '../text/vocabulary.js';
import type { Corpus } from '../words/corpus.js';
import type { Catchphrases } from './catchphrases.js';
import { findPhraseUsesTask, MOST_PARTS, partsOf, SECTIONS, type PhraseUses } from './phrase-uses.js';
import { formOf, type Form } from './telling-phrases.js';

/** The phrases that can stand in a reason, numbered, with the patents that are about each and those that use it. */
export class SubjectIndex {
  private readonly keys = new Vocabulary();
  /** For each phrase, the number of its commonest lemma. */
  private readonly lemmas: number[] = [];
  private readonly forms: Form[] = [];
  private readonly spellings = new Map<number, string>();
  private readonly letters: string[];
  private uses!: PhraseUses;

  private constructor(private readonly catchphrases: Catchphrases) {
    this.letters = new Array<string>(catchphrases.lemmas.length);
  }

  /** Searches all of each patent's text, however little of it the scores read. */
  static async of({ words, texts, settings }: Corpus, catchphrases: Catchphrases, run: Run): Promise<SubjectIndex> {
    const index = new SubjectIndex(catchphrases);
    const stopWords = settings.stopWords ?? BUILT_IN_STOP_WORDS;
    const dropped = new Set(stopWords.flatMap((entry) => partsOf(entry.toLowerCase())));
    // A phrase that spread is another patent's catchphrase too, unless the others are a reference, whose are unknown.
    index.admit(catchphrases.size < texts.length ? 1 : 2, dropped, await readBackground());
    const starts = new Uint32Array(SECTIONS * texts.length + 1);
    texts.forEach(({ tokens, fieldLengths }, row) => {
      const at = SECTIONS * row;
      starts[at + 1] = starts[at] + fieldLengths[0];
      starts[at + 2] = starts[at + 1] + fieldLengths[1];
      starts[at + 3] = starts[at] + tokens.length;
    });
    const tokens = sharedArray(Uint32Array, starts[starts.length - 1]);
    texts.forEach((text, row) => tokens.set(text.tokens, starts[SECTIONS * row]));
    const search = { words: words.join('\n'), keys: index.keys.words.join('\n'), tokens, starts };
    index.uses = await runTask(findPhraseUsesTask, search, run);
    return index;
  }

  get size(): number {
    return this.lemmas.length;
  }

  /** The phrases of a patent's text, or of its start up to the end of a field. */
  usedBy(row: number, upTo?: 'title' | 'abstract'): Uint32Array {
    const { phrases, starts } = this.uses;
    const sections = upTo === 'title' ? 1 : upTo === 'abstract' ? 2 : SECTIONS;
    return phrases.subarray(starts[SECTIONS * row], starts[SECTIONS * row + sections]);
  }

  /** The letters of a patent's catchphrases, best first. */
  catchphrasesOf(row: number): string[] {
    const { lemmas } = this.catchphrases;
    const letters: string[] = [];
    for (const lemma of this.catchphrases.of(row))
      letters.push((this.letters[lemma] ??= lemmas[lemma].replace(/[-/ ]/g, '')));
    return letters;
  }

  formOf(phrase: number): Form {
    return this.forms[phrase];
  }

  keyOf(phrase: number): string {
    return this.keys.words[phrase];
  }

  /** How many patents have the phrase as a catchphrase. */
  choosersOf(phrase: number): number {
    return this.catchphrases.choosers[this.lemmas[phrase]];
  }

  spell(phrase: number): string {
    if (!this.spellings.has(phrase)) this.spellings.set(phrase, this.catchphrases.spell(this.lemmas[phrase]));
    return this.spellings.get(phrase) as string;
  }

  /**
   * Leaves out phrases that cannot be counted. With a `dropped` word, "pull-up" would be found but not "pull up"; and
   * "motor generator" is not found where a slash parts it.
   */
  private admit(fewestChoosers: number, dropped: Set<string>, background: Background): void {
    const { choosers, lemmas } = this.catchphrases;
    const slashed = new Set<string>();
    for (const lemma of lemmas.filter((words) => words.includes('/'))) {
      for (const [, before, after] of lemma.matchAll(/([^-/ ]+)\/(?=([^-/ ]+))/g)) slashed.add(`${before} ${after}`);
    }
    const isHidden = (part: string, at: number, parts: string[]): boolean =>
      dropped.has(part) || /^\d*$/.test(part) || slashed.has(`${part} ${parts[at + 1]}`);
    lemmas.forEach((lemma, number) => {
      const form = choosers[number] < fewestChoosers ? null : formOf(lemma, background);
      if (form === null) return;
      const parts = partsOf(lemma);
      if (parts.length > MOST_PARTS || parts.some(isHidden)) return;
      const phrase = this.keys.add(parts.join(''));
      const rival = this.lemmas[phrase] ?? number;
      if ((choosers[number] - choosers[rival] || +(lemma <= lemmas[rival])) <= 0) return;
      this.lemmas[phrase] = number;
      this.forms[phrase] = form;
    });
  }
}
