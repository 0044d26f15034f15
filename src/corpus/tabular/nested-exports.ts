import type { Layout } from './layout.js';

/** Whatever lies at a path of keys, through any lists on the way. */
function gather(value: unknown, path = ''): unknown[] {
  let values = [value].flat();
  for (const key of path.split('.').filter(Boolean)) {
    values = values.flatMap((each) => (each as Record<string, unknown> | null)?.[key]);
  }
  return values.filter((each) => each != null && each !== '');
}

/** Of the versions of a text in several languages, the English one or else the first. */
function inEnglish(versions: unknown, languageKey: string, path = 'text'): unknown[] {
  const all = gather(versions);
  const english = all.find((version) => /^en$/i.test(String(gather(version, languageKey))));
  return gather(english ?? all[0], path);
}

/** The symbols of a list of classes, the one marked as first in front. */
function symbols(classes: unknown): unknown[] {
  const all = gather(classes);
  const first = all.filter((each) => String(gather(each, 'first')) === 'true');
  return gather([...first, ...all], 'code');
}

function patentNumbers(documents: unknown[]): string[] {
  return documents.map((each) => [...gather(each, 'jurisdiction'), ...gather(each, 'doc_number')].join(' '));
}

export const bigQuery: Layout = {
  name: 'bigquery',
  marks: ['publication_number', 'title_localized'],
  headers: {
    id: ['publication_number'],
    kind: ['kind_code'],
    title: ['title_localized'],
    abstract: ['abstract_localized'],
    claims: ['claims_localized'],
    description: ['description_localized'],
    date: ['publication_date'],
    filingDate: ['filing_date'],
    priorityDate: ['priority_date'],
    assignees: ['assignee_harmonized', 'assignee'],
    cpc: ['cpc'],
    ipc: ['ipc'],
    uspc: ['uspc'],
    references: ['citation'],
    application: ['application_number'],
    family: ['family_id'],
  },
  adjust(cells, cell) {
    for (const field of ['title', 'abstract', 'claims', 'description'] as const) {
      if (typeof cells[field] !== 'string') cells[field] = inEnglish(cells[field], 'language');
    }
    for (const field of ['cpc', 'ipc', 'uspc'] as const) cells[field] = symbols(cells[field]);
    const names = gather(cells.assignees, 'name');
    cells.assignees = names.length > 0 ? names : cell('assignee');
    cells.references = gather(cells.references, 'publication_number');
    if (Number(cells.family) < 0) cells.family = null;
  },
};

export const lensRecords: Layout = {
  name: 'lens',
  marks: ['lens_id', 'biblio'],
  headers: {
    id: ['doc_number'],
    kind: ['kind'],
    title: ['biblio'],
    abstract: ['abstract'],
    claims: ['claims'],
    description: ['description'],
    date: ['date_published'],
  },
  adjust(cells, cell) {
    const inBiblio = (path: string): unknown[] => gather(cell('biblio'), path);
    cells.id &&= `${cell('jurisdiction') ?? ''} ${cells.id}`;
    cells.title = inEnglish(inBiblio('invention_title'), 'lang');
    cells.abstract = inEnglish(cells.abstract, 'lang');
    cells.claims = inEnglish(cells.claims, 'lang', 'claims.claim_text');
    cells.description = inEnglish(cells.description, 'lang');
    cells.filingDate = inBiblio('application_reference.date')[0];
    cells.priorityDate = inBiblio('priority_claims.claims.date').sort()[0];
    cells.assignees = inBiblio('parties.applicants.extracted_name.value');
    cells.cpc = inBiblio('classifications_cpc.classifications.symbol');
    cells.ipc = inBiblio('classifications_ipcr.classifications.symbol');
    cells.uspc = inBiblio('classifications_national.classifications.symbol');
    cells.citations =
      inBiblio('cited_by.patent_count')[0] ?? inBiblio('cited_by').map((by) => gather(by, 'patents').length)[0];
    cells.references = patentNumbers(inBiblio('references_cited.citations.patcit.document_id'));
    cells.application = patentNumbers(inBiblio('application_reference'))[0];
    cells.family = gather(cell('families'), 'simple_family.members.lens_id').sort()[0];
    cells.familySize = gather(cell('families'), 'simple_family.size')[0];
    cells.status = gather(cell('legal_status'), 'patent_status')[0];
  },
};
