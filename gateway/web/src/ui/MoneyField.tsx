import { useId, useState } from 'react';
import { useFormat } from '../format';
import { useText } from '../text';
import { Button } from './Button';

interface Props {
  label: string;
  /** Where the field starts. After that it keeps whatever was typed. */
  initial: number | null;
  /** Gets null while the text is not an amount. */
  onChange: (amount: number | null) => void;
  /** Amounts to offer at one tap. */
  usual?: number[];
}

export function MoneyField({ label, initial, onChange, usual = [] }: Props) {
  const t = useText();
  const format = useFormat();
  const id = useId();
  const [text, setText] = useState(initial === null ? '' : format.typed(initial));
  const invalid = text.trim() !== '' && format.parse(text) === null;

  function type(typed: string) {
    setText(typed);
    onChange(format.parse(typed));
  }

  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="money-input">
        <span aria-hidden>{format.symbol}</span>
        <input
          id={id}
          inputMode="decimal"
          autoComplete="off"
          value={text}
          aria-invalid={invalid}
          aria-describedby={invalid ? `${id}-hint` : undefined}
          onFocus={(event) => event.target.select()}
          onChange={(event) => type(event.target.value)}
        />
      </div>
      {invalid && (
        <small id={`${id}-hint`} className="loss">
          {t.common.amountHint(format.typed(1250))}
        </small>
      )}
      {usual.length > 0 && (
        <div className="row">
          {usual.map((amount) => (
            <Button key={amount} onPress={() => type(format.typed(amount))}>
              {format.brief(amount)}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
