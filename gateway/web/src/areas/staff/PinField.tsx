import { TextField } from '../../ui/fields';

interface Props {
  label: string;
  value: string;
  onChange: (pin: string) => void;
  autoFocus?: boolean;
}

export const isPin = (text: string) => /^\d{4,12}$/.test(text);

export function PinField(field: Props) {
  return (
    <TextField
      {...field}
      type="password"
      inputMode="numeric"
      // Browsers ignore `off` on a password, and would offer to keep it on the operator's device.
      autoComplete="one-time-code"
      maxLength={12}
    />
  );
}
