import ts from '@tslab/typescript-for-tslab';
import { InputError } from '../../run/errors.js';
import { didYouMean } from '../../wording/nearest.js';
import { sourceOf, type Cell } from './notebook-file.js';

/** The tags that papermill uses. */
const DEFAULTS = 'parameters';
const INJECTED = 'injected-parameters';

const hasTag = ({ metadata }: Cell, tag: string): boolean => metadata?.tags?.includes(tag) ?? false;

/** The code that declares a notebook's parameters. */
export function parameterSource(cells: Cell[]): string {
  return cells
    .filter((cell) => hasTag(cell, DEFAULTS))
    .map(sourceOf)
    .join('\n');
}

/** Each parameter's type and default as written. The type may be empty. */
function declaredIn(source: string): Map<string, { type: string; usual?: string }> {
  const file = ts.createSourceFile('parameters.ts', source, ts.ScriptTarget.Latest);
  const declarations = file.statements
    .filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations);
  return new Map(
    declarations.map(({ name, type, initializer }) => [
      name.getText(file),
      { type: type ? `: ${type.getText(file)}` : '', usual: initializer?.getText(file) },
    ]),
  );
}

/** JSON leaves two separators as they are, at which TypeScript ends a line. */
const toLiteral = (value: unknown): string =>
  JSON.stringify(value).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029');

/** The cells with one more, after the defaults, that declares these values. An earlier run's is replaced. */
export function withParameters(cells: Cell[], values: Record<string, unknown>): Cell[] {
  if (Object.keys(values).length === 0) return cells;
  const declared = declaredIn(parameterSource(cells));
  const names = [...declared.keys()];
  const lines = Object.entries(values).map(([name, value]) => {
    const { type, usual } = declared.get(name) ?? {};
    const isUndefined = value === null && usual !== 'null' && !type?.includes('null');
    const spelled = isUndefined ? 'undefined' : toLiteral(value);
    if (type !== undefined) return `const ${name}${type} = ${spelled};`;
    const known = names.length > 0 ? ` It has: ${names.join(', ')}.` : ` Declare it in a cell tagged "${DEFAULTS}".`;
    throw new InputError(`The notebook has no parameter "${name}".${didYouMean(name, names) || known}`);
  });
  const source = ['// Parameters', ...lines].join('\n');
  const kept = cells.filter((cell) => !hasTag(cell, INJECTED));
  const after = kept.findLastIndex((cell) => hasTag(cell, DEFAULTS)) + 1;
  return kept.toSpliced(after, 0, { cell_type: 'code', id: INJECTED, metadata: { tags: [INJECTED] }, source });
}

/** A value as typed on a command line: JSON, Python's `True`, `False` or `None`, or else text. */
export function parseParameter(typed: string): unknown {
  try {
    const value = JSON.parse(typed.replace(/^(True|False)$/, (word) => word.toLowerCase()).replace(/^None$/, 'null'));
    // A number this large would lose digits, so it is a name or an id.
    return typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER ? typed : value;
  } catch {
    return typed;
  }
}
