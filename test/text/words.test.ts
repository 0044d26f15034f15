import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { extractWords, joinWords } from '../../dist/index.js';
import { scanWords } from '../../dist/text/scan-words.js';

/** The words of a text, with a bar wherever two were not next to each other. */
function scan(text, stopWords = []) {
  const { spellings, tokens } = scanWords({ texts: [text], stopWords });
  const words = new TextDecoder().decode(spellings).split('\n');
  return Array.from(tokens, (token, at) => (at === 0 ? '' : token & 1 ? ' ' : '|') + words[token >>> 1]).join('');
}

test.each([
  ['A Lithium-Ion  cell,\nits 1,3-Butadiene', 'lithium-ion cell|its 1,3-butadiene'],
  ['N,N-dimethyl CO₂ Li1.2Mn0.6O2 β-Lactam™ ring', 'n,n-dimethyl co2 li1.2mn0.6o2 β-lactam|ring'],
  ['valve 102a opens ports 10-20 in 3D', 'valve|opens ports|in 3d'],
  ['fuel\u00a0cell \ufb01ber re\u00adcharge self\u2011test', 'fuel cell fiber recharge self-test'],
  ['pump—motor and/or the user’s gear.Next', 'pump|motor and|or the user|gear|next'],
  ['CAFE\u0301 Café', 'café café'],
  [`long ${'acgt'.repeat(100)} sequence`, 'long|sequence'],
  ['', ''],
])('%j has the words %j', (text, expected) => {
  expect(scan(text)).toBe(expected);
});

test('no bigram spans a stop word', () => {
  expect(scan('flow of heat pipe', ['of'])).toBe('flow|heat pipe');
});

test('plain words come out as a regular expression splits them', () => {
  const word = fc.stringMatching(/^[a-zA-Zéж]{2,20}$/);
  const gap = fc.constantFrom(' ', '\n', '  ', '; ', '. ', ' (', ' '.repeat(70));
  fc.assert(
    fc.property(fc.array(fc.tuple(gap, word), { maxLength: 60 }), (parts) => {
      const text = parts.flat().join('');
      const expected = text
        .toLowerCase()
        .replace(/^[^a-zéж]+/, '')
        .replace(/\s*[;.(]\s*/g, '|')
        .replace(/\s+/g, ' ');
      expect(scan(text)).toBe(expected);
    }),
    { seed: 1 },
  );
});

test('a batch with more distinct words than the first hash table holds loses none', () => {
  const words = Array.from({ length: 80_000 }, (_, at) => `compound${at}x`);
  expect(scan(words.join(' '))).toBe(words.join(' '));
});

test('the table of words keeps fields, gaps and wordless patents, and joins back into patents', async () => {
  const patents = [
    { id: 'a', year: 2001, title: 'Heat pump', abstract: 'Said pump of the rotary type.' },
    { id: 'b', year: 2002, title: null, abstract: 'Wherein the' },
  ];
  const words = await extractWords(patents);
  expect(words.select('id', 'field', 'position', 'word').objects().map(Object.values)).toEqual([
    ['a', 'title', 1, 'heat'],
    ['a', 'title', 2, 'pump'],
    ['a', 'abstract', 1, 'pump'],
    ['a', 'abstract', 3, 'rotary'],
    ['a', 'abstract', 4, 'type'],
    ['b', null, null, null],
  ]);
  expect((await extractWords(joinWords(words))).objects()).toEqual(words.objects());
});
