/** Links records of one title where more than the title agrees. */
import { groupBy } from '../collections/group-by.js';
import { agreeing, countValues, sharedGroups, type Groups } from './groups.js';
import { firstsOf } from './hashes.js';
import { hasSeveralFamilies, type RecordClues } from './record-clues.js';
import { sharedShare } from './sketches.js';
import { sketchNumbersOf, TELLING_WORDS, type FieldClues } from './text-clues.js';

/** One company gives a shorter title, such as "Unmanned aerial vehicle system", to different inventions. */
const SPECIFIC_SIZE = 29;
/** Different companies hardly ever arrive at one title of this length. */
const UNIQUE_SIZE = 43;
/** Smaller families are too common for their size to tell anything. */
const TELLING_FAMILY_SIZE = 3;
/** Under one such title, abstracts that share this much of their three-word runs are one abstract, reworded. */
const REWORDED_SHARES = { specific: 0.4, unique: 0.2 };
/** More records than this under one title are not compared in pairs. */
const MOST_COMPARED = 200;

class TitleLinker {
  /** The groups as they were before any title linked, so that the order of those links does not matter. */
  private readonly known: Int32Array;
  private readonly abstractSketches: Int32Array;

  constructor(
    private readonly fields: FieldClues[],
    private readonly clues: RecordClues,
    private readonly groups: Groups,
  ) {
    this.known = groups.firsts;
    this.abstractSketches = sketchNumbersOf(fields[0]);
  }

  /** Takes all the records that have one title. */
  link(titled: number[]): void {
    const { clues, groups } = this;
    if (this.countInventions(titled) < 2) return;
    const isAtLeast = (size: number): boolean =>
      titled.every((member) => clues.titleSize[member] >= size && !clues.isDesignOrPlant[member]);
    const [isSpecific, isUnique] = [isAtLeast(SPECIFIC_SIZE), isAtLeast(UNIQUE_SIZE)];
    const byOwner = agreeing(titled, clues.owner);

    for (const sameDay of agreeing(titled, clues.filed)) {
      const isOneOwner = isSpecific || countValues(sameDay, clues.owner) < 2;
      for (const members of isOneOwner ? [sameDay] : agreeing(sameDay, clues.owner)) {
        if (this.isOneEach(members, isSpecific) || (isSpecific && this.mayBeOne(members))) groups.joinAll(members);
      }
    }
    for (const members of (isSpecific ? [titled] : byOwner).flatMap((some) => agreeing(some, clues.familySize))) {
      if (clues.familySize[members[0]] >= TELLING_FAMILY_SIZE && this.mayBeOne(members)) groups.joinAll(members);
    }
    if (!isSpecific) return;
    for (const members of isUnique && countValues(titled, clues.owner) < 2 ? [titled] : byOwner) {
      const mayBeTranslations = isUnique && !hasSeveralFamilies(members, clues) && this.isOneEach(members, true);
      if (mayBeTranslations || this.mayBeOne(members)) groups.joinAll(members);
    }
    if (titled.length <= MOST_COMPARED) this.joinReworded(titled, REWORDED_SHARES[isUnique ? 'unique' : 'specific']);
  }

  private joinReworded(members: number[], least: number): void {
    const { abstractSketches: numbers, known, clues } = this;
    const [{ sketches, titleShare }] = this.fields;
    const fitting = members.filter(
      (member) => numbers[member] >= 0 && titleShare[member] > 0 && !clues.isDesignOrPlant[member],
    );
    for (const [at, one] of fitting.entries()) {
      for (const other of fitting.slice(0, at)) {
        if (known[one] === known[other] || sharedShare(sketches, numbers[one], numbers[other]) < least) continue;
        if (!hasSeveralFamilies([one, other], clues)) this.groups.join(one, other);
      }
    }
  }

  private hasText(member: number): boolean {
    return this.fields.some(({ length }) => length[member] >= TELLING_WORDS);
  }

  private countInventions(members: number[]): number {
    return new Set(members.map((member) => this.known[member])).size;
  }

  /** Whether their texts and families leave room for one invention. */
  private mayBeOne(members: number[]): boolean {
    const loners = members.filter((member) => this.clues.familySize[member] === 1);
    if (!this.isOneEach(loners, true)) return false;
    return (
      this.countInventions(members.filter((member) => this.hasText(member) || this.clues.family[member] !== 0)) < 2
    );
  }

  /** Whether each office has only one application and one grant: a company files many a "Display device" in a day. */
  private isOneEach(members: number[], isSpecific: boolean): boolean {
    const { office, isApplication, family } = this.clues;
    const stageOf = (member: number): number => (isSpecific || !this.hasText(member) ? isApplication[member] : 0);
    const places = groupBy(members, (member) => `${office[member]} ${stageOf(member)}`);
    return countValues(members, family) < 2 && [...places.values()].every((same) => this.countInventions(same) < 2);
  }
}

export function linkByTitle(fields: FieldClues[], clues: RecordClues, groups: Groups): void {
  const linker = new TitleLinker(fields, clues, groups);
  for (const titled of sharedGroups(firstsOf(clues.title))) linker.link(titled);
}
