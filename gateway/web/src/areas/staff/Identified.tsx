import { useQuery } from '@tanstack/react-query';
import { useMemo, type ReactNode } from 'react';
import { callerKey } from '../../api/cache';
import { isRefused, UnansweredError } from '../../api/failures';
import { FormatContext, formatFor } from '../../format';
import { useLanguage } from '../../text';
import { Loaded } from '../../ui/Loaded';
import { CallerContext, identify } from './caller';

interface Props {
  /** Shown in place of the children whenever the credential is missing or revoked. */
  stranger: ReactNode;
  /** Shown while the server has yet to be reached at all. */
  unreached?: ReactNode;
  /** Shown while the server waits for its wizard to be finished. */
  vacant?: ReactNode;
  children: ReactNode;
}

/** Tells its children who is calling, and how their money and times are written. */
export function Identified({ stranger, unreached, vacant, children }: Props) {
  const { locale } = useLanguage();
  const { data, error, errorUpdateCount } = useQuery({
    queryKey: callerKey,
    queryFn: identify,
    // Coming back from a password manager must not clear the sign-in form.
    refetchOnWindowFocus: (query) => query.state.data !== undefined,
  });
  const format = useMemo(() => (data ? formatFor(locale, data) : null), [locale, data]);

  if (isRefused(error, 'unauthenticated')) return stranger;
  if (vacant && isRefused(error, 'not_set_up')) return vacant;
  // Each new attempt clears the error, and the screen must not flicker with them.
  const isUnreached = error ? error instanceof UnansweredError : errorUpdateCount > 0;
  if (unreached && !data && isUnreached) return unreached;
  return (
    <Loaded reading={{ data, error }}>
      {(caller) => (
        <CallerContext value={caller}>
          <FormatContext value={format}>{children}</FormatContext>
        </CallerContext>
      )}
    </Loaded>
  );
}
