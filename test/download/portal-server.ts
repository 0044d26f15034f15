// Two loopback servers that act as the Open Data Portal's documentation says: the service, and the host of its files.
import { once } from 'node:events';
import { createServer } from 'node:http';

export const KEY = 'synthetic-key';
export const contentOf = (name) => Buffer.from(`${name} `.repeat(5000));

async function listen(handle) {
  const server = createServer(handle).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}

/** `products` lists `[name, date, type]` by product. Each function put in `faults` handles one request for a file. */
export async function startPortal(products) {
  const requests = [];
  const faults = [];
  const note = (host, { url, headers }) => requests.push({ host, url, headers, at: performance.now() });

  const files = await listen((request, response) => {
    note('files', request);
    const content = contentOf(request.url.slice(1));
    if (faults.length > 0) return faults.shift()(response, content);
    const start = Number(/bytes=(\d+)-/.exec(request.headers.range)?.[1] ?? 0);
    if (start > 0)
      response.writeHead(206, { 'Content-Range': `bytes ${start}-${content.length - 1}/${content.length}` });
    response.end(content.subarray(start));
  });

  const service = await listen((request, response) => {
    note('service', request);
    const key = request.headers['x-api-key'];
    if (key !== KEY) return response.writeHead(key ? 403 : 401).end();
    const { pathname, searchParams: query } = new URL(request.url, service.origin);
    const last = pathname.split('/').at(-1);
    if (pathname.includes('/files/')) return response.writeHead(302, { Location: `${files.origin}/${last}` }).end();
    const offset = Number(query.get('offset'));
    const fileDataBag = (products[last] ?? [])
      .filter(
        ([, date]) => date >= (query.get('fileDataFromDate') ?? '') && date <= (query.get('fileDataToDate') ?? '9'),
      )
      .slice(offset, offset + 2)
      .map(([fileName, fileDataToDate, fileTypeText = 'Data']) => ({
        fileName,
        fileDataToDate,
        fileTypeText,
        fileSize: contentOf(fileName).length,
        fileDownloadURI: `${service.origin}/products/files/${last}/2002/${fileName}`,
      }));
    response.end(
      JSON.stringify({ bulkDataProductBag: [{ productFileBag: { count: fileDataBag.length, fileDataBag } }] }),
    );
  });

  const close = () => [files, service].forEach(({ server }) => server.close().closeAllConnections());
  return { apiUrl: `${service.origin}/products`, requests, faults, close };
}
