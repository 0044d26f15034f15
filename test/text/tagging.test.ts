import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import model from 'wink-eng-lite-web-model';
import winkNLP from 'wink-nlp';
import { lookUp, Tag } from '../../dist/text/lexicon.js';
import { lemmaOf, spellingOf, tagDocument } from '../../dist/text/tagging/tag-document.js';
import { tokenize } from '../../dist/text/tagging/tokenize.js';
import { WordCache } from '../../dist/text/tagging/word-cache.js';

const cache = new WordCache();
const words = (text) => tokenize(text, cache).map(({ start, end }) => text.slice(start, end));
const lemma = (text) => lemmaOf(tokenize(text, cache), { from: 0, to: words(text).length });

function nounPhrases(text, dropStopWords = false) {
  const document = tagDocument([text], cache, dropStopWords);
  return document.nounPhrases.map((span) => spellingOf(document, span));
}

test("the packed lexicon is read as wink-nlp's own loader reads it", () => {
  const nlp = winkNLP(model, ['pos']);
  const tags = { NOUN: Tag.noun, VERB: Tag.verb, ADJ: Tag.adjective, ADV: Tag.adverb, ADP: Tag.preposition };
  for (const word of ['valves', 'rotated', 'optical', 'rapidly', 'between', 'batteries', 'substrate', 'emits']) {
    const token = nlp.readDoc(word).tokens().itemAt(0);
    expect(lookUp(word)).toMatchObject({ tag: tags[token.out(nlp.its.pos)], base: token.out(nlp.its.lemma) });
  }
  expect(lookUp('zzyzxq')).toBeUndefined();
});

describe('words', () => {
  test.each(
    `lithium-ion 1,3-butadiene β-lactam Li2MnO3 N,N-dimethylformamide Ca(OH)2 (meth)acrylate 2,2'-bipyridine
    poly(3-hexylthiophene) TCP/IP 802.11n C++ Mn—Zn`.split(/\s+/),
  )('%s stays whole', (word) => {
    expect(words(`with ${word}, too`)).toEqual(['with', word, ',', 'too']);
  });

  test('punctuation, labels and bracketed plurals are split off', () => {
    expect(words('(a)heating rod(s) (12),pump.')).toEqual('( a ) heating rod ( s ) ( 12 ) , pump .'.split(' '));
  });

  test('tokens cover all of any text but its spaces, in order', () => {
    const pieces = fc.constantFrom('a', 'N', '1', '-', ',', '.', '(', ')', "'", ' ', '\n', 'β', '😀', '/', '\0', '+');
    const property = fc.property(fc.string({ unit: pieces, maxLength: 40 }), (text) => {
      expect(words(text).join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test.each([
    ['Fuel Cell', 'fuel cell'],
    ['fuel cells', 'fuel cell'],
    ['FUEL CELLS', 'fuel cell'],
    ['Lithium‑Ion Batteries', 'lithium-ion battery'],
    ['integrated circuits', 'integrated circuit'],
    ['LEDs', 'led'],
    ['CMOS sensors', 'cmos sensor'],
    ['exhaust gases', 'exhaust gas'],
    ['lenses lens chassis apparatus status', 'lens lens chassis apparatus status'],
    ['nanotubes microswitches photoassemblies', 'nanotube microswitch photoassembly'],
    ['image data', 'image data'],
    ['constructors', 'constructor'],
  ])('the lemma of "%s" is "%s"', (text, expected) => {
    expect(lemma(text)).toBe(expected);
  });
});

describe('noun phrases', () => {
  test.each([
    ['A signal processing unit coupled to said drive means.', ['signal processing unit', 'drive means']],
    ['The controller monitors a buried oxide layer.', ['controller', 'buried oxide layer']],
    ['A film containing silicon is formed on the wafer.', ['film', 'silicon', 'wafer']],
    ['A method for cooling engines with a light emitting diode.', ['method', 'engines', 'light emitting diode']],
    ['The valve is configured to control flow.', ['valve', 'flow']],
    ['An electrically conductive paste that emits light.', ['electrically conductive paste', 'light']],
    ["The user's device treats Parkinson's disease.", ['device', "Parkinson's disease"]],
    ['A gear housing 12 holds an LED (14a).', ['gear housing', 'LED']],
    ['A duct carries a coolant past the cells for in vivo imaging.', ['duct', 'coolant', 'cells', 'in vivo imaging']],
    ['A PUMP FOR AN OIL WELL', ['PUMP', 'OIL WELL']],
    ['solar panel\n\nroof tile', ['solar panel', 'roof tile']],
  ])('%s', (text, expected) => {
    expect(nounPhrases(text)).toEqual(expected);
  });

  test('without stop words, phrases run together', () => {
    expect(nounPhrases('The rotor of the turbine.')).toEqual(['rotor', 'turbine']);
    expect(nounPhrases('The rotor of the turbine.', true)).toEqual(['rotor of the turbine']);
  });
});

describe('language', () => {
  test.each([
    'Die Erfindung betrifft eine Vorrichtung zum Kühlen einer Batterie mit einem Gehäuse.',
    "L'invention concerne un dispositif de refroidissement pour une batterie.",
    'La invención se refiere a un dispositivo para enfriar una batería.',
    'Keksintö koskee laitetta akun jäähdyttämiseksi.',
    '本发明涉及一种用于冷却电池的装置。',
    '電池'.repeat(100),
    'Изобретение относится к устройству для охлаждения батареи.',
  ])('foreign text gives nothing: %s', (text) => {
    expect(tagDocument([text], cache)).toMatchObject({ foreign: true, nounPhrases: [] });
  });

  test.each([
    'Die attach film',
    'Grippers using van der Waals pads',
    'Pyrazolopyrimidinone benzoxazepine kinase inhibitors',
    'A graph has stars. See Y. Manoussakis et al. (1996)',
    'An alloy of La, Y, Al, Se and Ce.',
  ])('odd English is kept: %s', (text) => {
    expect(tagDocument([text], cache).foreign).toBe(false);
  });

  test('a foreign title does not cost an English abstract full of rare words', () => {
    const fields = ['Utilisation de ferrofluides pour le phenotypage', 'The agglutinin of polyoxoanions.'];
    const document = tagDocument(fields, cache);
    expect(document.nounPhrases.map((span) => spellingOf(document, span))).toEqual(['agglutinin', 'polyoxoanions']);
  });

  test('an abstract in two languages keeps its English half', () => {
    const text = "A cold plate is fixed to the battery. L'invention concerne une plaque froide pour une batterie.";
    expect(nounPhrases(text)).toEqual(['cold plate', 'battery']);
    expect(tagDocument([text], cache).foreign).toBe(true);
  });
});
