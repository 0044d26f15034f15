import { BORROWED_GAPS, type XmlForm } from './xml-form.js';
import { select, textAt, textOf, textsAt, within, type Element } from './xml-tree.js';

/** Grants of 2001 to 2004, in WIPO's standard ST.32. */
export const st32: XmlForm = {
  roles: {
    prose: 'B540 ONM SDOAB SDODE CLM',
    paragraph: 'PARA H',
    gap: `CLMSTEP CWU EMI ROW ENTRY MATH ${BORROWED_GAPS}`,
    skipped: 'SDODR B580 B720 B740',
  },
  citations: 'B560',
  fieldsOf(document) {
    const [front] = select(document, 'SDOBI');
    const at = (path: string): Element[] => select(front, path);
    return {
      number: textAt(front, 'B100/B110'),
      kind: textAt(front, 'B100/B130'),
      date: textAt(front, 'B100/B140'),
      filingDate: textAt(front, 'B200/B220'),
      earlierDates: within([...at('B300'), ...at('B600'), ...at('B800')], 'DATE').map(textOf),
      application: textAt(front, 'B200/B210'),
      title: textAt(front, 'B500/B540'),
      abstract: textAt(document, 'SDOAB'),
      claims: within(select(document, 'SDOCL'), 'CLM')
        .map(({ text }) => text.replaceAll('\n', ' '))
        .join('\n'),
      description: textAt(document, 'SDODE'),
      assignees: within(at('B700/B730/B731'), 'NAM').map(
        (name) => textAt(name, 'ONM') ?? textsAt(name, 'FNM', 'SNM').join(' '),
      ),
      uspc: textsAt(front, 'B500/B520/B521', 'B500/B520/B522', 'B500/B520/B522US'),
      ipc: textsAt(front, 'B500/B510/B511', 'B500/B510/B512'),
      references: at('B500/B560/B561/PCIT/DOC').map((cited) => ({
        country: textAt(cited, 'CTRY'),
        number: textAt(cited, 'DNUM'),
      })),
    };
  },
};

/** The SGML of 2001 as XML: an element that the document never closes is an empty one. */
export function closeEmptyElements(sgml: string): string {
  const closed = new Set(sgml.match(/(?<=<\/)[\w-]+/g));
  return sgml.replace(/<([A-Za-z][\w-]*)(?:\s[^<>]*)?(?<!\/)>/g, (tag, name) =>
    closed.has(name) || name === 'PATDOC' ? tag : `${tag.slice(0, -1)}/>`,
  );
}
