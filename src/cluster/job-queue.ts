import type { Queue, QueueEvents } from 'bullmq';
import { InputError } from '../run/errors.js';
import type { JobData, Server } from './connection.js';

const ATTEMPTS = 3;
/** Finished jobs are removed by the run that sent them, and after this long if that run was killed. */
const KEEP = { age: 24 * 3600 };
/** A server that restarts may forget jobs or their events, so each job is asked after this often. */
const ASK_EVERY_MS = 2000;

/** The sending side of the queue. BullMQ schedules, retries and notices stalls. */
export class JobQueue {
  private readonly queue: Queue<JobData>;
  private readonly events: QueueEvents;
  private readonly waking = new Map<string, () => void>();

  constructor(private readonly server: Server) {
    const { bullmq, connection, queueName } = server;
    const defaultJobOptions = {
      attempts: ATTEMPTS,
      backoff: { type: 'exponential', delay: 250 },
      removeOnComplete: KEEP,
      removeOnFail: KEEP,
    };
    // Both repeat the connection's errors, which the cluster reports once.
    this.queue = new bullmq.Queue<JobData>(queueName, { connection, defaultJobOptions }).on('error', () => {});
    this.events = new bullmq.QueueEvents(queueName, { connection }).on('error', () => {});
    const wake = ({ jobId }: { jobId: string }): void => this.waking.get(jobId)?.();
    this.events.on('completed', wake).on('failed', wake);
  }

  /** The threads of all workers together. Each gives the number of its own as its name. */
  async countThreads(): Promise<number> {
    await this.events.waitUntilReady();
    const workers = await this.queue.getWorkers();
    return workers.reduce((sum, { rawname }) => sum + Number(/(\d+)-threads$/.exec(rawname)?.[1] ?? 1), 0);
  }

  /** Sends a job and waits until it is done. It is sent again only if the server has forgotten it. */
  async complete(name: string, id: string, data: JobData, signal: AbortSignal): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    try {
      for (let state = 'unknown'; state !== 'completed';) {
        signal.throwIfAborted();
        if (state === 'failed') {
          const reason = (await this.queue.getJob(id))?.failedReason;
          throw new InputError(`The job ${name} kept failing on the cluster: ${reason}.`);
        }
        const woken = new Promise<void>((wake) => {
          this.waking.set(id, wake);
          timer = setTimeout(wake, ASK_EVERY_MS).unref();
        });
        if (state === 'unknown') await this.queue.add(name, data, { jobId: id });
        await woken;
        clearTimeout(timer);
        state = await this.queue.getJobState(id);
      }
    } finally {
      this.waking.delete(id);
    }
  }

  /** Takes a job off the queue, unless a worker has it. Does not wait for a server that may be away. */
  forget(id: string): void {
    this.queue.remove(id).catch(() => {});
  }

  async close(): Promise<void> {
    const { connection } = this.server;
    await Promise.all([this.events.close(), this.queue.close()]);
    // Only `quit` lets the last removals arrive, but it would wait for a server that is away.
    if (connection.status === 'ready') await connection.quit();
    connection.disconnect();
  }
}
