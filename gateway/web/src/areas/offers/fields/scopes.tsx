// Fields that narrow a discount. One with nothing to choose from is left out.
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { SelectField, type Options } from '../../../ui/fields';

interface Props<T> {
  label: string;
  options: Options<string>;
  value: T;
  onChange: (value: T) => void;
}

export function OneOf({ label, options, value, onChange }: Props<string | null>) {
  const { offers } = useText();
  const isElsewhere = value !== null && !options.some(([option]) => option === value);
  const all = isElsewhere ? [...options, [value, offers.elsewhere] as const] : options;
  if (all.length === 0) return null;
  return (
    <SelectField
      label={label}
      options={[['', offers.any], ...all]}
      value={value ?? ''}
      onChange={(chosen) => onChange(chosen || null)}
    />
  );
}

export function Chosen({
  chosen,
  onRemove,
}: {
  chosen: Options<string>;
  onRemove: (id: string) => void;
}) {
  const { remove } = useText().common;
  if (chosen.length === 0) return null;
  return (
    <div className="row">
      {chosen.map(([id, name]) => (
        <Button key={id} icon="close" label={`${remove}: ${name}`} onPress={() => onRemove(id)}>
          {name}
        </Button>
      ))}
    </div>
  );
}

export function SomeOf({ label, options, value, onChange }: Props<string[]>) {
  const { offers } = useText();
  if (options.length === 0) return null;
  return (
    <>
      <SelectField
        label={label}
        options={[
          ['', value.length > 0 ? offers.addAnother : offers.any],
          ...options.filter(([id]) => !value.includes(id)),
        ]}
        value=""
        onChange={(id) => onChange([...value, id])}
      />
      <Chosen
        chosen={options.filter(([id]) => value.includes(id))}
        onRemove={(removed) => onChange(value.filter((id) => id !== removed))}
      />
    </>
  );
}
