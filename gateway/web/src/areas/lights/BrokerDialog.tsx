import type { lights } from '@api';
import { useId, useState } from 'react';
import { send, sendOnce } from '../../api/send';
import { useText } from '../../text';
import { CheckField, TextField } from '../../ui/fields';
import { FormDialog } from '../../ui/Form';
import { NumberField } from '../../ui/NumberField';
import { useDraft } from '../../ui/useDraft';
import { literal } from './literal';
import { useWords } from './words';

interface Props {
  settings: lights.Settings | null;
  hasPassword: boolean;
  onClose: () => void;
}

const usualPort = (tls: boolean) => (tls ? 8883 : 1883);

const blank: lights.Settings = {
  address: { host: '', port: usualPort(false), tls: false, certificate: '', user: '' },
  is_active: true,
  dark_when_paused: false,
  lit_past_zero: false,
};

/** What a password is kept for. */
const login = ['host', 'port', 'tls', 'user'] as const;

export function BrokerDialog({ settings, hasPassword, onClose }: Props) {
  const t = useText();
  const words = useWords();
  const certificate = useId();
  const { address, ...choices } = settings ?? blank;
  const [draft, bind] = useDraft({ ...address, ...choices, port: address.port as number | null });
  const [password, setPassword] = useState('');
  const isSameLogin = login.every((part) => draft[part] === address[part]);

  function setTls(tls: boolean) {
    if (draft.port === usualPort(!tls)) bind('port').onChange(usualPort(tls));
    bind('tls').onChange(tls);
  }

  async function save() {
    await send('PUT /api/v1/lights/broker', {
      ...draft,
      port: draft.port ?? usualPort(draft.tls),
      certificate: draft.tls ? draft.certificate.trim() : '',
    });
    if (password) await sendOnce('PUT /api/v1/lights/broker/password', { password });
  }

  return (
    <FormDialog title={words.broker} submit={t.common.save} onSubmit={save} onClose={onClose}>
      <div className="fields">
        <TextField label={words.host} required maxLength={253} {...literal} {...bind('host')} />
        <NumberField label={words.port} min={1} max={65535} {...bind('port')} />
      </div>
      <CheckField label={words.tls} value={draft.tls} onChange={setTls} />
      {draft.tls && (
        <div className="field">
          <label htmlFor={certificate}>{words.certificate}</label>
          <textarea
            id={certificate}
            rows={3}
            maxLength={8000}
            placeholder="-----BEGIN CERTIFICATE-----"
            {...literal}
            value={draft.certificate}
            onChange={(event) => bind('certificate').onChange(event.target.value)}
          />
        </div>
      )}
      <div className="fields">
        <TextField label={words.user} maxLength={200} {...literal} {...bind('user')} />
        <TextField
          label={t.fields.password}
          type="password"
          autoComplete="new-password"
          value={password}
          onChange={setPassword}
        />
      </div>
      {hasPassword && (
        <p className="muted">{isSameLogin ? words.passwordKept : words.passwordAgain}</p>
      )}
      <CheckField label={words.darkWhenPaused} {...bind('dark_when_paused')} />
      <CheckField label={words.litPastZero} {...bind('lit_past_zero')} />
      {settings && <CheckField label={words.isActive} {...bind('is_active')} />}
    </FormDialog>
  );
}
