import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../run/errors.js';
import type { Run } from '../run/run.js';

const SERVICE = 'https://api.uspto.gov/api/v1/datasets/products';
/** The service's published limits: 4 requests a second, 5 files in 10 seconds, and 5 seconds' rest after a refusal. */
const PAUSE_MS = { request: 250, fiveFiles: 10_000, retry: 5000 };
const LONGEST_WAIT_MS = 600_000;
const ATTEMPTS = 6;
const MOST_REDIRECTS = 5;

/** How to reach the USPTO's Open Data Portal. */
export interface PortalOptions {
  /** Default: the environment's `USPTO_API_KEY`. */
  apiKey?: string;
  /** The address of the service's products, or of a mirror. Default: `USPTO_API_URL`, or else the USPTO's own. */
  apiUrl?: string;
  /** Multiplies every pause. The default, 1, keeps to the service's limits; use 2 if two people share an address. */
  pace?: number;
}

/** A failure that may pass, such as a dropped connection or a busy service. */
export class PassingFailure extends Error {
  constructor(
    reason: string,
    readonly waitMs = 0,
  ) {
    super(reason);
  }
}

/** Makes requests to the Open Data Portal, one at a time and within its limits. */
export class Portal {
  readonly url: URL;
  readonly #key: string;
  private readonly pace: number;
  private lastRequest = -Infinity;
  private readonly fileRequests: number[] = [];

  constructor(
    { apiKey = process.env.USPTO_API_KEY, apiUrl = process.env.USPTO_API_URL || SERVICE, pace = 1 }: PortalOptions,
    private readonly run: Run,
  ) {
    this.#key = apiKey?.trim() ?? '';
    if (!/^[!-~]+$/.test(this.#key)) {
      throw new InputError('Set USPTO_API_KEY to your key for the USPTO Open Data Portal (https://data.uspto.gov).');
    }
    if (!/^(https:\/\/|http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?(\/|$))/.test(apiUrl) || !URL.canParse(apiUrl)) {
      throw new InputError("The service's address must begin with https://, so that the key is not sent in the clear.");
    }
    this.url = new URL(apiUrl.replace(/\/*$/, '/'));
    this.pace = pace;
  }

  /** Repeats an attempt that fails in a way that may pass, with ever longer pauses. `what` names it in messages. */
  async persist<Output>(what: string, attempt: () => Promise<Output>): Promise<Output> {
    for (let tries = 1; ; tries++) {
      try {
        return await attempt();
      } catch (error) {
        this.run.signal?.throwIfAborted();
        // This is how `fetch` reports any failure of the network.
        const dropped = error instanceof Error && error.name === 'TypeError' && error.cause !== undefined;
        if (!dropped && !(error instanceof PassingFailure)) throw error;
        const reason = dropped
          ? `the connection failed (${(error.cause as NodeJS.ErrnoException).code})`
          : (error as Error).message;
        const waitMs = Math.max((error as PassingFailure).waitMs || 0, this.pace * PAUSE_MS.retry * 2 ** (tries - 1));
        if (tries === ATTEMPTS || (error as PassingFailure).waitMs > LONGEST_WAIT_MS) {
          throw new InputError(`Could not get ${what}: ${reason}. Run this again later; it goes on where it stopped.`);
        }
        this.run.notify('trying-again', { what, cause: reason, seconds: Math.ceil(waitMs / 1000) });
        await sleep(waitMs, undefined, { signal: this.run.signal });
      }
    }
  }

  /** Like `get`, for a file from the byte `start` on. */
  async getFile(url: URL, start: number): Promise<Response> {
    if (this.fileRequests.length === 5) await this.pauseSince(this.fileRequests.shift() as number, PAUSE_MS.fiveFiles);
    const headers = { 'Accept-Encoding': 'identity', ...(start > 0 && { Range: `bytes=${start}-` }) };
    return this.get(url, headers).finally(() => this.fileRequests.push(performance.now()));
  }

  /** The reply after any redirects. The key goes to the service alone, and never along a redirect. */
  async get(url: URL, headers: Record<string, string> = {}): Promise<Response> {
    await this.pauseSince(this.lastRequest, PAUSE_MS.request);
    this.lastRequest = performance.now();
    for (let hop = 0; hop <= MOST_REDIRECTS; hop++) {
      const withKey = hop === 0 && url.origin === this.url.origin;
      const response = await fetch(url, {
        headers: withKey ? { ...headers, 'X-API-Key': this.#key } : headers,
        redirect: 'manual',
        signal: this.run.signal,
      });
      const { ok, status } = response;
      if (ok) return response;
      await response.body?.cancel();
      const location = response.headers.get('location');
      if (status < 400 && location && URL.canParse(location, url.href)) url = new URL(location, url);
      else if (withKey && (status === 401 || status === 403)) {
        throw new InputError(`The USPTO refused the key (status ${status}). Check USPTO_API_KEY.`);
      } else if (status === 408 || status === 429 || status >= 500 || status === 403) {
        // A signed address gives 403 once it has expired, and the next attempt asks for a new one.
        throw new PassingFailure(`the service answered with status ${status}`, retryAfter(response));
      } else return response;
    }
    throw new PassingFailure('the service redirected too often');
  }

  private async pauseSince(moment: number, pauseMs: number): Promise<void> {
    const left = moment + this.pace * pauseMs - performance.now();
    if (left > 0) await sleep(Math.ceil(left), undefined, { signal: this.run.signal });
  }
}

/** The header is a number of seconds or a date. */
function retryAfter({ headers }: Response): number {
  const asked = headers.get('retry-after') ?? '';
  return (/^\d+$/.test(asked) ? 1000 * Number(asked) : Date.parse(asked) - Date.now()) || 0;
}
