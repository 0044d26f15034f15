const either = (list: string): string => `(?:${list.trim().split(/\s+/).join('|').replaceAll('_', ' ')})`;

/** Legal forms that are seldom anything else, so that what follows one is no longer the name. */
const CLEAR_FORM = either(`
  inc incorporated incorporation corp corporation co company ltd limited llc llp lp plc gmbh ag aktiengesellschaft
  kabushiki_kaisha kk bv nv sa spa srl sarl sas oy oyj ab
`);
const FORM = `(?:${CLEAR_FORM}|${either(`
  limited_liability limited_partnership public_limited_company private_limited lllp pllc ulc pty pte pvt proprietary mbh
  kg kgaa ohg ug se ev aktiebolag publ as asa aps sl slu sau de_cv ltda lda kft zrt sro sp_z_oo sdn bhd societe_anonyme
  l_p l_l_c s_a n_v b_v cie kabushiki_gaisha kabushikikaisha
`)})`;
const LEADING = new RegExp(
  `^(?:the )?(?:${either(`
    kabushiki_kaisha (?:open_|closed_|public_)?joint_stock_company limited_liability_company ooo oao zao aktiebolaget
  `)} )?`,
);
// A leading "and" belongs to "& Co.", and "a corp of Delaware" ends names in older US records.
const TRAILING = new RegExp(`(?: (?:and )?${FORM})+$`);
const INCORPORATED_IN = / an? (?:\S+ ){0,2}(?:corp|corporation)(?: of(?: \S+){0,3})?$/;
/** Agencies' long names come with and without these. */
const FILLER = / (?:the|as(?= represented))(?= )/g;
const EAST_ASIAN_FORM = /株式会社|有限会社|股份有限公司|有限责任公司|有限公司|주식회사|\(주\)|\(株\)/g;

const AFTER_FORM = new RegExp(`^(.+?(?: (?:and )?${FORM})* ${CLEAR_FORM}(?: (?:and )?${FORM})*)((?: \\S+){1,5})$`, 'u');
/** "…, Armonk, NY" and "…, Paris (FR)". */
const ADDRESS =
  /,[^,()]{2,30}(?:, ?(?!AB|AG|AS|BV|KG|KK|LP|NA|NV|OY|SA|SE|SL)[A-Z]{2}(?: \([A-Z]{2}\))?| \([A-Z]{2}\))$/;
/** "Siemens AG [DE]". */
const COUNTRY = / (?:\[[A-Z]{2}\]|\([A-Z]{2}\))$/;
/** Words that show a tail to be more of the name, or another body, and not a place. */
const NOT_A_PLACE = new RegExp(
  ` (?:${FORM}|${either(`
    of for and de du des der fur a ii iii bank center centre college division foundation fund group holdings? hospital
    industr\\S* inst\\S* international lab\\S* products? research services? solutions? systems? tech\\S* trust univ\\S*
  `)})(?= |$)`,
);

const ABBREVIATIONS = new Map(
  Object.entries({ intl: 'international', labs: 'laboratories', mfg: 'manufacturing', univ: 'university' }),
);

/** Merck of Darmstadt and its patent holder, which are unrelated to Merck & Co. */
const GERMAN_MERCK = /^merck (?:kgaa|patent)\b/;

/** What databases write where there is no assignee. Google Patents has "Individual". */
const NOBODY = /^(?:individuals?|unassigned|unknown|none|null|n\/a|[-–—?]*)$/i;

/** Whether an assignee's cell names someone. */
export const namesSomeone = (name: string): boolean => !NOBODY.test(name);

/** A name in lower case, without accents or punctuation: "L'Oréal, S.A." gives "loreal sa". */
export function plainName(name: string): string {
  return name
    .normalize('NFKD')
    .replace(/(?<=[a-z])\p{M}+/giu, '')
    .normalize('NFC')
    .toLowerCase()
    .replace(/&amp;|[&+]/g, ' and ')
    .replace(/\.(?=\p{L}{2})/gu, ' ')
    .replace(/['’.]|(?<=\b[ak])\/(?=s\b)/g, '')
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim();
}

/** The words that identify a company: its plain name without article, legal form or trailing place. */
export function companyWords(name: string): string {
  const unplaced = name
    .normalize('NFKC')
    .replace(EAST_ASIAN_FORM, ' ')
    .trim()
    .replace(ADDRESS, '')
    .replace(COUNTRY, '');
  const plain = plainName(unplaced).replace(LEADING, '');
  if (GERMAN_MERCK.test(plain)) return 'merck kgaa';
  const whole = plain.replace(INCORPORATED_IN, '');
  const [, body, tail] = (!TRAILING.test(whole) && AFTER_FORM.exec(whole)) || [];
  const words = (tail && !NOT_A_PLACE.test(tail) ? body : whole).replace(TRAILING, '').replace(FILLER, '');
  return words.replace(/\S+/g, (word) => ABBREVIATIONS.get(word) ?? word) || name;
}

/** Whether a name is one word and an address, as "Siemens, Munich (DE)" is, and "Sample, Mary (US)" seems to be. */
export const mayBePerson = (name: string): boolean => ADDRESS.test(name) && !/\s/.test(name.replace(ADDRESS, ''));

/** What the spellings of one company share. Spaces do not count: "Net App" is "NetApp". */
export const companyKey = (name: string): string => companyWords(name).replaceAll(' ', '');

const ENDS_IN_FORM = new RegExp(` ${FORM}$`);
const ONLY_FORMS = new RegExp(`^(?: (?:and )?${FORM})+$`);
const INSTITUTION = /\b(?:university|institute|college|foundation)\b/;

/** The companies of a cell such as "Hyundai Motor Co, Kia Corp". A comma separates only whole names. */
export function splitJointName(cell: string): string[] {
  if (!cell.includes(', ')) return [cell];
  const names: string[] = [];
  let pending = '';
  for (const piece of cell.replace(ADDRESS, '').split(', ')) {
    const continues = ONLY_FORMS.test(` ${plainName(piece)}`) || /^(?:an?|and|as|of|&) /i.test(piece);
    if (continues && !pending && names.length > 0) pending = names.pop() as string;
    pending = pending ? `${pending}, ${piece}` : piece;
    if (!ENDS_IN_FORM.test(plainName(pending))) continue;
    names.push(pending);
    pending = '';
  }
  if (INSTITUTION.test(plainName(pending))) names.push(pending);
  return names.length > 1 ? names : [cell];
}
