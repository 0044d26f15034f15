import type { Run } from '../run/run.js';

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
    const patents = count === 1 ? '1 patent' : `${count.toLocaleString('en-US')} patents`;
    run.onNotice(`${what} ${patents}: ${ids.join(', ')}${count > NAMED ? ', …' : '.'}`);
  }
}
