/** The public API, read from the built declarations, where every type is spelled out and nothing private is left. */
import { dirname, relative, sep } from 'node:path';
import ts from 'typescript';

/** One exported name. */
export interface PublicName {
  name: string;
  /** The folder whose `index.ts` offers it. */
  folder: string;
  /** Whether it exists at run time, as a function, class or constant does. */
  isValue: boolean;
  symbol: ts.Symbol;
  /** Several for an overloaded function. */
  declarations: ts.Declaration[];
}

export class Surface {
  readonly checker: ts.TypeChecker;
  /** In the order of the entry's folders, and in each folder the values before the types. */
  readonly names: PublicName[];
  readonly #root: string;

  /** `entry` is an `index.d.ts` of `export * from './FOLDER/index.js'` lines. */
  constructor(entry: string) {
    const program = ts.createProgram([entry], { module: ts.ModuleKind.NodeNext, strict: true, types: ['node'] });
    this.checker = program.getTypeChecker();
    this.#root = dirname(entry);
    this.names = (program.getSourceFile(entry) as ts.SourceFile).statements
      .filter(ts.isExportDeclaration)
      .flatMap(({ moduleSpecifier }) => {
        const specifier = moduleSpecifier as ts.StringLiteral;
        const folder = specifier.text.split('/')[1];
        const names = this.checker.getExportsOfModule(this.symbolAt(specifier) as ts.Symbol).map((exported) => {
          const symbol = this.#resolve(exported);
          const isValue = (symbol.flags & ts.SymbolFlags.Value) !== 0;
          return { name: exported.name, folder, isValue, symbol, declarations: symbol.declarations ?? [] };
        });
        return names.sort((first, second) => Number(second.isValue) - Number(first.isValue));
      });
  }

  #resolve(symbol: ts.Symbol): ts.Symbol {
    return symbol.flags & ts.SymbolFlags.Alias ? this.checker.getAliasedSymbol(symbol) : symbol;
  }

  symbolAt(node: ts.Node): ts.Symbol | undefined {
    const symbol = this.checker.getSymbolAtLocation(node);
    return symbol && this.#resolve(symbol);
  }

  /** Whether the package itself declares it. */
  isOurs(node: ts.Node): boolean {
    return !relative(this.#root, node.getSourceFile().fileName).startsWith(`..${sep}`);
  }

  commentOf(symbol: ts.Symbol): string {
    return ts.displayPartsToString(symbol.getDocumentationComment(this.checker));
  }

  /** The package's own types that a declaration names. */
  typesNamedIn(declaration: ts.Node): ts.Symbol[] {
    const found: ts.Symbol[] = [];
    const visit = (node: ts.Node): void => {
      const name =
        (ts.isTypeReferenceNode(node) && node.typeName) ||
        (ts.isExpressionWithTypeArguments(node) && node.expression) ||
        (ts.isImportTypeNode(node) && node.qualifier);
      const symbol = name ? this.symbolAt(name) : undefined;
      const isType = symbol && !(symbol.flags & ts.SymbolFlags.TypeParameter);
      if (isType && symbol.declarations?.some((place) => this.isOurs(place))) found.push(symbol);
      ts.forEachChild(node, visit);
    };
    visit(declaration);
    return found;
  }

  /** The types that public signatures use and that a user cannot import, each as `USER uses TYPE (FILE)`. */
  findHiddenTypes(): string[] {
    const exported = new Set(this.names.map(({ symbol }) => symbol));
    const hidden = this.names.flatMap(({ name, declarations }) =>
      declarations
        .flatMap((declaration) => this.typesNamedIn(declaration))
        .filter((type) => !exported.has(type))
        .map(({ name: type, declarations: places = [] }) => {
          return `${name} uses ${type} (${relative(this.#root, places[0].getSourceFile().fileName)})`;
        }),
    );
    return [...new Set(hidden)];
  }
}
