// How each kind of billing term is worded and changed.
import type { terms } from '@api';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useLanguage, useText } from '../../../text';
import { ChoiceField, optionsOf, TextField } from '../../../ui/fields';
import { MoneyField } from '../../../ui/MoneyField';
import { NumberField } from '../../../ui/NumberField';
import { Setting } from '../../settings/Setting';
import { PercentField } from '../fields/PercentField';

type Name = keyof terms.ChangeSettings;

interface Props<T> {
  of: terms.Settings;
  name: { [N in Name]: terms.Settings[N] extends T ? N : never }[Name];
}

function useTerm<N extends Name>(of: terms.Settings, name: N) {
  return {
    caption: useText().offers.billing.terms[name],
    value: of[name],
    set: (to: unknown) => send('PUT /api/v1/settings', { [name]: to }),
  };
}

export function Flag({ of, name }: Props<boolean>) {
  const { on, off } = useText().settings.room;
  return (
    <Setting {...useTerm(of, name)} words={(is) => (is ? on : off)} change={{ to: !of[name] }} />
  );
}

export function Rate({ of, name }: Props<number>) {
  const label = useText().offers.percent;
  return (
    <Setting<number>
      {...useTerm(of, name)}
      words={useFormat().percent}
      change={{
        field: (value, set) => <PercentField label={label} initial={value} onChange={set} />,
      }}
    />
  );
}

export function Amount({ of, name }: Props<number>) {
  const label = useText().fields.amount;
  return (
    <Setting<number>
      {...useTerm(of, name)}
      words={useFormat().money}
      change={{
        field: (value, set) => <MoneyField label={label} initial={value} onChange={set} />,
      }}
    />
  );
}

export function Count({
  of,
  name,
  ...range
}: Props<number> & { min: number; max: number; step?: number }) {
  const { locale } = useLanguage();
  const term = useTerm(of, name);
  const [label] = term.caption;
  return (
    <Setting<number>
      {...term}
      words={(n) => n.toLocaleString(locale, { maximumFractionDigits: 6 })}
      change={{
        field: (value, set) => (
          <NumberField label={label} {...range} value={value} onChange={set} />
        ),
      }}
    />
  );
}

export function Wording({
  of,
  name,
  ...input
}: Props<string> & { maxLength?: number; type?: 'time'; required?: boolean }) {
  const { notSet } = useText().offers.billing;
  const term = useTerm(of, name);
  const [label] = term.caption;
  return (
    <Setting<string>
      {...term}
      words={(text) => text || notSet}
      change={{
        field: (value, set) => (
          <TextField label={label} {...input} value={value ?? ''} onChange={set} />
        ),
      }}
    />
  );
}

export function Choice({ of, name, names }: Props<string> & { names: Record<string, string> }) {
  const term = useTerm(of, name);
  const [label] = term.caption;
  return (
    <Setting<string>
      {...term}
      words={(choice) => names[choice] ?? choice}
      change={{
        field: (value, set) => (
          <ChoiceField
            label={label}
            hideLabel
            options={optionsOf(names)}
            value={value ?? undefined}
            onChange={set}
          />
        ),
      }}
    />
  );
}
