import type { outbox } from '@api';
import { useState } from 'react';
import { useRead } from '../../api/read';
import { send } from '../../api/send';
import { languages, useText } from '../../text';
import { CheckField, ChoiceField, TextField, type Options } from '../../ui/fields';
import { Form } from '../../ui/Form';
import { Card } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { Notice } from '../../ui/Notice';
import { announce } from '../../ui/toasts';
import { SettingsPage } from '../settings/SettingsPage';
import { useMay } from '../staff/caller';
import './messages.css';

const spoken: Options<outbox.Language> = (['en', 'pt', 'es'] as const).map((language) => [
  language,
  languages[language].name,
]);

/** Zero for none, and null for what is no code. */
function callingCodeOf(typed: string): number | null {
  const match = /^(?:(?:\+|00)?([1-9]\d{0,2}))?$/.exec(typed.trim());
  return match && Number(match[1] ?? 0);
}

function SettingsForm({ saved }: { saved: outbox.Settings }) {
  const { messages: t, common } = useText();
  const providers = useRead('GET /api/v1/messages/providers', {}).data;
  const [sms, setSms] = useState(saved.sms);
  const [language, setLanguage] = useState(saved.language);
  const [code, setCode] = useState(saved.calling_code ? `+${saved.calling_code}` : '');
  const calling_code = callingCodeOf(code);

  async function save() {
    await send('PUT /api/v1/messages/settings', { sms, language, calling_code });
    announce(t.saved);
  }

  return (
    <Form submit={common.save} onSubmit={calling_code === null ? null : save}>
      <ChoiceField label={t.language} options={spoken} value={language} onChange={setLanguage} />
      <CheckField label={t.sms} value={sms} onChange={setSms} />
      {sms && providers?.sms === false && <Notice tone="warning">{t.noAccount}</Notice>}
      <TextField
        label={t.callingCode}
        type="tel"
        aria-invalid={calling_code === null}
        value={code}
        onChange={setCode}
      />
      <p className="muted">{t.callingCodeHint}</p>
    </Form>
  );
}

export function MessagesScreen() {
  const t = useText().messages;
  const reading = useRead('GET /api/v1/messages/settings', {});
  const may = useMay();
  return (
    <SettingsPage>
      <fieldset className="message-settings" disabled={!may.manage}>
        <Card title={t.title}>
          <Loaded reading={reading}>{(saved) => <SettingsForm saved={saved} />}</Loaded>
        </Card>
      </fieldset>
    </SettingsPage>
  );
}
