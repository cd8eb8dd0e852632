import type { setup } from '@api';
import { useState, type ReactNode } from 'react';
import type { RequestOf } from '../../api/routes';
import { useLanguage, useText } from '../../text';
import { SelectField, TextField } from '../../ui/fields';
import { Form } from '../../ui/Form';
import { Notice } from '../../ui/Notice';
import { useDraft } from '../../ui/useDraft';
import { VenueFields } from '../organisation/venueDialogs';
import { KindFields } from './KindFields';
import { isChosen } from './kinds';
import { useWords } from './words';

export interface StepProps {
  plan: setup.Plan;
  /** Saves, and goes on to the next step. */
  answer: (answers: Omit<RequestOf<'POST /api/auth/setup'>, 'token'>) => Promise<void>;
  finish: () => Promise<void>;
  /** The button to the step before. */
  back: ReactNode;
}

const shortestPassword = 8;

export function OrganisationStep({ plan, answer }: StepProps) {
  const { locale, text: t } = useLanguage();
  const words = useWords().wizard;
  const [organisation, bind] = useDraft(plan.organisation ?? { name: '', currency: '' });
  const names = new Intl.DisplayNames(locale, { type: 'currency' });
  const currencies = Intl.supportedValuesOf('currency').map(
    (code) => [code, `${code} · ${names.of(code) ?? ''}`] as const,
  );
  const isWhole = organisation.name.trim() && organisation.currency;
  return (
    <Form submit={words.next} onSubmit={isWhole ? () => answer({ organisation }) : null}>
      <p className="muted">{words.intro}</p>
      <TextField label={t.fields.name} required maxLength={100} autoFocus {...bind('name')} />
      <SelectField
        label={words.currency}
        options={[['', ''], ...currencies]}
        {...bind('currency')}
      />
      <p className="muted">{words.currencyHint}</p>
    </Form>
  );
}

export function OwnerStep({ plan, answer, back }: StepProps) {
  const t = useText();
  const words = useWords().wizard;
  const [{ email, password, again }, bind] = useDraft({
    email: plan.owner_email ?? '',
    password: '',
    again: '',
  });
  const keepsPassword = plan.owner_email && !password;
  const isSound = password === again && (keepsPassword || password.length >= shortestPassword);
  const save = () => answer({ owner: { email, password: password || undefined } });
  const secret = { type: 'password', autoComplete: 'new-password', maxLength: 1024 };
  return (
    <Form submit={words.next} aside={back} onSubmit={isSound ? save : null}>
      <p className="muted">{words.ownerHint}</p>
      <TextField
        label={t.fields.email}
        inputMode="email"
        autoCapitalize="none"
        autoComplete="username"
        required
        maxLength={254}
        autoFocus
        {...bind('email')}
      />
      <TextField label={t.fields.password} {...secret} {...bind('password')} />
      <TextField label={words.passwordAgain} {...secret} {...bind('again')} />
      <p className="muted">
        {words.passwordHint(shortestPassword)} {plan.owner_email && words.passwordKept}
      </p>
      {!password.startsWith(again) && <Notice tone="warning">{words.passwordsDiffer}</Notice>}
    </Form>
  );
}

export function KindsStep({ plan, answer, back }: StepProps) {
  const words = useWords().wizard;
  const [kinds, setKinds] = useState(
    plan.kinds ?? { home_game: false, poker_room: false, cue_hall: false },
  );
  return (
    <Form
      submit={words.next}
      aside={back}
      onSubmit={isChosen(kinds) ? () => answer({ kinds }) : null}
    >
      <p className="muted">{words.kindsHint}</p>
      <KindFields value={kinds} onChange={setKinds} />
    </Form>
  );
}

export function VenueStep({ plan, answer, back }: StepProps) {
  const words = useWords().wizard;
  const [venue, bind] = useDraft(
    plan.venue ?? {
      name: plan.organisation?.name ?? '',
      code: 'HQ',
      zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      day_starts_at: '06:00',
    },
  );
  return (
    <Form submit={words.next} aside={back} onSubmit={() => answer({ venue })}>
      <VenueFields bind={bind} isNew />
    </Form>
  );
}
