import { TextField } from './fields';

interface Props {
  label: string;
  /** Null while the field is empty. */
  value: number | null;
  onChange: (value: number | null) => void;
  min: number;
  max: number;
  /** Allows fractions. */
  step?: number;
  required?: boolean;
}

/** A number, whole unless told. Its form is not sent while the number is out of range. */
export function NumberField({ value, onChange, ...field }: Props) {
  return (
    <TextField
      {...field}
      type="number"
      inputMode={field.step ? 'decimal' : 'numeric'}
      value={value === null ? '' : String(value)}
      onChange={(text) => onChange(text === '' ? null : Number(text))}
    />
  );
}
