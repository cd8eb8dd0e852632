import type { formats } from '@api';
import { useText } from '../../../../text';
import { Button } from '../../../../ui/Button';
import { MoneyField } from '../../../../ui/MoneyField';
import { Notice } from '../../../../ui/Notice';
import { AmountField } from '../../../offers/fields/AmountField';
import { bindTo } from '../../fields/bindTo';
import { useRows } from '../../fields/useRows';
import type { EditorProps } from '../editor';
import { BracketFields } from './BracketFields';
import { bracketAfter } from './brackets';
import { Preview } from './Preview';

const mostBrackets = 50;

export function PrizesEditor({ tournament, ...prizes }: EditorProps<formats.Prizes>) {
  const words = useText().formats.prizes;
  const bind = bindTo(prizes);
  const { brackets, step } = prizes.value;
  const { rows, insert } = useRows(bind('brackets'));

  return (
    <div className="prizes-editor">
      <div className="stack">
        <div className="pair">
          <MoneyField
            label={words.step}
            initial={step > 1 ? step : null}
            onChange={(amount) => bind('step').onChange(Math.max(1, amount ?? 1))}
          />
          <AmountField label={words.guarantee} {...bind('guarantee')} />
        </div>
        {rows.length === 0 && <Notice tone="info">{words.standard}</Notice>}
        {rows.map((row) => (
          <BracketFields key={row.key} row={row} before={brackets[row.index - 1]} />
        ))}
        <Button
          icon="plus"
          disabled={rows.length >= mostBrackets}
          onPress={() => insert(rows.length, bracketAfter(brackets.at(-1)))}
        >
          {rows.length === 0 ? words.addFirst : words.addLarger}
        </Button>
      </div>
      <Preview prizes={prizes.value} tournament={tournament} />
    </div>
  );
}
