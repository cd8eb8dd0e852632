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
  autoFocus?: boolean;
}

export function MoneyField({ label, initial, onChange, usual = [], autoFocus }: Props) {
  const t = useText();
  const format = useFormat();
  const id = useId();
  const [text, setText] = useState(initial === null ? '' : format.typed(initial));
  const invalid = text.trim() !== '' && format.parse(text) === null;
  const hint = t.common.amountHint(format.typed(1250));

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
          // Where an amount is optional, a mistyped one must not be sent as none.
          ref={(input) => input?.setCustomValidity(invalid ? hint : '')}
          autoFocus={autoFocus}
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
          {hint}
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
