import { groupBy } from '../collections/group-by.js';
import { indices } from '../collections/indices.js';
import { describeSort, documentSortOf } from '../corpus/document-sort.js';
import { cohortsOf, FEWEST_PEERS } from '../ranking/cohorts.js';
import type { PatentInfo } from '../words/corpus.js';

/** Some patents of one year, office and kind, and the values of the patents that they are set against. */
export interface PeerGroup {
  members: number[];
  /** Ascending. The members' own values are among them. */
  values: Float64Array;
  /** Such as "US grants of 1998", or "patents of 1996–2000" where that year or kind has too few. */
  name: string;
}

/** A domain's patents, in order of year, with the sort of document that each is. */
export class Peers {
  readonly sorts: string[];

  constructor(readonly patents: PatentInfo[]) {
    this.sorts = patents.map(documentSortOf);
  }

  /** The groups of the patents that have a value. NaN is none. */
  groupsOf(values: ArrayLike<number>): PeerGroup[] {
    const known = indices(values.length).filter((patent) => !Number.isNaN(values[patent]));
    const bySort = [...groupBy(known, (patent) => this.sorts[patent]).values()];
    const isMixed = bySort.length > 1;
    const rare = new Set(bySort.filter(({ length }) => length < FEWEST_PEERS).flat());
    const common = bySort.filter(({ length }) => length >= FEWEST_PEERS);
    return [
      ...common.flatMap((sort) =>
        this.byYear(sort, values, isMixed ? describeSort(sort.map((at) => this.patents[at])) : 'patents'),
      ),
      ...(rare.size > 0 ? this.byYear(known, values, 'patents') : []).map((group) => ({
        ...group,
        members: group.members.filter((patent) => rare.has(patent)),
      })),
    ];
  }

  /** Each year of some patents, set against those of them in the same year or, if they are few, in the years around. */
  byYear(patents: number[], values: ArrayLike<number>, noun: string): PeerGroup[] {
    const years = Int32Array.from(patents, (patent) => this.patents[patent].year as number);
    return cohortsOf(years, indices(patents.length)).map(({ from, to, peers }) => {
      const [first, last] = [years[peers[0]], years[peers[peers.length - 1]]];
      return {
        members: patents.slice(from, to),
        values: Float64Array.from(peers, (peer) => values[patents[peer]]).sort(),
        name: `${noun} of ${first === last ? first : `${first}–${last}`}`,
      };
    });
  }
}

/** Where a value stands among its peers'. */
export interface Standing {
  value: number;
  /** The peers with more, and those with as much, itself among them. */
  above: number;
  tied: number;
  group: PeerGroup;
}

export const percentileOf = ({ above, tied, group }: Standing): number => 1 - (above + tied / 2) / group.values.length;
export const medianOf = ({ group: { values } }: Standing): number => values[values.length >> 1];

/** Each patent's standing; undefined where it has no value. */
export function standingsOf(groups: PeerGroup[], values: ArrayLike<number>): (Standing | undefined)[] {
  const standings = new Array<Standing | undefined>(values.length);
  for (const group of groups) {
    const byValue = new Map<number, Standing>();
    for (let from = 0, to = 0; from < group.values.length; from = to) {
      const value = group.values[from];
      while (group.values[to] === value) to++;
      byValue.set(value, { value, above: group.values.length - to, tied: to - from, group });
    }
    for (const patent of group.members) standings[patent] = byValue.get(values[patent]);
  }
  return standings;
}
