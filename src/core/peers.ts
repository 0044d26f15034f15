import { groupBy } from '../collections/group-by.js';
import { indices } from '../collections/indices.js';
import { describeSort, documentSortOf } from '../corpus/document-sort.js';
import { cohortsOf, FEWEST_PEERS } from '../ranking/cohorts.js';
import type { PatentInfo } from '../words/corpus.js';

type Peer = Pick<PatentInfo, 'id' | 'kind' | 'year'>;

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
  private readonly sorts: string[];

  constructor(readonly patents: Peer[]) {
    this.sorts = new Array<string>(patents.length);
  }

  /** Some patents in their order, parted by office and kind. */
  bySort(chosen: number[]): number[][] {
    return [...groupBy(chosen, (patent) => (this.sorts[patent] ??= documentSortOf(this.patents[patent]))).values()];
  }

  /** The groups of the patents that have a value. NaN is none. */
  groupsOf(values: ArrayLike<number>): PeerGroup[] {
    const known = indices(values.length).filter((patent) => !Number.isNaN(values[patent]));
    const { patents } = this;
    const bySort = this.bySort(known);
    const rare = new Set(bySort.filter(({ length }) => length < FEWEST_PEERS).flat());
    const common = bySort.filter(({ length }) => length >= FEWEST_PEERS);
    const nameOf = (sort: number[]): string =>
      bySort.length > 1 ? describeSort(sort.map((at) => patents[at])) : 'patents';
    const suffix = known.length < patents.length ? ' that have a count' : '';
    return [
      ...common.flatMap((sort) => byYear(patents, sort, values, nameOf(sort))),
      ...(rare.size > 0 ? byYear(patents, known, values, 'patents') : []).map((group) => ({
        ...group,
        members: group.members.filter((patent) => rare.has(patent)),
      })),
    ].map((group) => ({ ...group, name: group.name + suffix }));
  }
}

/** Each year of the `chosen` patents, set against those of them in the same year or, if they are few, in the years around. */
export function byYear(patents: Peer[], chosen: number[], values: ArrayLike<number>, noun: string): PeerGroup[] {
  const years = new Int32Array(chosen.map((patent) => patents[patent].year as number));
  return cohortsOf(years, indices(chosen.length)).map(({ from, to, peers }) => {
    const [first, last] = [years[peers[0]], years[peers[peers.length - 1]]];
    return {
      members: chosen.slice(from, to),
      values: new Float64Array(peers.map((peer) => values[chosen[peer]])).sort(),
      name: `${noun} of ${first === last ? first : `${first}–${last}`}`,
    };
  });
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
