import { useState } from 'react';
import { parsePercent } from '../../../format/number';
import { useText } from '../../../text';
import { TextField } from '../../../ui/fields';

interface Props {
  label: string;
  /** Where the field starts. After that it keeps whatever was typed. */
  initial: number | null;
  /** Gets null while the text is not a percentage. */
  onChange: (rate: number | null) => void;
}

/** A rate has six places, and rounding to them drops what binary fractions add. */
const typed = (rate: number) => String(Math.round(rate * 1_000_000) / 10_000);

export function PercentField({ initial, onChange, ...field }: Props) {
  const hint = useText().settings.rake.percentHint;
  const [text, setText] = useState(initial === null ? '' : typed(initial));
  const invalid = text.trim() !== '' && parsePercent(text) === null;
  return (
    <>
      <TextField
        {...field}
        ref={(input) => input?.setCustomValidity(invalid ? hint : '')}
        inputMode="decimal"
        aria-invalid={invalid}
        value={text}
        onChange={(text) => {
          setText(text);
          onChange(parsePercent(text));
        }}
      />
      {invalid && <small className="loss">{hint}</small>}
    </>
  );
}
