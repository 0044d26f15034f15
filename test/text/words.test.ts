import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { extractWords, joinWords } from '../../dist/index.js';
import { composed } from '../../dist/text/fold.js';
import { readWords } from '../../dist/text/read-words.js';

/** The words of a text, with a bar wherever two were not next to each other. */
function scan(text, stopWords = []) {
  const { words, tokens } = readWords({ texts: [text], settings: { stopWords, lemmas: false, clean: false } });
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

const wordsOf = async (patents, options) => {
  const table = await extractWords(patents, { onNotice() {}, ...options });
  return patents.map(({ id }) =>
    table
      .objects()
      .flatMap((row) => (row.id === id && row.word) || [])
      .join(' '),
  );
};
const abstracts = (...texts) => texts.map((abstract, at) => ({ id: `p${at}`, abstract }));

test("a chemical name leaves other patents' words alone", async () => {
  const piece = fc.constantFrom(
    "N,N,N',N'-tetramethyl",
    '(m,n,p)',
    '1,n-diol',
    'a,n,',
    '2,3,n',
    'β,n-',
    'İ',
    '1.2.',
    '液',
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { minLength: 1, maxLength: 6 }), async (pieces) => {
      const [, second] = await wordsOf(
        abstracts(`A salt of ${pieces.join(' ')} in the resin.`, 'Rotor with a curved blade.'),
      );
      expect(second).toBe('rotor curved blade');
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("words are lemmas unless the paper's preset or an option says otherwise", async () => {
  const patents = abstracts('Images of the batteries, and an image of MEMS lenses.');
  expect(await wordsOf(patents)).toEqual(['image battery image mems lens']);
  for (const options of [{ lemmas: false }, { preset: 'paper' }]) {
    expect(await wordsOf(patents, options)).toEqual(['images batteries image mems lenses']);
  }
});

test('a stop phrase goes whole, in any number, and its words stay elsewhere', async () => {
  const patents = abstracts(
    'Carbon dioxide, carbon fibre, carbon-dioxide, carbon; dioxide, fuel cells, state of the art',
  );
  const stopWords = ['Carbon Dioxide', 'fuel cell', 'state of the art'];
  expect(await wordsOf(patents, { stopWords })).toEqual(['carbon fibre carbon dioxide']);
});

test('a foreign abstract has no words, nor has its English title unless titles are all there is', async () => {
  const german =
    'Die Erfindung betrifft eine Vorrichtung zur Kühlung einer Batterie, die mit einer Platte verbunden ist.';
  const patents = [
    ...abstracts('A plate cools the battery.', 'A fan cools the motor.'),
    { id: 'de', title: 'Cooling plate for a battery', abstract: german },
    { id: 'cn', abstract: '本发明公开了一种电池冷却装置，包括冷却板。' },
  ];
  expect(await wordsOf(patents)).toEqual(['plate cool battery', 'fan cool motor', '', '']);
  expect(await wordsOf(patents.slice(2))).toEqual(['cooling plate battery', '']);
  const { about } = await extractWords(patents, { onNotice() {} });
  expect(about.noticeData).toEqual([
    { code: 'words-not-english', values: { count: 2, ids: ['de', 'cn'] }, option: null },
  ]);
  expect((await extractWords(patents, { ...about.settings, onNotice() {} })).about).toEqual(about);
});

test.each([
  ['VERFAHREN UND VORRICHTUNG ZUR STEUERUNG EINES FAHRZEUGS', ''],
  ['Dispositif De Freinage Pour Remorque', ''],
  ['Systems and methods for Dispositif De Freinage Pour Remorque kit', ''],
  ['SISTEMA DE RIEGO PARA INVERNADEROS', ''],
  ['DIE BONDER WITH DE-IONISER', 'die bonder de-ioniser'],
  ['La, Y, Se Oxychalcogenides', 'la se oxychalcogenide'],
  ['Von Willebrand Factor Multimers', 'von willebrand factor multimer'],
  ['Moiré deflectometry', 'moiré deflectometry'],
])('the title %j has the words %j', async (title, expected) => {
  expect(await wordsOf([{ id: '1', title }])).toEqual([expected]);
});

test('the Chinese half of an abstract is left out, however short it is beside the English', async () => {
  const [chinese, english] = ['本发明公开了一种风扇，包括叶片。', 'The fan and the blade are in a housing. '];
  for (const times of [1, 20]) {
    const expected = Array(times).fill('fan blade housing').join(' ');
    const texts = [chinese + english.repeat(times), english.repeat(times) + chinese];
    expect(await wordsOf(abstracts(...texts))).toEqual([expected, expected]);
  }
});

test('a long text has its accents composed in pieces, as it would whole', () => {
  for (const start of ['', 'a', 'ab']) {
    const text = start + 'e\u0323\u0302'.repeat(5000);
    expect(composed(text)).toBe(start + '\u1ec7'.repeat(5000));
  }
});

test('a plural is no stop word because its singular is one', async () => {
  expect(await wordsOf(abstracts('Quantum wells and cans, as well as others, can cool the ones it does.'))).toEqual([
    'quantum wells cans cool',
  ]);
});
