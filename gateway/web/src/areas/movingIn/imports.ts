import type { moving_in } from '@api';
import { useQuery } from '@tanstack/react-query';
import { call } from '../../api/call';

export interface Chosen {
  /** Tells one choice from the next, even of the same file. */
  serial: number;
  name: string;
  bytes: Blob;
}

export type Report = moving_in.MembersReport | moving_in.MenuReport | moving_in.SalesReport;

/** Those of sales take in the others'. */
export type Options = moving_in.SalesOptions;

/** By field, the header that the user has chosen for it. An empty one leaves the field out. */
export type Matches = Record<string, string>;

export const routeFor = (kind: moving_in.Subject) => `POST /api/v1/imports/${kind}` as const;

/** As the `columns` option, which is a line of CSV. */
export const columnsOf = (matches: Matches) =>
  Object.entries(matches)
    .map(([field, header]) => `"${field}=${header.replaceAll('"', '""')}"`)
    .join(',') || undefined;

const askedOnce = { refetchOnWindowFocus: false, gcTime: 0 };

export function useSurvey(file: Chosen, request: moving_in.SurveyFile) {
  return useQuery({
    queryKey: ['survey', file.serial, request],
    queryFn: async () =>
      (await call('POST /api/v1/imports/columns', request, { file: file.bytes })).data,
    ...askedOnce,
  });
}

/** Always as a replacement, so that what would be replaced is seen before it is allowed. */
export function useTrial(kind: moving_in.Subject, file: Chosen, options: Options) {
  return useQuery({
    queryKey: ['trial', file.serial, options],
    queryFn: async (): Promise<Report> => {
      const request = { ...options, replace: true };
      return (await call(routeFor(kind), request, { file: file.bytes, dryRun: true })).data;
    },
    ...askedOnce,
  });
}
