import { defineTask } from '../../run/task.js';
import type { PatentRecord } from '../format.js';
import { BadRecord, parseRun, type Parsed, type RecordRun } from './runs.js';
import { toRecord } from './values.js';
import type { XmlForm } from './xml-form.js';
import { earlyApplication } from './xml-pap.js';
import { closeEmptyElements, st32 } from './xml-st32.js';
import { CUT_OFF, parseTree, within, type Role } from './xml-tree.js';
import { version4 } from './xml-v4.js';

const FORMS = new Map<string, XmlForm>([
  ['us-patent-grant', version4],
  ['us-patent-application', version4],
  ['patent-application-publication', earlyApplication],
  ['PATDOC', st32],
]);
const PATENT_ROOT = new RegExp(`</?(${[...FORMS.keys()].join('|')})[\\s>]`);
const UNKNOWN_ENTITIES = 'Some XML entities name no known character and were kept as written.';

function rolesOf({ roles, citations }: XmlForm, needsReferences: boolean): Map<string, Role> {
  const named = Object.entries(roles).flatMap(([role, names]) => names.split(' ').map((name) => [name, role]));
  return new Map([...named, ...(needsReferences ? [] : citations.map((name) => [name, 'skipped']))] as [
    string,
    Role,
  ][]);
}

/** A document from its first element on. The DOCTYPE is passed over unread, with all that it declares. */
function withoutProlog(text: string): string {
  const markup = /<!--|<\?|<[A-Za-z]|"|'/g;
  const closers: Record<string, string> = { '<!--': '-->', '<?': '?>' };
  for (let found; (found = markup.exec(text));) {
    if (/[A-Za-z]/.test(found[0])) return text.slice(found.index);
    markup.lastIndex = text.indexOf(closers[found[0]] ?? found[0], markup.lastIndex) + 1;
    if (markup.lastIndex === 0) break;
  }
  throw new BadRecord(CUT_OFF);
}

function parseXmlRun(run: RecordRun): Parsed<PatentRecord> {
  const notices = new Set<string>();
  const roles = new Map([...FORMS.values()].map((form) => [form, rolesOf(form, run.needsReferences)]));
  const parsed = parseRun(run, (text, position) => {
    const xml = withoutProlog(text);
    const root = PATENT_ROOT.exec(xml)?.[1];
    if (root === undefined) {
      // Weekly files also hold sequence listings and long tables as documents of their own.
      if (!xml.includes(`</${/[\w:.-]+/.exec(xml)?.[0]}>`)) throw new BadRecord(CUT_OFF);
      return [];
    }
    const form = FORMS.get(root) as XmlForm;
    const isSgml = form === st32 && !/^<PATDOC[^<>]*DTD="2\.5"/.test(xml);
    const tree = parseTree(isSgml ? closeEmptyElements(xml) : xml, roles.get(form) as Map<string, Role>, () =>
      notices.add(UNKNOWN_ENTITIES),
    );
    const documents = within([tree], root);
    if (documents.length === 0) throw new BadRecord('the XML is not well formed');
    return documents.map((document) => toRecord(form.fieldsOf(document), position));
  });
  return { ...parsed, notices: [...notices] };
}

export const xmlTask = defineTask(import.meta.url, 'xmlTask', parseXmlRun);
