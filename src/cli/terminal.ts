import { describeProgress, type Progress } from '../run/progress.js';

/** In a log or a pipe, where a line cannot be redrawn, progress is printed this seldom. */
const LOG_EVERY_MS = 10_000;

let drawn = false;
let logged = performance.now();

/** Text with its control characters replaced, so that a patent's title cannot command the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, ' ');
}

export function clearProgress(): void {
  if (drawn) process.stderr.write('\r\x1b[K');
  drawn = false;
}

export function printProgress(progress: Progress): void {
  clearProgress();
  if (progress.finished) return;
  const line = printable(describeProgress(progress));
  if (process.stderr.isTTY) {
    process.stderr.write(line.slice(0, (process.stderr.columns || 80) - 1));
    drawn = true;
  } else if (performance.now() - logged > LOG_EVERY_MS) {
    logged = performance.now();
    process.stderr.write(`${line}\n`);
  }
}

export function printNotice(notice: string): void {
  clearProgress();
  process.stderr.write(`${printable(notice)}\n`);
}
