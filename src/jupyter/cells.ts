import { setMaxListeners } from 'node:events';
import { inspect, types } from 'node:util';
import { setScreen, viewsOf } from '../figures/show.js';
import { setRunDefaults } from '../run/run.js';
import { compileCell, type CellScript, type Hooks } from './cell-script.js';
import type { CellTypes } from './cell-types.js';
import { createLoader, toNamespace } from './modules.js';
import { CellOutputs, type Publish } from './outputs.js';
import { LINES_BEFORE_BODY, Scope } from './scope.js';
import type { Content } from './wire.js';

interface Failure extends Content {
  ename: string;
  evalue: string;
  traceback: string[];
}

const INTERRUPTED = failure('Interrupted', 'The cell was stopped. Variables keep their values.');

/** Runs a notebook's cells, one at a time. */
export class Cells {
  private readonly history: { lines: string[]; script: CellScript }[] = [];
  private readonly scope: Scope;
  private count = 0;
  private running = new AbortController();

  /** `interrupted` holds 1 from the moment of an interrupt, even while this thread is too busy to be told. */
  constructor(
    private readonly types: CellTypes,
    private readonly publish: Publish,
    private readonly interrupted: Int32Array,
  ) {
    const load = createLoader(process.cwd());
    const hooks: Hooks = {
      load: (specifier) => toNamespace(load(specifier)),
      check: () => this.stopIfInterrupted(),
      until: (value) => this.until(value),
    };
    this.scope = new Scope(hooks, load);
  }

  interrupt(): void {
    this.running.abort();
  }

  /** Answers an execute request. */
  async execute(code: string, silent: boolean): Promise<Content> {
    const execution_count = silent ? this.count : ++this.count;
    const publish = silent ? () => {} : this.publish;
    publish('execute_input', { code, execution_count });
    const outputs = new CellOutputs(publish);
    const { signal } = (this.running = new AbortController());
    setMaxListeners(0, signal);
    setScreen((view) => outputs.show(view));
    setRunDefaults({ signal, onProgress: (step) => outputs.progress(step), onNotice: (text) => outputs.notice(text) });
    const failed = await this.run(code, outputs).catch((error) => {
      if (error?.code === 'ERR_SCRIPT_EXECUTION_INTERRUPTED' || this.interrupted[0] === 1) this.interrupt();
      return signal.aborted ? INTERRUPTED : this.explain(error);
    });
    outputs.close();
    if (!failed) return { status: 'ok', execution_count, user_expressions: {}, payload: [] };
    publish('error', failed);
    return { status: 'error', execution_count, ...failed };
  }

  private async run(code: string, outputs: CellOutputs): Promise<Failure | undefined> {
    const lines = code.split('\n');
    const script = compileCell(code);
    this.history[this.count] = { lines, script };
    const faults = this.types.check(code, script.names);
    if (faults.length > 0) {
      const details = faults.flatMap(({ line, message }) => [this.quote(this.count, line), `    ${message}`]);
      return failure('TypeScript error', faults[0].message, details);
    }
    this.stopIfInterrupted();
    const last = (await this.until(this.scope.run(script, `In[${this.count}]`))) as [unknown] | undefined;
    const value = await this.until(last?.[0]);
    const views = value === undefined ? [] : viewsOf(value);
    views.forEach((view, at) => outputs.show(view, at === views.length - 1 ? this.count : undefined));
    await this.until(outputs.drawn());
    return undefined;
  }

  private stopIfInterrupted(): void {
    if (this.interrupted[0] === 0) return;
    this.interrupt();
    this.running.signal.throwIfAborted();
  }

  private until(value: unknown): unknown {
    const { signal } = this.running;
    if (this.interrupted[0] === 1) this.interrupt();
    if (typeof (value as Promise<unknown> | null)?.then !== 'function') return value;
    return new Promise((resolve, reject) => {
      const stop = (): void => reject(signal.reason);
      if (signal.aborted) stop();
      signal.addEventListener('abort', stop);
      Promise.resolve(value)
        .then(resolve, reject)
        .finally(() => signal.removeEventListener('abort', stop));
    });
  }

  /** An error with the lines of the cells that led to it. A user's mistake gets no frames of the library. */
  private explain(error: unknown): Failure {
    if (!types.isNativeError(error) && !(error instanceof Error)) return failure('Thrown', inspect(error));
    const frames = (error.stack ?? '').split('\n').filter((line) => /^\s+at /.test(line));
    const details = frames.flatMap((frame) => {
      const [cell, line, column] = /In\[(\d+)\]:(\d+):(\d+)/.exec(frame)?.slice(1).map(Number) ?? [];
      const source = this.history[cell]?.script.sourceLine(line - 1 - LINES_BEFORE_BODY, column - 1);
      if (source !== undefined) return this.quote(cell, source);
      return error.name === 'InputError' || /node:|evalmachine|[\\/]jupyter[\\/]/.test(frame) ? [] : frame;
    });
    return failure(error.name, error.message, details);
  }

  private quote(cell: number, line: number): string {
    return `  In[${cell}], line ${line + 1}: ${this.history[cell].lines[line]?.trim() ?? ''}`;
  }
}

function failure(ename: string, evalue: string, details: string[] = []): Failure {
  return { ename, evalue, traceback: [`\x1b[31m${ename}\x1b[0m: ${evalue}`, ...details] };
}
