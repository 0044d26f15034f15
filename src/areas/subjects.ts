/** What each invention is about: its words' stems, weighing most in the title and the opening, which name the thing. */
import { stemmer } from 'stemmer';
import { defineTask } from '../run/task.js';
import { unitVectors, type Vectors } from '../similarity/neighbours/vectors.js';
import { Vocabulary } from '../text/vocabulary.js';
import type { Texts } from './texts.js';

/** A word's weight falls with its place in the text, to a half at about this place, and towards `LEAST_WEIGHT`. */
const HALF_AT = 6;
const LEAST_WEIGHT = 0.06;
/** The rest of a long text weighs little, and costs time. */
const MOST_WORDS = 1000;

const SQUARED_WEIGHTS = Float32Array.from(
  { length: MOST_WORDS },
  (_, at) => (LEAST_WEIGHT + HALF_AT / (HALF_AT + at)) ** 2,
);
/** From the sum of a stem's squared weights to that of their mean, times the square of 1 + log(count). */
const DAMPING = Float32Array.from({ length: MOST_WORDS + 1 }, (_, count) => (1 + Math.log(count)) ** 2 / count);

/** The weight of each stem in each of the members. `words` has one on each line. */
function weighStems({
  texts: { starts, ends, tokens },
  words,
  members,
}: {
  texts: Texts;
  words: string;
  members: Uint32Array;
}): Vectors {
  const stems = new Vocabulary();
  const stemOf = Uint32Array.from(words.split('\n'), (word) => stems.add(stemmer(word)));
  const room = members.reduce((sum, member) => sum + Math.min(ends[member] - starts[member], MOST_WORDS), 0);
  const [rowStarts, terms, weights] = [
    new Uint32Array(members.length + 1),
    new Uint32Array(room),
    new Float32Array(room),
  ];
  const [counts, squares] = [new Uint16Array(stems.words.length), new Float32Array(stems.words.length)];
  let size = 0;
  members.forEach((member, row) => {
    const length = Math.min(ends[member] - starts[member], MOST_WORDS);
    for (let place = 0; place < length; place++) {
      const stem = stemOf[tokens[starts[member] + place] >>> 1];
      if (counts[stem]++ === 0) terms[size++] = stem;
      squares[stem] += SQUARED_WEIGHTS[place];
    }
    for (let at = rowStarts[row]; at < size; at++) {
      weights[at] = Math.sqrt(squares[terms[at]] * DAMPING[counts[terms[at]]]);
      squares[terms[at]] = counts[terms[at]] = 0;
    }
    rowStarts[row + 1] = size;
  });
  return { starts: rowStarts, terms, weights, termCount: stems.words.length };
}

export const weighStemsTask = defineTask(import.meta.url, 'weighStemsTask', weighStems);

/** Some rows, with only the stems that two of them share, at unit length: as they are, and times each stem's rarity. */
export function sharedStems(all: Vectors, rows: Uint32Array): { plain: Vectors; byRarity: Vectors } {
  const users = new Uint32Array(all.termCount);
  let room = 0;
  for (const row of rows) for (let at = all.starts[row]; at < all.starts[row + 1]; at++, room++) users[all.terms[at]]++;
  const rarities: number[] = [];
  const numbers = Int32Array.from(users, (count) =>
    count < 2 ? -1 : rarities.push(Math.log((rows.length + 1) / (count + 0.5))) - 1,
  );
  const [starts, terms, counts] = [new Uint32Array(rows.length + 1), new Uint32Array(room), new Float32Array(room)];
  let size = 0;
  rows.forEach((row, place) => {
    for (let at = all.starts[row]; at < all.starts[row + 1]; at++) {
      if (numbers[all.terms[at]] < 0) continue;
      terms[size] = numbers[all.terms[at]];
      counts[size++] = all.weights[at];
    }
    starts[place + 1] = size;
  });
  const bags = { starts, terms: terms.subarray(0, size), counts };
  return {
    plain: unitVectors(bags, new Float64Array(rarities.length).fill(1)),
    byRarity: unitVectors(bags, Float64Array.from(rarities)),
  };
}
