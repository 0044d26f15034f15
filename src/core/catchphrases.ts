import { withRoom } from '../compute/with-room.js';
import { KeyIndex } from '../corpus/pipeline/key-index.js';
import { cleanText } from '../text/clean-text.js';

/** The noun phrases that each patent of a corpus is about, by the numbers of their lemmas. */
export class Catchphrases {
  readonly lemmas: string[] = [];
  private readonly keys = new KeyIndex();
  /** For each lemma, how many patents have it, and a way that they write it. */
  choosers = new Uint32Array(1024);
  private readonly spellings: string[] = [];
  private readonly starts = [0];
  private numbers = new Uint32Array(1024);

  /** Adds the next patent's phrases, best first: the rows from `from` up to `to` of a phrase table's columns. */
  add({ lemma, phrase }: { lemma: ArrayLike<string>; phrase: ArrayLike<string> }, from: number, to: number): void {
    let size = this.starts[this.starts.length - 1];
    this.numbers = withRoom(this.numbers, size + to - from);
    for (let row = from; row < to; row++) {
      const number = (this.numbers[size++] = this.keys.add(lemma[row]));
      if (number === this.lemmas.length) this.lemmas.push(lemma[row]);
      this.choosers = withRoom(this.choosers, number + 1);
      this.choosers[number]++;
      if (this.spellings[number] === '') continue;
      // Capitals are kept only while no patent writes it without them, as with "MRI" and "Doppler shift".
      if (phrase[row].startsWith(lemma[row].slice(0, -1))) this.spellings[number] = '';
      else if (!(this.spellings[number] > phrase[row])) this.spellings[number] = phrase[row];
    }
    this.starts.push(size);
  }

  /** How many patents have been added. */
  get size(): number {
    return this.starts.length - 1;
  }

  of(row: number): Uint32Array {
    return row < this.size ? this.numbers.subarray(this.starts[row], this.starts[row + 1]) : new Uint32Array();
  }

  /** A lemma with the capitals of its abbreviations, such as "MRI contrast agent". */
  spell(number: number): string {
    const lemma = this.lemmas[number];
    const written = cleanText(this.spellings[number]).split(/\s+/);
    const words = lemma.split(' ');
    if (written.length !== words.length || (words.length > 1 && !/\p{Ll}/u.test(written.join('')))) return lemma;
    return words
      .map((word, at) =>
        /.\p{Lu}(?!\p{Ll}{3})/u.test(written[at]) && word.length <= 12 ? written[at].slice(0, word.length) : word,
      )
      .join(' ');
  }
}
