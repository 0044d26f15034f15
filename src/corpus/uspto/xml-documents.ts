import { defineTask } from '../../run/task.js';
import type { PatentRecord } from '../format.js';
import { condenser } from './condense.js';
import { BadRecord, CUT_OFF, parseRun, type Parsed, type RecordRun } from './runs.js';
import { toRecord } from './values.js';
import type { XmlForm } from './xml-form.js';
import { earlyApplication } from './xml-pap.js';
import { closeEmptyElements, st32 } from './xml-st32.js';
import { parseTree, within } from './xml-tree.js';
import { version4 } from './xml-v4.js';

const FORMS = new Map<string, XmlForm>([
  ['us-patent-grant', version4],
  ['us-patent-application', version4],
  ['patent-application-publication', earlyApplication],
  ['PATDOC', st32],
]);

/** The next piece of a prolog that must be passed over whole, or else the first element. */
const PROLOG_PIECE = /<!--[^]*?(?:-->|$)|<\?[^]*?(?:\?>|$)|"[^"]*"?|'[^']*'?|<([A-Za-z][\w:.-]*)/g;

/** Where a document's first element starts. The DOCTYPE is passed over unread, with all that it declares. */
function findRoot(record: Buffer): { name: string; start: number } {
  for (let length = 4096; length < 8 * Math.max(record.length, 4096); length *= 8) {
    const head = record.toString('latin1', 0, length);
    for (const { 0: piece, 1: name, index } of head.matchAll(PROLOG_PIECE)) {
      if (name && index + piece.length < head.length) return { name, start: index };
    }
  }
  throw new BadRecord(CUT_OFF);
}

function parseXmlRun(run: RecordRun): Parsed<PatentRecord> {
  const notices = new Set<'unknown-entities'>();
  const forms = [...FORMS].map(([root, { roles, citations, fieldsOf }]) => {
    const skipped = `${roles.skipped} ${run.needsReferences ? '' : citations}`;
    return { root, fieldsOf, condense: condenser({ ...roles, skipped }) };
  });
  const parsed = parseRun(run, (record, position) => {
    const { name, start } = findRoot(record);
    let xml = record.subarray(start);
    // Patents may also come wrapped in an element of the user's own.
    const form = forms.find(({ root }) => root === name) ?? forms.find(({ root }) => xml.includes(`</${root}>`));
    if (!form) {
      // Weekly files hold sequence listings and long tables as documents of their own, to be checked and no more.
      condenser({ skipped: name })(xml);
      return [];
    }
    const isSgml = name === 'PATDOC' && !xml.toString('latin1', 0, 100).includes('DTD="2.5"');
    if (isSgml) xml = Buffer.from(closeEmptyElements(xml.toString()));
    const documents = within([parseTree(form.condense(xml), () => notices.add('unknown-entities'))], form.root);
    if (documents.length === 0) throw new BadRecord('the XML is not well formed');
    return documents.map((document) => toRecord(form.fieldsOf(document), position));
  });
  return { ...parsed, notices: [...notices] };
}

export const xmlTask = defineTask(import.meta.url, 'xmlTask', parseXmlRun, { transient: true });
