import { wordNotice } from '../notices/notice.js';
import { startRun, type Run } from '../run/run.js';

/** The run of a step within a larger call. Its notices advise only those options that the call's schema has too. */
export function startStep(run: Run, schema: object): Run {
  const spell = (option: string): string | null => (Object.hasOwn(schema, option) ? `\`${option}\`` : null);
  return startRun({
    ...run,
    onNotice(text, notice) {
      if (!run.notices.includes(text)) run.onNotice(wordNotice(notice, spell), notice);
    },
  });
}
