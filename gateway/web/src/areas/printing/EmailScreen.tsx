import type { outbox } from '@api';
import { useState } from 'react';
import { useRead } from '../../api/read';
import { send, sendOnce } from '../../api/send';
import { useLanguage, useText } from '../../text';
import { Button } from '../../ui/Button';
import { ChoiceField, optionsOf, TextField } from '../../ui/fields';
import { Form } from '../../ui/Form';
import { Card, Columns } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { Notice } from '../../ui/Notice';
import { NumberField } from '../../ui/NumberField';
import { announce } from '../../ui/toasts';
import { useDraft } from '../../ui/useDraft';
import '../messages/messages.css';
import { Troubles } from '../messages/Troubles';
import { SettingsPage } from '../settings/SettingsPage';
import { useMay } from '../staff/caller';
import { Progress } from './Progress';
import { useWords } from './words';

const usualPorts: Record<outbox.Security, number> = { starttls: 587, tls: 465, none: 25 };

const isThisMachine = (host: string) => /^(localhost|127(\.\d+){3})$/i.test(host.trim());

function RelayForm({ saved, hasPassword }: { saved: outbox.Relay | null; hasPassword: boolean }) {
  const t = useText();
  const words = useWords().email;
  const [draft, bind] = useDraft({
    host: saved?.host ?? '',
    port: (saved?.port ?? usualPorts.starttls) as number | null,
    security: saved?.security ?? 'starttls',
    username: saved?.username ?? '',
    sender: saved?.sender ?? '',
  });
  const [password, setPassword] = useState('');
  const isKept = hasPassword && draft.host === saved?.host && draft.username === saved.username;
  const isExposed = draft.security === 'none' && !isThisMachine(draft.host);

  function chooseSecurity(security: outbox.Security) {
    if (draft.port === usualPorts[draft.security]) bind('port').onChange(usualPorts[security]);
    bind('security').onChange(security);
  }

  async function save() {
    await send('PUT /api/v1/email', { ...draft, port: draft.port ?? usualPorts[draft.security] });
    // Not through the outbox, which would keep it in the tab's storage.
    if (password) await sendOnce('PUT /api/v1/email/password', { password });
    setPassword('');
    announce(words.saved);
  }

  const turnOff = () => send('DELETE /api/v1/email', {}).then(() => announce(words.turnedOff));

  return (
    <Form
      submit={t.common.save}
      onSubmit={isExposed ? null : save}
      aside={saved && <Button onPress={turnOff}>{words.turnOff}</Button>}
    >
      <div className="pair">
        <TextField
          label={words.host}
          required
          autoCapitalize="none"
          placeholder="smtp.example.com"
          {...bind('host')}
        />
        <NumberField label={words.port} required min={1} max={65535} {...bind('port')} />
      </div>
      <ChoiceField
        label={words.security}
        options={optionsOf(words.securities)}
        value={draft.security}
        onChange={chooseSecurity}
      />
      {isExposed && <Notice tone="warning">{words.exposed}</Notice>}
      <TextField label={words.username} autoCapitalize="none" {...bind('username')} />
      <TextField
        label={t.fields.password}
        type="password"
        autoComplete="new-password"
        required={draft.username !== '' && !isKept}
        placeholder={isKept ? words.kept : undefined}
        value={password}
        onChange={setPassword}
      />
      <TextField label={words.sender} type="email" required {...bind('sender')} />
    </Form>
  );
}

function TestForm({ sender }: { sender: string }) {
  const words = useWords().email;
  const { language } = useLanguage();
  const [address, setAddress] = useState(sender);
  const [sent, setSent] = useState<outbox.Delivery>();
  const test = () => send('POST /api/v1/email/test', { address, language }).then(setSent);
  return (
    <Form submit={words.send} onSubmit={test}>
      <TextField label={words.to} type="email" required value={address} onChange={setAddress} />
      {sent && <Progress id={sent.id} channel="email" />}
    </Form>
  );
}

function Email({ relay }: outbox.EmailSettings) {
  const words = useWords().email;
  const may = useMay();
  const readiness = useRead('GET /api/v1/email/readiness', {}).data;
  const url = readiness?.own_url;
  return (
    <Columns
      main={
        <fieldset className="message-settings" disabled={!may.own}>
          <Card title={words.server}>
            <RelayForm saved={relay} hasPassword={readiness?.has_password ?? false} />
          </Card>
        </fieldset>
      }
      side={
        <>
          {!relay && <Notice tone="info">{words.off}</Notice>}
          {relay && may.own && (
            <Card title={words.test}>
              <TestForm sender={relay.sender} />
            </Card>
          )}
          {url &&
            (isThisMachine(new URL(url).hostname) ? (
              <Notice tone="warning">{words.localLinks(url)}</Notice>
            ) : (
              <p className="muted">{words.links(url)}</p>
            ))}
        </>
      }
    />
  );
}

export function EmailScreen() {
  const words = useWords().email;
  return (
    <SettingsPage isForOwners>
      <p className="muted">{words.about}</p>
      <Troubles />
      <Loaded reading={useRead('GET /api/v1/email', {})}>{(saved) => <Email {...saved} />}</Loaded>
    </SettingsPage>
  );
}
