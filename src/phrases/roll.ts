import type { Run } from '../run/run.js';
import { counted } from '../wording/counts.js';

const NAMED = 5;

/** Counts the patents that something happened to, for a notice that names the first few. */
export class Roll {
  private count = 0;
  private readonly ids: string[] = [];

  add(id: string): void {
    if (this.count++ < NAMED) this.ids.push(id);
  }

  /** Says, for example, "No phrase was found in 2 patents: US1, US2." */
  report(run: Run, what: string): void {
    const { count, ids } = this;
    if (count === 0) return;
    run.onNotice(`${what} ${counted(count, 'patent')}: ${ids.join(', ')}${count > NAMED ? ', …' : '.'}`);
  }
}
