const [NEWLINE, QUOTE, COMMA, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('\n",\\[]{}');

/** Where a record ends in a chunk, and the line on which it began. */
export interface Cut {
  start: number;
  end: number;
  line: number;
}

/**
 * Finds the records in a stream of JSON, which may be the items of arrays or objects one after another, however
 * they are indented. It follows only brackets and strings; `JSON.parse` judges each record.
 */
export class JsonCutter {
  line = 1;
  /** The line on which the unfinished record began, or 0. */
  openLine = 0;
  inArray = false;
  deepest = 0;
  /** The first line with something between records that does not belong there, or 0. */
  strayLine = 0;
  private depth = 0;
  private inString = false;
  private escaped = false;

  /** The records that end in the next chunk, and where its unfinished one starts. */
  cut(bytes: Buffer): { cuts: Cut[]; rest: number } {
    const cuts: Cut[] = [];
    let start = 0;
    for (let at = 0; at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte === NEWLINE) this.line++;
      if (this.inString) {
        this.inString = this.escaped || byte !== QUOTE;
        this.escaped = !this.escaped && byte === BACKSLASH;
      } else if (this.depth > 0) {
        if (byte === QUOTE) this.inString = true;
        else if (byte === OPEN_OBJECT || byte === OPEN_LIST) this.deepest = Math.max(this.deepest, ++this.depth);
        else if ((byte === CLOSE_OBJECT || byte === CLOSE_LIST) && --this.depth === 0) {
          cuts.push({ start, end: at + 1, line: this.openLine });
          this.openLine = 0;
        }
      } else if (byte === OPEN_OBJECT) {
        [start, this.depth, this.openLine] = [at, 1, this.line];
      } else if (byte === (this.inArray ? CLOSE_LIST : OPEN_LIST)) {
        this.inArray = !this.inArray;
      } else if (byte > 0x20 && byte !== COMMA) {
        this.strayLine ||= this.line;
      }
    }
    return { cuts, rest: this.depth > 0 ? start : bytes.length };
  }
}
