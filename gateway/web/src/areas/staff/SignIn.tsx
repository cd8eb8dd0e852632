import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useText } from '../../text';
import { TextField } from '../../ui/fields';
import { Form } from '../../ui/Form';
import { Loading } from '../../ui/Loaded';
import { Failure } from '../../ui/Notice';
import { signIn, signInByLink } from './caller';

export function SignIn({ notice }: { notice?: ReactNode }) {
  const t = useText();
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');

  return (
    <div className="card stack narrow">
      <h1>{t.staff.signIn}</h1>
      {notice}
      <Form submit={t.staff.signIn} onSubmit={() => signIn({ email, password })}>
        <TextField
          label={t.fields.email}
          inputMode="email"
          autoCapitalize="none"
          autoComplete="username"
          required
          value={email}
          onChange={setEmail}
        />
        <TextField
          label={t.fields.password}
          type="password"
          autoComplete="current-password"
          required
          value={password}
          onChange={setPassword}
        />
      </Form>
      <p className="muted">{t.staff.noAccount}</p>
    </div>
  );
}

/** Spends the one-time token in the address's fragment, which never reaches a server's log. */
export function SignInByLink() {
  const token = location.hash.slice(1);
  const { error } = useQuery({
    queryKey: ['link', token],
    queryFn: () => signInByLink(token).then(() => true),
    refetchOnWindowFocus: false,
  });
  return error ? <SignIn notice={<Failure error={error} />} /> : <Loading />;
}
