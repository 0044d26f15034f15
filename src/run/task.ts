/**
 * A pure function of plain data (numbers, strings, typed arrays, arrays and objects of them) that can run in another
 * thread or on another machine. It must not change its input.
 */
export interface Task<Input, Output> {
  /** The module that exports the task, relative to the package's code. */
  module: string;
  /** The name under which it is exported. */
  name: string;
  run(input: Input): Output | Promise<Output>;
  /** Never checkpointed: its output is a passing state, or as quick to make again as to load. */
  transient: boolean;
}

/** Somewhere for tasks to run, other than this machine's threads. */
export interface TaskRunner {
  /** How many tasks are worth having under way at once. */
  capacity: number;
  run<Input, Output>(task: Task<Input, Output>, input: Input, signal?: AbortSignal): Promise<Output>;
}

const codeRoot = new URL('../', import.meta.url).href;

/** Declares a task: `export const countTask = defineTask(import.meta.url, 'countTask', count)`. */
export function defineTask<Input, Output>(
  moduleUrl: string,
  name: string,
  run: (input: Input) => Output | Promise<Output>,
  { transient = false } = {},
): Task<Input, Output> {
  return { module: moduleUrl.slice(codeRoot.length), name, run, transient };
}

/** Finds a task again from its module and name, on the side that will run it. */
export async function loadTask(module: string, name: string): Promise<Task<unknown, unknown>> {
  const url = new URL(module, codeRoot).href;
  const task = url.startsWith(codeRoot) ? (await import(url))[name] : undefined;
  if (task?.module !== module || task.name !== name) throw new Error(`${module} has no task named ${name}.`);
  return task;
}
