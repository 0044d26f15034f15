import { withRoom } from '../../compute/arrays.js';
import type { PatentRecord } from '../format.js';
import type { SelectionOptions } from '../options.js';
import { Inventions } from './inventions.js';
import { KeyIndex } from './key-index.js';

/** The choices that depend on all the patents that pass the filters. Patents are numbered as they are added. */
export class Selection {
  private size = 0;
  private readonly inventions: Inventions | undefined;
  private readonly domainNumbers = new KeyIndex();
  private domains = new Uint32Array(1024);
  private domainSizes: Uint32Array | undefined;

  constructor(private readonly options: SelectionOptions) {
    this.inventions = options.onePerInvention ? new Inventions() : undefined;
  }

  add(record: PatentRecord): void {
    this.inventions?.add(record);
    this.domains = withRoom(this.domains, this.size + 1);
    this.domains[this.size++] = this.domainNumbers.add(record.domain ?? '');
  }

  /** Once all are added, the reason to leave one out, or false. */
  reasonAgainst(number: number): string | false {
    if (!this.isChosen(number)) return 'another record of the same invention';
    const { minDomainSize = 1 } = this.options;
    this.domainSizes ??= this.countDomains();
    return this.domainSizes[this.domains[number]] < minDomainSize && `in a domain of fewer than ${minDomainSize}`;
  }

  private isChosen(number: number): boolean {
    return this.inventions?.isChosen(number) ?? true;
  }

  private countDomains(): Uint32Array {
    const sizes = new Uint32Array(this.domainNumbers.size);
    for (let number = 0; number < this.size; number++) if (this.isChosen(number)) sizes[this.domains[number]]++;
    return sizes;
  }
}
