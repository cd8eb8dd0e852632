import { useState, type ReactNode } from 'react';
import { useText } from '../../text';
import { TextField } from '../../ui/fields';
import { Form } from '../../ui/Form';
import { signIn } from './caller';

export function SignIn({ children }: { children?: ReactNode }) {
  const t = useText();
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');

  return (
    <div className="card stack narrow">
      <h1>{t.staff.signIn}</h1>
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
      <p>
        <a href="/reset">{t.staff.forgotPassword}</a>
      </p>
      <p className="muted">{t.staff.noAccount}</p>
      {children}
    </div>
  );
}
