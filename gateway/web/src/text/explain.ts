import type { Details } from '@api';
import { RefusedError, UnansweredError } from '../api/failures';
import type { Text } from './en';

function locate({ field, line, lines, column }: Details, t: Text): string[] {
  const fields: Partial<Record<string, string>> = t.fields;
  const atFault = lines?.length ? lines : line ? [line] : [];
  return [
    atFault.length > 0 && t.failure.lines(atFault),
    column && t.failure.column(column),
    field && (fields[field] ?? field),
  ].filter((place) => typeof place === 'string');
}

/** Says what went wrong and where, from a refusal's codes and never from the server's English. */
export function explain(error: unknown, t: Text): string {
  if (error instanceof UnansweredError) return t.failure.unanswered;
  if (!(error instanceof RefusedError)) return t.failure.unexpected;

  const { code, details } = error.refused;
  const place = locate(details, t).join(', ');
  const detail = [place, details.cause && t.causes[details.cause]].filter(Boolean).join(': ');
  if (!detail) return t.refusals[code];
  return `${t.refusals[code]} ${detail.charAt(0).toUpperCase()}${detail.slice(1)}.`;
}
