/** What patents say because they are patents. None of it tells one technology from another. */
import { DRAFTING_WORDS } from './stop-words.js';
import { wordSet } from './word-set.js';

/** Lemmas that are never part of a catchphrase. A noun phrase is cut at them: "second valve seat" is "valve seat". */
export const CUT_WORDS: ReadonlySet<string> = new Set([
  ...DRAFTING_WORDS.filter((word) => word !== 'claim' && word !== 'figure'),
  ...wordSet(`
    above-described above-mentioned additional aforedescribed appropriate aspect associated certain computer-implemented
    corresponding desirable desired different eighth fifth following foregoing given illustrative improved inventive
    last-mentioned means multiplicity new ninth nontransitory non-transitory novel numerous optional optionally
    particular pre-determined predefined pre-defined predetermined preferable prescribed preselected pre-selected
    presently proposed seventh sixth so-called specified substantial suitable tenth useful various 1st 2nd 3rd 4th n-th
    nth conventional distinct plural preset pre-set cm mm nm μm wt
  `),
]);

/** Terms in which a cut word names technology after all. */
export const TERMS_WITH_CUT_WORDS: ReadonlySet<string> = new Set(
  `aspect ratio, first aid, first order, first responder, second harmonic, second order, third harmonic, third order,
  third party, new radio, new york, new zealand`.split(/,\s+/),
);

/** Nouns for any thing, part, place or act. They may end a catchphrase ("braking system") but cannot make one. */
export const GENERAL_NOUNS = wordSet(`
  ability absence abstract accordance account act action addition advantage amount apparatus application approach area
  arrangement art article assembly association author axis basis behalf benefit body bottom capability case category
  change characteristic claim class combination communication comparison component composition compound concept
  condition configuration conjunction connection construction contact context criterion decrease degree derivative
  description detail determination device difference direction distance drawback drawing edge effect element end entity
  equipment establishment extent face fact factor fashion feature field figure form formation formula function
  functionality group idea implementation improvement increase indication information instance interest issue item kind
  length level like location majority manner manufacture material matter mechanism member method methodology mixture
  module need number object objective occurrence operation option order orientation pair paper parameter part period
  periphery piece place point portion position possibility preparation presence problem procedure process product
  production property provision proximity purpose quantity range receipt reference regard region relation relationship
  remainder requirement respect response rest result scheme section series set side situation size solution
  specification state step structure study subject subset surface system technique technology term thing time top total
  turn type unit use user value variety version vice vicinity wall way width work
`);

/** Modifiers that only place, count or praise. With a general noun they make drafting language: "upper end portion". */
export const GENERAL_MODIFIERS = wordSet(`
  able adequate adjacent alternative apparatus approximate available axial basic best better body bottom central
  circumferential closed common complete component connecting connection conventional coupling determined device distal
  downward earlier edge effective efficient element end entire excellent existing exterior external final front general
  good great greater high higher horizontal identified important increased individual initial inner instant interior
  intermediate internal known large larger lateral left longitudinal low lower main major manufacturing member method
  multiple necessary obtained open opposed opposing opposite original outer overall possible practical
  preparation previous primary prior production proximal radial rear rearward received recent reduced related relative
  remaining required resultant resulting retracted right secondary selected separate side significant similar simple
  single small smaller sole special specific structural subsequent sufficient system technical top traditional typical
  unique upper upward vertical whole
`);

/** Stock phrases, such as the names of a program on a medium by which software is claimed. */
export const STOCK_PHRASE = new RegExp(
  [
    '(?:computer|machine|processor)[- ](?:readable|executable|usable|useable|accessible|implemented|storage medi)',
    '^(?:computer )?(?:program (?:code|instruction)|executable instruction)$',
    '^computer program$|program product|^(?:tangible |storage )*medi(?:um|a)$',
    '(?:fluid|fluidic|flow|electrical|operative) communication$',
    'acceptable (?:salt|carrier|excipient)',
    '(?:incidental|inevitable|unavoidable) impurity',
    'subject matter',
    '^utility model$|^beneficial effect$',
  ].join('|'),
);
/** The lemmas that a stock phrase ends in, which spare other phrases the pattern. */
export const STOCK_PHRASE_HEADS = wordSet(`
  carrier code communication device effect excipient impurity instruction matter media medium memory method model
  product program salt storage system
`);

/** Nouns whose letter is part of the name, as in "vitamin D", and no reference sign. */
export const LETTERED = wordSet('coenzyme factor hepatitis immunoglobulin influenza protein vitamin');
