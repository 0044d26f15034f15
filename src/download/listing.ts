import { InputError } from '../run/errors.js';
import { PassingFailure, type Portal } from './portal.js';

const PAGE_SIZE = 100;

/** A data file that the service offers. */
export interface RemoteFile {
  name: string;
  url: URL;
  bytes: number;
  /** The last day that its data cover, as YYYY-MM-DD. */
  date: string | null;
  /** Changes when the file is released again under its name. */
  release: string;
}

interface Listed {
  fileName: string;
  fileSize: number;
  fileTypeText: string;
  fileDownloadURI: string;
  fileDataToDate?: string;
  fileLastModifiedDateTime?: string;
}

/** A product's data files, without its documentation. `query` narrows them as the service's parameters do. */
export async function listFiles(portal: Portal, product: string, query: Record<string, string>): Promise<RemoteFile[]> {
  const listed = new Map<string, Listed>();
  // Pages are asked for until one adds nothing, as the service may serve shorter ones than it was asked for.
  for (let offset = 0, known = -1; listed.size > known;) {
    known = listed.size;
    const url = new URL(product, portal.url);
    url.search = `${new URLSearchParams({ ...query, includeFiles: 'true', offset: `${offset}`, limit: `${PAGE_SIZE}` })}`;
    const page = await portal.persist(`the list of ${product}`, () => getPage(portal, url, product));
    for (const file of page) listed.set(file.fileDownloadURI, file);
    offset += page.length;
  }
  return [...listed.values()].filter(({ fileTypeText }) => fileTypeText === 'Data').map(toRemoteFile);
}

async function getPage(portal: Portal, url: URL, product: string): Promise<Listed[]> {
  const response = await portal.get(url);
  if (response.status === 404) return [];
  if (!response.ok) throw new InputError(`The service would not list ${product} (status ${response.status}).`);
  const reply = await response.json().catch(() => null);
  if (!Array.isArray(reply?.bulkDataProductBag)) throw new PassingFailure('the reply is not a list of products');
  return reply.bulkDataProductBag[0]?.productFileBag?.fileDataBag ?? [];
}

function toRemoteFile({ fileName, fileSize, fileDownloadURI, ...dates }: Listed): RemoteFile {
  const isPlainName = typeof fileName === 'string' && /^\w[\w .()-]{0,150}$/.test(fileName);
  if (!isPlainName || !Number.isSafeInteger(fileSize) || !URL.canParse(fileDownloadURI)) {
    throw new InputError(
      `The service lists a file without a usable name, size and address: ${JSON.stringify(fileName)}.`,
    );
  }
  return {
    name: fileName,
    url: new URL(fileDownloadURI),
    bytes: fileSize,
    date: dates.fileDataToDate?.slice(0, 10) ?? null,
    release: `${fileSize}-${dates.fileLastModifiedDateTime?.replace(/\D/g, '').slice(0, 14) ?? 0}`,
  };
}
