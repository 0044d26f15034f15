// Synthetic patents that read like real ones, and the ways in which real exports spoil them.
import fc from 'fast-check';
import { createRandom, shuffle } from '../../dist/compute/random.js';

export const quiet = { onNotice() {} };

const FIELDS_OF_ART = [
  'fuel cell, polymer membrane, gas diffusion layer, platinum catalyst, bipolar plate, hydrogen tank, CO2 scrubber',
  'ultrasonic transducer, piezoelectric element, backing layer, acoustic lens, echo signal, beam former, probe cable',
  'solar panel, TiO2 film, silicon wafer, glass substrate, silver electrode, junction box, α-olefin sealant',
  'wind turbine, rotor blade, pitch motor, tower flange, gear box, yaw bearing, lightning conductor',
].map((terms) => terms.split(', '));
const MODIFIERS = 'ceramic flexible annular porous magnetic optical hollow thermal digital hydraulic'.split(' ');

/** Twelve years of 20 patents. Each field of art has its own peak, and no two texts are alike. */
export const patents = (() => {
  const random = createRandom(3);
  const any = (items) => items[Math.floor(random() * items.length)];
  return Array.from({ length: 240 }, (_, at) => {
    const year = at % 12;
    const terms = random() < 0.6 ? FIELDS_OF_ART[Math.floor(year / 3)] : any(FIELDS_OF_ART);
    const part = () => `${any(MODIFIERS)} ${any(terms)}`;
    const sentence = () => `The ${part()} is ${any(['connected to', 'mounted on', 'cooled by'])} the ${part()}.`;
    return {
      id: `US${7_000_000 + at}`,
      year: 2000 + year,
      title: `${part()} with a ${part()}`,
      abstract: Array.from({ length: 3 + (at % 5) }, sentence).join(' '),
      citations: Math.floor(-5 * Math.log(1 - random())),
    };
  });
})();

export const shuffled = shuffle([...patents], createRandom(4));

/** A tenth of the patents have a long description. */
export const partlyDescribed = patents.map((patent, at) => ({
  ...patent,
  description:
    at % 10 === 3
      ? patents
          .slice(at - 3, at + 6)
          .map(({ abstract }) => `${abstract} It has a quartz window.`)
          .join(' ')
      : null,
}));

/** Each writes a text as some source does, without changing what it says. */
export const SPOILERS = {
  markup: (text) => `<p>${text.replace(/O2/g, 'O<sub>2</sub>').replace(/\b(porous|hollow)\b/g, '<i>$1</i>')}</p>`,
  entities: (text) => text.replace(/α/g, '&alpha;').replace(/ the /g, '&nbsp;the&#32;'),
  'spelt symbols': (text) => text.replace(/O2/g, 'O.sub.2').replace(/α/g, '.alpha.'),
  labels: (text) => `NOVELTY - ${text.replace('. ', '. ADVANTAGE - ')}`,
  'line-end hyphens': (text) => text.replace(/\b(trans|mem|elec|cata)(?=ducer|brane|trode|lyst)/g, '$1-\n'),
};

export const dirty = patents.map((patent, at) => {
  const spoil = Object.values(SPOILERS)[at % 7];
  return spoil ? { ...patent, abstract: spoil(patent.abstract) } : patent;
});

const ODD_PIECES = [
  ...[
    "N,N,N',N'-tetramethyl",
    '(m,n,p)',
    '1,3-butadiene',
    'Ca(OH)2',
    '2,2′-bipyridine',
    "5'-end",
    'C1-C6',
    '[Fe(CN)6]4-',
  ],
  ...['<b>', '</sub>', '<img src="a.png"/>', '&amp;lt;', '&#x1F600;', '&bogus;', 'a<b', 'x.sup.2', '.mu.m', 'co-\n'],
  ...[
    '燃料電池',
    'топливный элемент',
    'خلية',
    'Brennstoffzelle für',
    'β-lactam',
    'ﬁlter',
    'İstanbul',
    'e\u0301',
    '𝛼',
    '\u200b',
  ],
  ...['the', 'of a', 'fuel cell', 'is heated with', 'quartz window', '.', ',', '-'],
];

/** Chemistry, broken markup and several scripts, among English words. */
export const oddText = fc
  .array(fc.tuple(fc.constantFrom(...ODD_PIECES), fc.constantFrom(' ', ' ', ' ', '')), {
    minLength: 3,
    maxLength: 25,
    size: 'max',
  })
  .map((pieces) => `A salt of ${pieces.flat().join('')}`);

/** A table's values in some columns, as lists of rows by id. */
export function byId(table, columns) {
  const rows = {};
  for (const row of table.objects()) (rows[row.id] ??= []).push(columns.map((column) => row[column]));
  return rows;
}
