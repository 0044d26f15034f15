import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { cleanText, traceBack } from '../../dist/text/clean-text.js';

const clean = (text) => cleanText(text).replace(/\s+/g, ' ').trim();

test.each([
  ['CO<sub>2</sub>&nbsp;and <i>N</i>-oxide', 'CO2 and N-oxide'],
  ['CO&lt;SUB&gt;2&lt;/SUB&gt; &amp;amp; 5 &mgr;m', 'CO2 & 5 μm'],
  ['<p num="1">A pump</p><p>Valves.</p>', 'A pump. Valves.'],
  ['ZrO.sub.2 and Fe.sub.3 O.sub.4 in H.sub.2 O, 2 .mu.m', 'ZrO2 and Fe3O4 in H2O, 2 μm'],
  ['CO.sub.2 LASER with .beta.-sheet ##STR1##', 'CO2 LASER with β-sheet'],
  ['NOVELTY - A fan turns. USE - Cars. ADVANTAGE - Quiet', 'A fan turns. Cars. Quiet'],
  ['A fan. DESCRIPTION OF DRAWING(S) - The drawing shows a side view of the fan.', 'A fan.'],
  ['PROBLEM TO BE SOLVED: To cool.SOLUTION: A fan.SELECTED DRAWING: Figure 2', 'To cool. A fan.'],
  ['PURPOSE:To cool. CONSTITUTION:A fan. COPYRIGHT: (C)1994,JPO&Japio', 'To cool. A fan.'],
  ['FIELD: pumps. ^ SUBSTANCE: a vane. ^ EFFECT: less wear. ^ 2 cl, 3 dwg', 'pumps. a vane. less wear.'],
  [
    'a con-\r\ndenser, an elec- trode and a heat- insulating cas-\n  ing',
    'a condenser, an electrode and a heat-insulating casing',
  ],
  [
    'a mot- or, Li-\nIon, 2-\nmethyl, x- axis, ELEC- TRODE, re\u00ad\ncharge',
    'a motor, Li-Ion, 2-methyl, x-axis, ELECTRODE, recharge',
  ],
  ['(57) Abstract: A fan. DESCRIPTION Of DRAWING(S) - The figure shows a 0.5 m fan.', 'A fan.'],
  ['A drug. ADMINISTRATION - Orally. SPECIFIC COMPOUNDS - Urea', 'A drug. Orally. Urea'],
  ['A <!-- EPO <DP n="2"/> -->fan <?in-line-formulae end="lead"?>of CO<inf>2</inf>', 'A fan of CO2'],
  ['<![CDATA[Gain <mrow><mi>g</mi><mo>=</mo><mn>2</mn></mrow>]]>', 'Gain g=2'],
  ['<tables><row><entry>Iron</entry><entry>Tin</entry></row></tables>', 'Iron. Tin'],
  ['No abstract available.', ''],
  [' - ', ''],
  ['#N/A', ''],
])('%j reads as %j', (text, expected) => {
  expect(clean(text)).toBe(expected);
});

test.each([
  'a process- or device-level valve, comprising- a seat',
  'where a<b and c>d, for List<T>, by R&D; staff',
  'MAGNETIC FIELD: a coil. DEVICE FOR MEDICAL USE - a probe',
  'A copyright notice for drawings, of SEQ ID NO: 3',
  'None return valve',
  'mono- di- and triesters',
  'Abstract syntax trees',
])('%j stays as it is', (text) => {
  expect(cleanText(text)).toBe(text);
});

test('every word of a clean text leads back to the text that it came from', () => {
  const word = fc.constantFrom(
    ['rotor', 'rotor'],
    ['SiO<sub>2</sub>', 'SiO2'],
    ['SiO&lt;sub&gt;2&lt;/sub&gt;', 'SiO2'],
    ['.alpha.-helix', 'α-helix'],
    ['elec-\ntrode', 'electrode'],
    ['&#x3b2;-elec-\ntrode', 'β-electrode'],
    ['電池', '電池'],
  );
  const gap = fc.constantFrom(' ', '&nbsp;', ' <b></b> ', '.<br/> ', '. USE - ');
  fc.assert(
    fc.property(fc.array(fc.tuple(gap, word), { minLength: 1 }), (parts) => {
      const text = parts.map(([between, [written]]) => between + written).join('');
      const trail = [];
      const found = [...cleanText(text, trail).matchAll(/[^\s.]+/g)];
      expect(found.map(String)).toEqual(parts.map(([, [, read]]) => read));
      const spans = found.map(({ index, 0: { length } }) => ({ start: index, end: index + length }));
      traceBack(spans, trail);
      expect(spans.map(({ start, end }) => text.slice(start, end))).toEqual(parts.map(([, [written]]) => written));
    }),
    { seed: 1 },
  );
});
