import { StringDecoder } from 'node:string_decoder';
import { Worker } from 'node:worker_threads';
import { keepBrowserFor } from '../figures/pictures.js';
import type { CellTypes } from './cell-types.js';
import type { Cells } from './cells.js';
import type { Publish } from './outputs.js';
import { ownRequire } from './packages.js';
import type { FromKernel, ServerData, ToKernel } from './server.js';
import type { Content } from './wire.js';

const BROWSER_LINGER_MS = 10 * 60_000;

/** Serves one notebook until Jupyter shuts it down. */
export async function startKernel(connectionFile: string): Promise<void> {
  const interrupted = new Int32Array(new SharedArrayBuffer(4));
  const workerData: ServerData = { connectionFile, interrupted };
  const server = new Worker(new URL('./server.js', import.meta.url), { workerData });
  const send = (message: FromKernel): void => server.postMessage(message);
  const publish: Publish = (type, content) => send({ publish: type, content });
  const complain = process.stderr.write.bind(process.stderr);

  // The compiler takes a second to load. Meanwhile the server's thread already answers Jupyter.
  const loading = Promise.all([import('./cell-types.js'), import('./cells.js')]).then(([{ CellTypes }, { Cells }]) => {
    const types = new CellTypes(process.cwd());
    const cells = new Cells(types, publish, interrupted);
    captureOutput(publish);
    return { types, cells };
  });
  const interrupt = (): void => void loading.then(({ cells }) => cells.interrupt());

  process.on('SIGINT', interrupt);
  server.on('error', (error) => {
    complain(`${error.stack}\n`);
    process.exit(1);
  });
  server.on('message', async (message: ToKernel) => {
    if (message === 'exit') return process.exit(0);
    if (message === 'interrupt') return interrupt();
    const { types, cells } = await loading;
    const failed = ({ name, message }: Error): Content => ({
      status: 'error',
      ename: name,
      evalue: message,
      traceback: [],
    });
    send({ reply: await answer(message.request, message.content, types, cells).catch(failed) });
  });
  keepBrowserFor(BROWSER_LINGER_MS);
  await loading;
}

async function answer(request: string, content: Content, types: CellTypes, cells: Cells): Promise<Content> {
  const code = String(content.code ?? '');
  // Jupyter counts code points, and JavaScript counts UTF-16 units.
  const position = [...code].slice(0, Number(content.cursor_pos)).join('').length;
  const toCursor = (at: number): number => [...code.slice(0, at)].length;
  switch (request) {
    case 'execute_request':
      return cells.execute(content);
    case 'complete_request': {
      const { candidates, start, end } = types.complete(code, position);
      return {
        status: 'ok',
        matches: candidates,
        cursor_start: toCursor(start),
        cursor_end: toCursor(end),
        metadata: {},
      };
    }
    case 'inspect_request': {
      const text = types.describe(code, position);
      return { status: 'ok', found: text !== undefined, data: text ? { 'text/plain': text } : {}, metadata: {} };
    }
    case 'is_complete_request': {
      const { completed, indent } = types.isComplete(code);
      return completed ? { status: 'complete' } : { status: 'incomplete', indent };
    }
    default:
      throw new Error(`This kernel does not answer ${request}.`);
  }
}

/** Sends all that cells print, display or leave uncaught to the notebook. */
function captureOutput(publish: Publish): void {
  for (const name of ['stdout', 'stderr'] as const) {
    const decoder = new StringDecoder();
    process[name].write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
      publish('stream', { name, text: decoder.write(chunk) });
      const done = rest.at(-1);
      if (typeof done === 'function') process.nextTick(done);
      return true;
    };
  }
  ownRequire('tslab/dist/jupyter.js').lastWriteDisplayData = (content: Content, update: boolean) =>
    publish(update ? 'update_display_data' : 'display_data', content);

  const report = (error: unknown): void => {
    if ((error as Error | null)?.name !== 'AbortError') console.error('Uncaught', error);
  };
  const fatal = ['uncaughtException', 'unhandledRejection'];
  fatal.forEach((event) => process.on(event, report));
  // Emscripten modules, such as TensorFlow's WebAssembly backend, add listeners that rethrow and so end the kernel.
  const listen = process.on.bind(process) as NodeJS.EventEmitter['on'];
  process.on = (event: string, listener: (...values: never[]) => void) =>
    (fatal.includes(event) ? process : listen(event, listener as () => void)) as NodeJS.Process;
}
