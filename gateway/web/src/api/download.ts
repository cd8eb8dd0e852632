import type { exports } from '@api';
import { noticeSignOut } from './cache';
import { call, callForCsv } from './call';
import type { Query, ReplyOf, RequestOf } from './routes';

type Chunked = { [R in Query]: ReplyOf<R> extends exports.Chunk ? R : never }[Query];

/** Time enough for a browser to have begun saving. */
const keptMs = 60_000;

export function saveFile(name: string, ...parts: BlobPart[]) {
  const link = document.createElement('a');
  // With a type of text, a browser may add `.txt` to the name.
  link.href = URL.createObjectURL(new Blob(parts, { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  window.setTimeout(() => URL.revokeObjectURL(link.href), keptMs);
}

function rethrow(error: unknown): never {
  noticeSignOut(error);
  throw error;
}

/** Saves a report's rows as a file. A plain link could not name the venue, or show a refusal. */
export async function downloadCsv<R extends Query>(
  route: R,
  request: RequestOf<R>,
  name: string,
  venue?: string,
) {
  saveFile(`${name}.csv`, await callForCsv(route, request, venue).catch(rethrow));
}

/** Saves an export once its last chunk has come, so that a file is never cut short. */
export async function downloadExport<R extends Chunked>(
  route: R,
  request: RequestOf<R>,
  name: string,
) {
  const parts: Blob[] = [];
  let after: string | null = null;
  do {
    const chunk: exports.Chunk = (await call<R>(route, { ...request, after }).catch(rethrow)).data;
    parts.push(new Blob([chunk.text]));
    after = chunk.next;
  } while (after !== null);
  saveFile(name, ...parts);
}
