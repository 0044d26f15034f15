/**
 * In `const trace = { type: 'histogram' }` the compiler widens the word to any `string`, and then refuses it where only
 * certain words will do. Cells let that pass: options are checked again when the call runs.
 */
import ts from '@tslab/typescript-for-tslab';

/** The compiler's own methods, which this version does not yet declare. */
type Checker = ts.TypeChecker & {
  isTypeAssignableTo(source: ts.Type, target: ts.Type): boolean;
  isArrayType(type: ts.Type): boolean;
};

const DEEPEST = 6;

/** Whether a value would suit its place, if each of its strings were one of the words wanted there. */
export function fitsButForWords(value: ts.Expression, typeChecker: ts.TypeChecker): boolean {
  const checker = typeChecker as Checker;
  const typeOf = (property: ts.Symbol): ts.Type => checker.getTypeOfSymbolAtLocation(property, value);
  const fits = (source: ts.Type, target: ts.Type | undefined, depth: number): boolean => {
    if (!target || depth > DEEPEST) return false;
    if (checker.isTypeAssignableTo(source, target)) return true;
    if (source.isUnion()) return source.types.every((one) => fits(one, target, depth));
    if (target.isUnion()) return target.types.some((one) => fits(source, one, depth));
    if (source.flags & ts.TypeFlags.String) return target.isStringLiteral();
    if (checker.isArrayType(source)) {
      return fits(source.getNumberIndexType() as ts.Type, target.getNumberIndexType(), depth + 1);
    }
    if (!(source.flags & ts.TypeFlags.Object) || source.getCallSignatures().length > 0) return false;
    const isGiven = ({ name, flags }: ts.Symbol): unknown =>
      flags & ts.SymbolFlags.Optional || source.getProperty(name);
    const suits = (given: ts.Symbol): boolean => {
      const wanted = target.getProperty(given.name);
      return fits(typeOf(given), wanted ? typeOf(wanted) : target.getStringIndexType(), depth + 1);
    };
    return target.getProperties().every(isGiven) && source.getProperties().every(suits);
  };
  return fits(checker.getTypeAtLocation(value), checker.getContextualType(value), 0);
}
