import { withRoom } from '../../compute/arrays.js';
import { dateOf, yearOf } from '../events.js';
import type { PatentRecord } from '../format.js';
import { parsePatentNumber } from '../patent-number.js';
import { KeyIndex } from './key-index.js';
import { foldName, joinId } from './record.js';

/** A shorter abstract may be a placeholder that unrelated patents share. */
const TELLING_LENGTH = 60;

/** What two records of one invention may have in common. */
function linksOf({ id, kind, application, family, title, abstract, filingDate }: PatentRecord): unknown[] {
  const number = joinId(id);
  const name = title && foldName(title);
  return [
    // Outside these offices, an application and an unrelated grant can have one number.
    /^(EP|WO|US|GB|FR|CA|DE|AU|CN)/.test(number) && (kind || number !== id) && `number ${number}`,
    application && `application ${foldName(application)}`,
    family && `family ${family.replace(/^0+/, '')}`,
    abstract && abstract.length >= TELLING_LENGTH && `text ${name} ${foldName(abstract)}`,
    !application && !family && !abstract && name && filingDate && `filing ${name} ${filingDate}`,
  ];
}

/** Lower is preferred: grants, then the earliest. Before 2001 a US grant had the kind A, with no digit. */
function preferenceOf(record: PatentRecord): number {
  const number = parsePatentNumber(record.id);
  const kind = record.kind ?? number?.kind;
  const isUS = number?.id.startsWith('US');
  const isApplication = isUS ? /^US\d{11}$/.test(number?.id ?? '') || /^A\d/.test(kind ?? '') : kind?.startsWith('A');
  const date = dateOf(record, 'grant')?.replaceAll('-', '') ?? `${yearOf(record, 'grant') ?? 9999}9999`;
  return (isApplication ? 1e8 : 0) + Number(date);
}

/** Groups records into inventions, and chooses one record of each. Records are numbered as they are added. */
export class Inventions {
  private size = 0;
  private readonly links = new KeyIndex();
  private firstWithLink = new Uint32Array(1024);
  /** A forest in which the root of each tree is its invention's chosen record. */
  private parents = new Uint32Array(1024);
  private preferences = new Uint32Array(1024);

  add(record: PatentRecord): void {
    const number = this.size++;
    this.parents = withRoom(this.parents, this.size);
    this.preferences = withRoom(this.preferences, this.size);
    this.parents[number] = number;
    this.preferences[number] = preferenceOf(record);
    for (const text of linksOf(record)) {
      if (typeof text !== 'string' || text === '') continue;
      const known = this.links.size;
      const link = this.links.add(text);
      this.firstWithLink = withRoom(this.firstWithLink, link + 1);
      if (link === known) this.firstWithLink[link] = number;
      else this.unite(this.rootOf(this.firstWithLink[link]), this.rootOf(number));
    }
  }

  isChosen(number: number): boolean {
    return this.parents[number] === number;
  }

  private rootOf(number: number): number {
    const { parents } = this;
    while (parents[number] !== number) number = parents[number] = parents[parents[number]];
    return number;
  }

  private unite(one: number, other: number): void {
    const order = this.preferences[one] - this.preferences[other] || one - other;
    if (order < 0) this.parents[other] = one;
    else this.parents[one] = other;
  }
}
