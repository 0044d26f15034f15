import { readFileSync } from 'node:fs';
import { Publisher, Reply, Router } from 'zeromq';
import { Wire, type Content, type Header, type Message } from './wire.js';

/** Text printed within this long goes out as one message, so that a flood of lines cannot swamp the page. */
const GATHER_MS = 50;
const LINGER_MS = 500;

type Channel = 'shell' | 'control';

/** A kernel's sockets. Messages leave each one in order, and none is dropped however many there are. */
export class Sockets {
  private readonly sockets = {
    shell: new Router({ linger: LINGER_MS }),
    control: new Router({ linger: LINGER_MS }),
    stdin: new Router({ linger: 0 }),
    iopub: new Publisher({ linger: LINGER_MS, sendHighWaterMark: 0 }),
    hb: new Reply({ linger: 0 }),
  };
  private readonly connection: Record<string, string>;
  private readonly wire: Wire;
  private sending: Promise<void> = Promise.resolve();
  private printed?: { name: unknown; text: string; parent?: Header };

  constructor(connectionFile: string) {
    this.connection = JSON.parse(readFileSync(connectionFile, 'utf8'));
    this.wire = new Wire(this.connection.key);
  }

  /** Binds the sockets and hands over each request until they are closed. */
  async listen(onRequest: (channel: Channel, request: Message) => void): Promise<void> {
    const { transport, ip } = this.connection;
    for (const [name, socket] of Object.entries(this.sockets)) {
      await socket.bind(`${transport}://${ip}${transport === 'ipc' ? '-' : ':'}${this.connection[`${name}_port`]}`);
    }
    const receive = async (channel: Channel): Promise<void> => {
      for await (const frames of this.sockets[channel]) {
        const request = this.wire.decode(frames);
        if (request) onRequest(channel, request);
      }
    };
    const echo = async (): Promise<void> => {
      for await (const beat of this.sockets.hb) await this.sockets.hb.send(beat);
    };
    await Promise.all([receive('shell'), receive('control'), echo()]);
  }

  publish(type: string, content: Content, parent?: Header): void {
    if (type !== 'stream' || this.printed?.name !== content.name) this.flush();
    if (type !== 'stream') return this.send('iopub', this.wire.encode(type, content, parent));
    if (!this.printed) setTimeout(() => this.flush(), GATHER_MS);
    (this.printed ??= { name: content.name, text: '', parent }).text += content.text;
  }

  reply(channel: Channel, { header, route }: Message, content: Content): void {
    this.flush();
    this.send(channel, this.wire.encode(header.msg_type.replace(/request$/, 'reply'), content, header, route));
  }

  async close(): Promise<void> {
    await this.sending;
    for (const socket of Object.values(this.sockets)) socket.close();
  }

  private flush(): void {
    if (!this.printed) return;
    const { parent, ...content } = this.printed;
    this.printed = undefined;
    this.send('iopub', this.wire.encode('stream', content, parent));
  }

  private send(name: Channel | 'iopub', frames: (Buffer | string)[]): void {
    const socket = this.sockets[name];
    this.sending = this.sending.then(() => (socket.closed ? undefined : socket.send(frames)));
  }
}
