// How each kind of setting is worded and changed.
import type { spread } from '@api';
import { useRead } from '../../../api/read';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText, type Text } from '../../../text';
import { ChoiceField, optionsOf, SelectField } from '../../../ui/fields';
import { MoneyField } from '../../../ui/MoneyField';
import { NumberField } from '../../../ui/NumberField';
import { Setting } from '../Setting';

type SettingName = keyof spread.ChangeSettings;

interface Props {
  of: spread.Settings;
}

type NameOf<T> = { [N in SettingName]: spread.Settings[N] extends T ? N : never }[SettingName];

function useNamed(name: SettingName) {
  return {
    caption: useText().settings.room.settings[name],
    set: (to: unknown) => send('PUT /api/v1/cash/settings', { [name]: to }),
  };
}

export function Flag({ of, name }: Props & { name: NameOf<boolean> }) {
  const { on, off } = useText().settings.room;
  return (
    <Setting
      {...useNamed(name)}
      value={of[name]}
      words={(is) => (is ? on : off)}
      change={{ to: !of[name] }}
    />
  );
}

interface CountProps extends Props {
  name: NameOf<number>;
  unit: keyof Text['settings']['room']['units'];
  min: number;
  max: number;
}

export function Count({ of, name, unit, min, max }: CountProps) {
  const { label, words } = useText().settings.room.units[unit];
  return (
    <Setting
      {...useNamed(name)}
      value={of[name]}
      words={words}
      change={{
        field: (value, set) => (
          <NumberField label={label} min={min} max={max} value={value} onChange={set} />
        ),
      }}
    />
  );
}

export function TableManagement({ of }: Props) {
  const { managements, settings } = useText().settings.room;
  const [title] = settings.table_management;
  return (
    <Setting
      {...useNamed('table_management')}
      value={of.table_management}
      words={(management) => managements[management]}
      change={{
        field: (value, set) => (
          <ChoiceField
            label={title}
            hideLabel
            options={optionsOf(managements)}
            value={value ?? undefined}
            onChange={set}
          />
        ),
      }}
    />
  );
}

export function DefaultRake({ of }: Props) {
  const { rake } = useText().settings;
  const structures = useRead('GET /api/v1/cash/rake-structures', {}).data?.rake_structures ?? [];
  const names = new Map([
    ['none', rake.types.none],
    ...structures.map(({ id, name }) => [id, name] as const),
  ]);
  return (
    <Setting
      {...useNamed('default_rake_id')}
      value={of.default_rake_id ?? 'none'}
      words={(id) => names.get(id) ?? '…'}
      change={{
        field: (value, set) => (
          <SelectField
            label={rake.structure}
            options={[...names]}
            value={value ?? ''}
            onChange={set}
          />
        ),
      }}
    />
  );
}

export function CashThreshold({ of }: Props) {
  const t = useText();
  const format = useFormat();
  return (
    <Setting
      {...useNamed('cash_threshold')}
      value={of.cash_threshold}
      words={format.brief}
      change={{
        field: (value, set) => (
          <MoneyField label={t.fields.amount} initial={value} onChange={set} />
        ),
      }}
    />
  );
}
