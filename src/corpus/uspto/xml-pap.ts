import { BORROWED_GAPS, type XmlForm } from './xml-form.js';
import { select, textAt, textOf, textsAt, within, type Element } from './xml-tree.js';

/** Applications of 2001 to 2004. */
export const earlyApplication: XmlForm = {
  roles: {
    prose: 'title-of-invention organization-name subdoc-abstract subdoc-description subdoc-claims',
    paragraph: 'paragraph heading claim',
    gap: `claim-text list-item image math-cwu chemistry-cwu table-cwu ${BORROWED_GAPS}`,
    phrase: 'dependent-claim-reference',
    skipped: 'number subdoc-drawings inventors',
  },
  citations: '',
  fieldsOf(document) {
    const at = (path: string): Element[] => select(document, `subdoc-bibliographic-information/${path}`);
    const text = (path: string): string | undefined => at(path).map(textOf)[0];
    return {
      number: text('document-id/doc-number'),
      kind: text('document-id/kind-code'),
      date: text('document-id/document-date'),
      filingDate: text('domestic-filing-data/filing-date'),
      earlierDates: [...at('foreign-priority-data/filing-date'), ...within(at('continuity-data'), 'document-date')].map(
        textOf,
      ),
      application: text('domestic-filing-data/application-number/doc-number'),
      title: text('technical-information/title-of-invention'),
      abstract: textAt(document, 'subdoc-abstract'),
      claims: textAt(document, 'subdoc-claims'),
      description: textAt(document, 'subdoc-description'),
      assignees: at('assignee').map(
        (assignee) =>
          textAt(assignee, 'organization-name') ?? textsAt(assignee, 'name/given-name', 'name/family-name').join(' '),
      ),
      uspc: at('technical-information/classification-us/*/uspc').map(
        (entry) => (textAt(entry, 'class') ?? '').padStart(3) + (textAt(entry, 'subclass') ?? ''),
      ),
      ipc: at('technical-information/classification-ipc/*/ipc').map(textOf),
    };
  },
};
