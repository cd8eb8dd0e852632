import { useId, type ComponentProps } from 'react';

interface FieldProps<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

export type Options<T> = readonly (readonly [value: T, label: string])[];

type InputProps = Omit<ComponentProps<'input'>, 'value' | 'onChange'>;

export function TextField({ label, onChange, ...input }: FieldProps<string> & InputProps) {
  return (
    <label className="field">
      <span>{label}</span>
      <input autoComplete="off" {...input} onChange={(event) => onChange(event.target.value)} />
    </label>
  );
}

export function SelectField<T extends string>(props: FieldProps<T> & { options: Options<T> }) {
  const { label, value, onChange, options } = props;
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.target.value as T)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function CheckField({ label, value, onChange }: FieldProps<boolean>) {
  return (
    <label className="check">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  );
}

interface ChoiceProps<T> extends Omit<FieldProps<T>, 'value'> {
  value: T | undefined;
  options: Options<T>;
  hideLabel?: boolean;
}

/** A few options, all in sight and one tap away. */
export function ChoiceField<T extends string>(props: ChoiceProps<T>) {
  const { label, value, onChange, options, hideLabel } = props;
  const name = useId();
  return (
    <fieldset className="choices">
      <legend className={hideLabel ? 'unseen' : undefined}>{label}</legend>
      <div>
        {options.map(([option, text]) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** The options of an enum, from the table that words its values. */
export function optionsOf<T extends string>(words: Record<T, string>): Options<T> {
  return Object.entries(words) as [T, string][];
}
