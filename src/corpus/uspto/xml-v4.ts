import { BORROWED_GAPS, type XmlForm } from './xml-form.js';
import { select, textAt, textOf, textsAt, within, type Element } from './xml-tree.js';

/** Grants and applications from 2005 on. */
export const version4: XmlForm = {
  roles: {
    prose: 'invention-title orgname abstract description claims',
    paragraph: 'p heading claim li',
    gap: `claim-text br img maths chemistry tables title dt dd ${BORROWED_GAPS}`,
    skipped: `drawings us-field-of-classification-search field-of-search parties us-parties examiners address
      action-date generating-office cpc-version-indicator ipc-version-indicator parent-grant-document child-doc`,
  },
  citations: 'references-cited us-references-cited',
  fieldsOf(document) {
    const front = document.children.find(({ name }) => name.startsWith('us-bibliographic-data'));
    const at = (path: string): Element[] => select(front, path);
    const [publication] = at('publication-reference/document-id');
    const earlier = [...at('priority-claims'), ...at('us-related-documents'), ...at('pct-or-regional-filing-data')];
    const ranked = (scheme: string): string[] =>
      textsAt(front, `${scheme}/main-classification`, `${scheme}/further-classification`);
    return {
      number: textAt(publication, 'doc-number'),
      kind: textAt(publication, 'kind'),
      date: textAt(publication, 'date'),
      filingDate: textAt(front, 'application-reference/document-id/date'),
      earlierDates: within(earlier, 'date').map(textOf),
      application: textAt(front, 'application-reference/document-id/doc-number'),
      title: textAt(front, 'invention-title'),
      abstract: textAt(document, 'abstract'),
      claims: textAt(document, 'claims'),
      description: textAt(document, 'description'),
      assignees: at('assignees/assignee').map(nameOf),
      uspc: ranked('classification-national'),
      ipc: [...at('classifications-ipcr/classification-ipcr').map(symbolOf), ...ranked('classification-ipc')],
      cpc: within(at('classifications-cpc'), 'classification-cpc').map(symbolOf),
      references: [...at('references-cited'), ...at('us-references-cited')]
        .flatMap((list) => select(list, '*/patcit/document-id'))
        .map((cited) => ({ country: textAt(cited, 'country'), number: textAt(cited, 'doc-number') })),
    };
  },
};

function nameOf(assignee: Element): string {
  const party = select(assignee, 'addressbook')[0] ?? assignee;
  return textAt(party, 'orgname') ?? textsAt(party, 'name', 'first-name', 'last-name').join(' ');
}

function symbolOf({ children }: Element): string {
  const part = (wanted: string): string => children.find(({ name }) => name === wanted)?.text.trim() ?? '';
  return `${part('section')}${part('class')}${part('subclass')}${part('main-group')}/${part('subgroup')}`;
}
