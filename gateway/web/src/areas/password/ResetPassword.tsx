import { useEffect, useState, type ReactNode } from 'react';
import { call } from '../../api/call';
import { isRefused } from '../../api/failures';
import { Frame } from '../../app/Frame';
import { useLanguage, useText } from '../../text';
import { TextField } from '../../ui/fields';
import { Form } from '../../ui/Form';
import { Notice } from '../../ui/Notice';
import { useWords } from '../printing/words';

/** `notice` says why a link is needed again. */
function AskForLink({ notice }: { notice?: ReactNode }) {
  const t = useText();
  const words = useWords().reset;
  const { language } = useLanguage();
  const [email, setEmail] = useState('');
  const [outcome, setOutcome] = useState<'asked' | 'noEmail'>();

  async function ask() {
    try {
      await call('POST /api/auth/reset', { email, language });
      setOutcome('asked');
    } catch (error) {
      if (!isRefused(error, 'email_not_set_up')) throw error;
      setOutcome('noEmail');
    }
  }

  if (outcome)
    return <Notice tone={outcome === 'asked' ? 'good' : 'warning'}>{words[outcome]}</Notice>;
  return (
    <Form submit={words.ask} onSubmit={ask}>
      {notice ?? <p>{words.about}</p>}
      <TextField
        label={t.fields.email}
        inputMode="email"
        autoCapitalize="none"
        autoComplete="username"
        required
        value={email}
        onChange={setEmail}
      />
    </Form>
  );
}

function ChoosePassword({ token }: { token: string }) {
  const t = useText();
  const words = useWords().reset;
  const [password, setPassword] = useState('');
  const [outcome, setOutcome] = useState<'changed' | 'spent'>();

  async function choose() {
    try {
      await call('POST /api/auth/reset/password', { token, password });
      setOutcome('changed');
    } catch (error) {
      if (!isRefused(error, 'invalid_credentials')) throw error;
      setOutcome('spent');
    }
    history.replaceState(null, '', location.pathname);
  }

  if (outcome === 'changed') return <Notice tone="good">{words.changed}</Notice>;
  if (outcome === 'spent')
    return <AskForLink notice={<Notice tone="refused">{words.spent}</Notice>} />;
  return (
    <Form submit={t.common.save} onSubmit={choose}>
      <TextField
        label={words.password}
        type="password"
        autoComplete="new-password"
        required
        minLength={8}
        value={password}
        onChange={setPassword}
      />
      <p className="muted">{words.passwordHint}</p>
    </Form>
  );
}

const tokenInAddress = () => location.hash.slice(1);

/** The token comes in the address's fragment, which never reaches a server's log. */
export function ResetPassword() {
  const words = useWords().reset;
  const [token, setToken] = useState(tokenInAddress);
  // The link may be opened in the tab that asked for it, which loads nothing afresh.
  useEffect(() => {
    const follow = () => setToken(tokenInAddress());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  return (
    <Frame>
      <div className="card stack narrow">
        <h1>{words.title}</h1>
        <div aria-live="polite">
          {token ? <ChoosePassword key={token} token={token} /> : <AskForLink />}
        </div>
        <a className="button" href="/">
          {words.signIn}
        </a>
      </div>
    </Frame>
  );
}
