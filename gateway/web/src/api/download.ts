import { noticeSignOut } from './cache';
import { callForCsv } from './call';
import type { Query, RequestOf } from './routes';

/** Time enough for a browser to have begun saving. */
const keptMs = 60_000;

/** Saves a report's rows as a file. A plain link could not name the venue, or show a refusal. */
export async function downloadCsv<R extends Query>(
  route: R,
  request: RequestOf<R>,
  name: string,
  venue?: string,
) {
  const file = await callForCsv(route, request, venue).catch((error: unknown) => {
    noticeSignOut(error);
    throw error;
  });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = `${name}.csv`;
  link.click();
  window.setTimeout(() => URL.revokeObjectURL(link.href), keptMs);
}
