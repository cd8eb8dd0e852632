import { CheckField, type Options } from '../../../ui/fields';

interface Props<T> {
  label: string;
  options: Options<T>;
  value: T[];
  onChange: (value: T[]) => void;
}

/** Any number of the options, kept in their order. */
export function Ticks<T extends string>({ label, options, value, onChange }: Props<T>) {
  const tick = (changed: T, on: boolean) =>
    onChange(
      options
        .map(([option]) => option)
        .filter((one) => (one === changed ? on : value.includes(one))),
    );
  return (
    <fieldset className="hall-ticks">
      <legend className="muted">{label}</legend>
      {options.map(([option, words]) => (
        <CheckField
          key={option}
          label={words}
          value={value.includes(option)}
          onChange={(on) => tick(option, on)}
        />
      ))}
    </fieldset>
  );
}
