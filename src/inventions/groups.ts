import { groupBy } from '../collections/group-by.js';

/** Positions 0, 1, 2, … in groups that can be joined. The lowest position of a group names it. */
export class Groups {
  private readonly parents: Int32Array;

  constructor(size: number) {
    this.parents = new Int32Array(size).map((_, at) => at);
  }

  firstOf(member: number): number {
    const { parents } = this;
    while (parents[member] !== member) member = parents[member] = parents[parents[member]];
    return member;
  }

  join(one: number, other: number): void {
    const first = this.firstOf(one);
    const second = this.firstOf(other);
    this.parents[Math.max(first, second)] = Math.min(first, second);
  }

  joinAll(members: number[]): void {
    for (const member of members) this.join(members[0], member);
  }

  /** For each position, the first of its group. */
  get firsts(): Int32Array {
    return this.parents.map((_, member) => this.firstOf(member));
  }
}

/** The members of each group of two or more, given the first of each position's group. */
export function sharedGroups(firsts: Int32Array): Iterable<number[]> {
  const groups = new Map<number, number[]>();
  for (let member = 0; member < firsts.length; member++) {
    const first = firsts[member];
    if (first === member) continue;
    if (!groups.has(first)) groups.set(first, [first]);
    groups.get(first)?.push(member);
  }
  return groups.values();
}

export const MOST_COUNTED = 16;

/** How many different values some members have, besides 0. Counting stops where they are plainly many. */
export function countValues(members: number[], values: Float64Array): number {
  const distinct: number[] = [];
  for (let at = 0; at < members.length && distinct.length < MOST_COUNTED; at++) {
    const value = values[members[at]];
    if (value !== 0 && !distinct.includes(value)) distinct.push(value);
  }
  return distinct.length;
}

/** For each value but 0 that several of the members have, those members. */
export function agreeing(members: number[], values: Float64Array): number[][] {
  const known = members.filter((member) => values[member] !== 0);
  return [...groupBy(known, (member) => values[member]).values()].filter((same) => same.length > 1);
}
