import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import { wordNotice } from '../notices/notice.js';
import { startCall } from '../options/check-options.js';
import { whole } from '../options/kinds.js';
import { RUN_OPTIONS } from '../options/run-options.js';
import { withFlag, type Schema } from '../options/schema.js';
import { PHRASE_OPTIONS, type PhraseOptions } from '../phrases/options.js';
import { createPhraseExtractor, type PhraseExtractor } from '../phrases/phrase-extractor.js';
import type { MarkedPhrases } from '../report/browser/paste.js';
import { findMarks } from '../phrases/marks.js';
import { splitWords } from '../text/tagging/tokenize.js';
import { tagDocument } from '../text/tagging/tag-document.js';
import { openWordCache } from '../text/tagging/word-cache.js';
import { InputError } from '../run/errors.js';
import type { RunOptions } from '../run/run.js';
import { pastePage } from './paste-page.js';

/** The options of `servePhrases`. */
export interface ServeOptions extends RunOptions, Pick<PhraseOptions, 'background' | 'statistics'> {
  /** On 127.0.0.1, the only address that it listens on. Default: any that is free. */
  port?: number;
}

export const SERVE_OPTIONS: Schema<ServeOptions> = {
  ...RUN_OPTIONS,
  port: withFlag(whole('The port', 0, 65535), '--port <n>', 'on 127.0.0.1 (default: any that is free)'),
  background: PHRASE_OPTIONS.background,
  statistics: PHRASE_OPTIONS.statistics,
};

/** The running catchphrase page. */
export interface PhraseServer {
  url: string;
  /** Stops it, as the `signal` of its options does. */
  close(): Promise<void>;
}

const LOOPBACK = '127.0.0.1';
/** Room for the whole text of all but the very longest patents. */
const MOST_BYTES = 1_000_000;

/** A request that gets another status than 400, the one for any other `InputError`. */
class Refusal extends InputError {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Another site can make a browser call this port, under that site's own name too, but cannot forge these headers. */
function checkSender({ headers: { host = '', origin } }: IncomingMessage): void {
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(host)) throw new Refusal(403, `Open this page at ${LOOPBACK}.`);
  if (origin !== undefined && origin !== `http://${host}`) throw new Refusal(403, 'Other sites may not use this page.');
}

async function findPhrases(request: IncomingMessage, extract: PhraseExtractor): Promise<MarkedPhrases> {
  const length = request.headers['content-length'];
  if (length === undefined) throw new Refusal(411, 'Send the length of the request.');
  if (Number(length) > MOST_BYTES) throw new Refusal(413, 'The text is over 1 MB. Paste one patent at a time.');
  const { text, ...options } = await readText(request)
    .then((body) => JSON.parse(body) ?? {})
    .catch(() => Promise.reject(new InputError('Send JSON, such as {"text": "…", "method": "default", "top": 10}.')));
  if ([options.method, options.top].some((value) => value instanceof Object))
    throw new InputError('Give one method and one number.');
  const found = await extract(text, options);
  const notices = found.noticeData.map((notice) => wordNotice(notice, () => null));
  const tokens = tagDocument([text], openWordCache()).tokens.filter(({ start, end }) => end > start);
  const spellings = found.phrases.map(({ phrase }) => phrase);
  const [marks] = findMarks([text], spellings, splitWords, [tokens]);
  return { ...found, notices, marks: marks.map(({ start, end }) => ({ start, end })) };
}

function send(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, {
    'Content-Type': `${type}; charset=utf-8`,
    'Content-Security-Policy': "frame-ancestors 'none'",
    'X-Content-Type-Options': 'nosniff',
    'Cache-Control': 'no-store',
  });
  response.end(body);
}

/**
 * Serves a page, to this machine only, where a pasted abstract has its catchphrases marked by any method.
 *
 * @example
 * const server = await servePhrases();
 * console.log(server.url);
 * await server.close();
 */
export async function servePhrases(options: ServeOptions = {}): Promise<PhraseServer> {
  const run = startCall('servePhrases', SERVE_OPTIONS, options);
  const { port = 0 } = run;
  const extract = await createPhraseExtractor({ ...run, onProgress: () => {} });
  const page = pastePage();

  const server = createServer(async (request, response) => {
    try {
      checkSender(request);
      const route = `${request.method} ${request.url?.split('?')[0]}`;
      if (route === 'GET /' || route === 'HEAD /') return send(response, 200, 'text/html', page);
      if (route !== 'POST /phrases') throw new Refusal(404, 'There is only GET / and POST /phrases.');
      send(response, 200, 'application/json', JSON.stringify(await findPhrases(request, extract)));
    } catch (error) {
      const status = error instanceof Refusal ? error.status : error instanceof InputError ? 400 : 500;
      send(response, status, 'application/json', JSON.stringify({ error: (error as Error).message }));
    }
  });
  await once(server.listen(port, LOOPBACK), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    const cause = code === 'EADDRINUSE' ? 'it is in use' : code;
    throw new InputError(`Cannot listen on port ${port}: ${cause}. Choose another with \`port\`.`);
  });
  const close = (): Promise<void> => new Promise((closed) => server.close(() => closed()).closeAllConnections());
  run.signal?.addEventListener('abort', close, { once: true });
  return { url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`, close };
}
