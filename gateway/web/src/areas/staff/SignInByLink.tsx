import { useQuery } from '@tanstack/react-query';
import { Loading } from '../../ui/Loaded';
import { Failure } from '../../ui/Notice';
import { AskTheDesk } from './AskTheDesk';
import { signInByLink } from './caller';

/** Spends the one-time token in the address's fragment, which never reaches a server's log. */
export function SignInByLink() {
  const token = location.hash.slice(1);
  const { error } = useQuery({
    queryKey: ['link', token],
    queryFn: () => signInByLink(token).then(() => true),
    refetchOnWindowFocus: false,
  });
  return error ? <AskTheDesk notice={<Failure error={error} />} /> : <Loading />;
}
