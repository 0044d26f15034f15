/** The API reference in Markdown, from the declarations and their doc comments. */
import ts from 'typescript';
import type { PublicName, Surface } from './surface.js';

const INTRODUCTION = `# API reference

Everything that \`patent-nuggets\` exports, by folder of \`src/\`. \`npm run docs\` writes this page from the doc comments.
A function lists the names of all its options. Its options type explains them, with the types that it names under "Also".`;

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();
const code = (text: string): string => (text.includes('`') ? `\`\` ${text} \`\`` : `\`${text}\``);
const isHidden = (member: ts.Declaration): boolean =>
  (ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Private) !== 0;

/** The braces of an interface, a class or a type, whose members are listed one by one. */
function membersOf(node: ts.Node): readonly (ts.TypeElement | ts.ClassElement)[] {
  if (ts.isInterfaceDeclaration(node) || ts.isClassDeclaration(node) || ts.isTypeLiteralNode(node)) return node.members;
  if (ts.isTypeAliasDeclaration(node)) return membersOf(node.type);
  return ts.isIntersectionTypeNode(node) ? node.types.flatMap(membersOf) : [];
}

/** What a type has beside its own members. */
function basesOf(node: ts.Node): readonly ts.Node[] {
  if (ts.isInterfaceDeclaration(node) || ts.isClassDeclaration(node)) {
    return node.heritageClauses?.flatMap(({ types }) => types) ?? [];
  }
  const isBlend = ts.isTypeAliasDeclaration(node) && ts.isIntersectionTypeNode(node.type);
  return isBlend ? (node.type as ts.IntersectionTypeNode).types.filter((type) => !ts.isTypeLiteralNode(type)) : [];
}

class Reference {
  readonly #surface: Surface;
  readonly #printer = ts.createPrinter(
    { removeComments: true },
    {
      // The table in `keyof typeof TABLE` is not public, so its keys are spelled out.
      substituteNode: (_, node) => {
        const isKeys = ts.isTypeOperatorNode(node) && ts.isTypeQueryNode(node.type);
        const choices = isKeys && this.#choicesOf(node);
        return choices ? ts.factory.createTypeReferenceNode(choices) : node;
      },
    },
  );

  constructor(surface: Surface) {
    this.#surface = surface;
  }

  /** A link to the heading of a name. Headings that differ only in case are numbered, as on GitHub. */
  #link(name: string): string {
    const alike = this.#surface.names.filter((other) => other.name.toLowerCase() === name.toLowerCase());
    const place = alike.findIndex((other) => other.name === name);
    return `[${name}](#${name.toLowerCase()}${place > 0 ? `-${place}` : ''})`;
  }

  #member(member: ts.TypeElement | ts.ClassElement): string {
    const symbol = member.name && this.#surface.symbolAt(member.name);
    const comment = symbol ? oneLine(this.#surface.commentOf(symbol)) : '';
    return `- ${code(this.#print(member))}${comment && ` ${comment}`}`;
  }

  #print(node: ts.Node): string {
    return oneLine(this.#printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()))
      .replace(/^(export |declare |function |readonly )+/, '')
      .replace(/;( }|$)/g, '$1');
  }

  /** The values of a type that is a choice among some, however it was derived; otherwise null. */
  #choicesOf(node: ts.Node): string | null {
    const type = this.#surface.checker.getTypeAtLocation(node);
    if (!type.isUnion() || !type.types.every((one) => one.isLiteral())) return null;
    const choices = type.types.map(({ value }) => (typeof value === 'string' ? `'${value}'` : String(value)));
    return choices.sort(new Intl.Collator('en', { numeric: true }).compare).join(' | ');
  }

  #signature(declaration: ts.Declaration, { name }: PublicName): string {
    const choices = ts.isTypeAliasDeclaration(declaration) && this.#choicesOf(declaration);
    return choices ? `type ${name} = ${choices}` : this.#print(declaration);
  }

  /** The names of all the options that a function takes, inherited ones too. */
  #optionsOf(declaration: ts.Declaration): string {
    const last = ts.isFunctionDeclaration(declaration) ? declaration.parameters.at(-1)?.type : undefined;
    if (!last || !/Options|Choice/.test(this.#print(last))) return '';
    const { checker, names } = this.#surface;
    const namesIn = (node: ts.Node): string[] =>
      checker
        .getTypeAtLocation(node)
        .getProperties()
        .map(({ name }) => name);
    const all = namesIn(last);
    const common = names.flatMap(({ name, declarations }) => (name === 'RunOptions' ? namesIn(declarations[0]) : []));
    const runs = common.every((name) => all.includes(name));
    const own = all.filter((name) => !runs || !common.includes(name)).map((name) => `\`${name}\``);
    return [...own.sort(), ...(runs ? [this.#link('RunOptions')] : [])].join(', ');
  }

  #entry(entry: PublicName): string[] {
    const { name, symbol, declarations } = entry;
    const members = declarations.flatMap(membersOf).filter((member) => !isHidden(member));
    const bases = declarations.flatMap(basesOf);
    const isListed = members.length + bases.length > 0;
    const examples = symbol.getJsDocTags(this.#surface.checker).filter((tag) => tag.name === 'example');
    const linksIn = (nodes: readonly ts.Node[]): string => {
      const types = new Set(nodes.flatMap((node) => this.#surface.typesNamedIn(node)));
      return [...types].flatMap((type) => (type === symbol ? [] : this.#link(type.name))).join(', ');
    };
    const wholeBases = bases.map(
      (base) => (/^\w+$/.test(this.#print(base)) && linksIn([base])) || code(this.#print(base)),
    );
    const used = isListed ? [...members, ...bases.filter((base) => !/^\w+$/.test(this.#print(base)))] : declarations;
    const footer = Object.entries({
      'Options:': this.#optionsOf(declarations[0]),
      'Also:': wholeBases.join(', '),
      See: linksIn(used),
    });
    return [
      `### ${name}`,
      ...(isListed ? [] : declarations.map((declaration) => code(this.#signature(declaration, entry)))),
      this.#surface.commentOf(symbol),
      ...examples.map(({ text }) => `\`\`\`js\n${ts.displayPartsToString(text).trim()}\n\`\`\``),
      members.map((member) => this.#member(member)).join('\n'),
      footer.flatMap(([label, list]) => (list ? `${label} ${list}.` : [])).join(' '),
    ].filter((block) => block !== '');
  }

  toMarkdown(): string {
    const { names } = this.#surface;
    const folders = [...new Set(names.map(({ folder }) => folder))];
    const inFolder = (wanted: string): PublicName[] => names.filter(({ folder }) => folder === wanted);
    const contents = folders.flatMap((folder) => {
      const values = inFolder(folder).filter(({ isValue }) => isValue);
      return values.length > 0 ? `| ${folder} | ${values.map(({ name }) => this.#link(name)).join(', ')} |` : [];
    });
    const sections = folders.flatMap((folder) => [
      `## src/${folder}`,
      ...inFolder(folder).flatMap((entry) => this.#entry(entry)),
    ]);
    const table = ['| Folder | Functions, classes and constants |', '|---|---|', ...contents].join('\n');
    return `${[INTRODUCTION, table, ...sections].join('\n\n')}\n`;
  }
}

export const referenceOf = (surface: Surface): string => new Reference(surface).toMarkdown();
