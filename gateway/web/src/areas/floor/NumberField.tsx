import { TextField } from '../../ui/fields';

interface Props {
  label: string;
  /** Null while the field is empty. */
  value: number | null;
  min: number;
  max: number;
  onChange: (value: number | null) => void;
}

/** A whole number. The browser holds the form back while it is out of range. */
export function NumberField({ value, onChange, ...field }: Props) {
  return (
    <TextField
      {...field}
      type="number"
      inputMode="numeric"
      value={value === null ? '' : String(value)}
      onChange={(text) => onChange(text === '' ? null : Number(text))}
    />
  );
}
