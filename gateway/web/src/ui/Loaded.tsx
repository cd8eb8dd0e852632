import type { ReactNode } from 'react';
import { isRefused, UnansweredError } from '../api/failures';
import type { Pages } from '../api/pages';
import { usePast } from '../api/past';
import type { Reading } from '../api/read';
import { useText } from '../text';
import { Button } from './Button';
import { Empty, Failure } from './Notice';

export function Loading() {
  return <div className="loading" role="progressbar" aria-label={useText().common.loading} />;
}

interface LoadedProps<T> {
  reading: Reading<T>;
  children: (data: T) => ReactNode;
}

/** The loading, refused and offline states. What was read before going offline stays in sight. */
export function Loaded<T>({ reading: { data, error }, children }: LoadedProps<T>) {
  const t = useText();
  if (usePast() && isRefused(error, 'not_found')) return <Empty>{t.replay.notYet}</Empty>;
  if (data !== undefined && (!error || error instanceof UnansweredError)) return children(data);
  return error ? <Failure error={error} /> : <Loading />;
}

interface ListedProps<P, T> {
  pages: Pages<P>;
  items: (page: P) => T[];
  empty: string;
  children: (items: T[]) => ReactNode;
}

/** As `Loaded`, for a paged list: adds its empty state and the way to the next page. */
export function Listed<P, T>({ pages, items, empty, children }: ListedProps<P, T>) {
  const t = useText();
  return (
    <Loaded reading={pages}>
      {(loaded) => {
        const all = loaded.flatMap(items);
        return (
          <>
            {all.length > 0 ? children(all) : !pages.more && <Empty>{empty}</Empty>}
            {pages.more && <Button onPress={pages.more}>{t.common.more}</Button>}
          </>
        );
      }}
    </Loaded>
  );
}
