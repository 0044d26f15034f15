const NAMED = 5;

/** Counts the patents that something happened to, and keeps the first few ids for a notice to name. */
export class AffectedPatents {
  count = 0;
  private readonly ids: string[] = [];

  add(id: string): void {
    if (this.count++ < NAMED) this.ids.push(id);
  }

  toValues(): { count: number; ids: string[] } {
    return { count: this.count, ids: this.ids };
  }
}
