import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Dealer, Subscriber } from 'zeromq';
import { InputError } from '../../run/errors.js';
import { kernelCommand } from '../data-folder.js';
import { Wire, type Content, type Header } from '../wire.js';

/** Sends a request, passes on what the kernel publishes meanwhile, and gives the reply once it is idle. */
export type Ask = (type: string, content: Content, hear?: (type: string, content: Content) => void) => Promise<Content>;

const PORTS = { shell_port: 1, iopub_port: 2, control_port: 3, stdin_port: 4, hb_port: 5 };
const GREETING_MS = 100;

/** Starts the kernel in `cwd` for the time of `work`, which talks to it as Jupyter would, over sockets in a private folder. */
export async function withKernel<Output>(
  { cwd, signal }: { cwd?: string; signal?: AbortSignal },
  work: (ask: Ask) => Promise<Output>,
): Promise<Output> {
  const folder = await mkdtemp(join(tmpdir(), 'nuggets-'));
  const [ip, file, key] = [join(folder, 'kernel'), join(folder, 'kernel.json'), randomUUID()];
  await writeFile(file, JSON.stringify({ transport: 'ipc', ip, key, ...PORTS }));
  const [node, launch] = kernelCommand();
  // With this variable the kernel ends when its parent does.
  const env = { ...process.env, JPY_PARENT_PID: String(process.pid) };
  const kernel = spawn(node, [launch, file], { cwd, env, signal, stdio: ['ignore', 2, 2] });
  const ended = once(kernel, 'exit').then(([status, cause]) => {
    throw new InputError(`The kernel ended (${cause ?? `status ${status}`}) before the notebook did.`);
  });
  const wire = new Wire(key);
  const shell = new Dealer({ linger: 0 });
  const iopub = new Subscriber({ linger: 0, receiveHighWaterMark: 0 });
  iopub.subscribe();
  shell.connect(`ipc://${ip}-${PORTS.shell_port}`);
  iopub.connect(`ipc://${ip}-${PORTS.iopub_port}`);

  const exchange = async (type: string, content: Content): Promise<Content> => {
    await shell.send(wire.encode(`${type}_request`, content));
    return wire.decode(await shell.receive())?.content ?? {};
  };
  const ask: Ask = async (type, content, hear) => {
    const replying = exchange(type, content);
    // If the kernel ends, the sockets close under both of these.
    replying.catch(() => {});
    for await (const frames of iopub) {
      const message = wire.decode(frames);
      const parent: Partial<Header> = JSON.parse(String(frames.at(-3)));
      if (message?.content.execution_state === 'idle' && parent.msg_type === `${type}_request`) break;
      if (message) hear?.(message.header.msg_type, message.content);
    }
    return replying;
  };
  /** A subscriber misses what is published before it has joined. */
  const greet = async (): Promise<void> => {
    while (!iopub.readable) {
      await exchange('kernel_info', {});
      await setTimeout(GREETING_MS);
    }
  };
  try {
    const output = await Promise.race([greet().then(() => work(ask)), ended]);
    // Asked to end, the kernel also clears away its browser's files.
    await shell.send(wire.encode('shutdown_request', { restart: false }));
    await ended.catch(() => {});
    return output;
  } finally {
    shell.close();
    iopub.close();
    kernel.kill();
    await rm(folder, { recursive: true, force: true });
  }
}
