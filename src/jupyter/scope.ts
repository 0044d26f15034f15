import { runInNewContext, runInThisContext } from 'node:vm';
import { HOOKS, type CellScript, type Hooks } from './cell-script.js';

type Evaluate = (code: string) => unknown;

/** Evaluates code where it was itself evaluated, without a name of its own that could hide one of the user's. */
const EVALUATOR = '(function () { return eval(arguments[0]); })';

/**
 * The variables of a notebook. Each new name is declared once, in a scope nested in the earlier ones. So cells share
 * variables as they do in Python, at the speed of local variables, and never change a global that a library uses.
 */
export class Scope {
  private readonly declared = new Set<string>();
  private evaluate: Evaluate;

  constructor(hooks: Hooks, require: (specifier: string) => unknown) {
    this.evaluate = runInThisContext(`'use strict'; (${HOOKS}, require) => ${EVALUATOR}`)(hooks, require);
  }

  /** Whether a variable holds nothing. */
  isUnset(name: string): boolean {
    return this.declared.has(name) && this.evaluate(name) === undefined;
  }

  /** Runs a cell, which stack traces call `label`. Until its first `await`, a SIGINT breaks whatever it is doing. */
  run({ body, names }: CellScript, label: string): Promise<[unknown] | undefined> {
    const added = names.filter((name) => !this.declared.has(name));
    if (added.length > 0) this.evaluate = this.evaluate(`let ${added.join(', ')}; ${EVALUATOR}`) as Evaluate;
    added.forEach((name) => this.declared.add(name));
    const cell = this.evaluate(`(async () => {\n${body}\n})\n//# sourceURL=${label}`);
    return runInNewContext('cell()', { cell }, { breakOnSigint: true, displayErrors: false });
  }
}

/** The lines that `run` puts before a cell's body. */
export const LINES_BEFORE_BODY = 1;
