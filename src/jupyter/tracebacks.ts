/** Errors as a notebook shows them: with the lines of the user's own code that led to them, and no library's. */
import { isAbsolute, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inspect, types } from 'node:util';
import type { CellScript } from './cell-script.js';
import { placeInModule } from './modules.js';
import { PACKAGE_ROOT } from './packages.js';
import { LINES_BEFORE_BODY } from './scope.js';
import type { Content } from './wire.js';

export interface Failure extends Content {
  ename: string;
  evalue: string;
  traceback: string[];
}

/** Enough to reach the cell from deep inside a library. */
export const STACK_DEPTH = 100;

export function failure(ename: string, evalue: string, details: string[] = []): Failure {
  return { ename, evalue, traceback: [`\x1b[31m${ename}\x1b[0m: ${evalue}`, ...details] };
}

/** Knows the source of every cell that has run. */
export class Tracebacks {
  private readonly cells = new Map<string, { lines: string[]; script: CellScript }>();
  private readonly awaits = new WeakMap<object, string[]>();

  /** A name for a cell in stack traces, such as `In[3]`, or `In[3.1]` for code that Jupyter does not number. */
  labelFor(count: number, numbered: boolean): string {
    let step = numbered ? 0 : 1;
    const label = (): string => `In[${count}${step ? `.${step}` : ''}]`;
    while (this.cells.has(label())) step++;
    return label();
  }

  add(label: string, code: string, script: CellScript): void {
    this.cells.set(label, { lines: code.split('\n'), script });
  }

  /** An error that comes through an `await` has no frame of the cell, so the line that waited is noted. */
  noteAwait(error: unknown, label: string, line: number): void {
    if (Object(error) !== error) return;
    this.awaits.set(error as object, [...(this.awaits.get(error as object) ?? []), this.quote(label, line)]);
  }

  quote(label: string, line: number): string {
    return quoted(label, line, this.cells.get(label)?.lines[line]);
  }

  explain(error: unknown): Failure {
    if (!types.isNativeError(error) && !(error instanceof Error)) return failure('Thrown', inspect(error));
    const frames = (error.stack ?? '').split('\n').flatMap((frame) => this.placeOf(frame) ?? []);
    const places = new Set([...frames, ...(this.awaits.get(error) ?? [])]);
    this.awaits.delete(error);
    return failure(error.name, error.message, [...places]);
  }

  private placeOf(frame: string): string | undefined {
    const found = /^\s+at (?:async )?(?:.*? \()?(.+):(\d+):(\d+)\)?$/.exec(frame);
    if (!found) return undefined;
    const file = found[1].startsWith('file:') ? fileURLToPath(found[1]) : found[1];
    const [line, column] = [Number(found[2]) - 1, Number(found[3]) - 1];
    const inCell = this.cells.get(file)?.script.sourceLine(line - LINES_BEFORE_BODY, column);
    if (inCell !== undefined) return this.quote(file, inCell);
    const isLibrary = file.startsWith(`${PACKAGE_ROOT}dist${sep}`) || file.includes(`${sep}node_modules${sep}`);
    if (isLibrary || !isAbsolute(file)) return undefined;
    const place = placeInModule(file, line, column) ?? { line };
    return quoted(relative(process.cwd(), file), place.line, place.text);
  }
}

function quoted(name: string, line: number, text?: string): string {
  return `  ${name}, line ${line + 1}${text === undefined ? '' : `: ${text.trim()}`}`;
}
