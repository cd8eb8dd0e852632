import type { counter } from '@api';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { DialogButton } from '../../../ui/DialogButton';
import { Badge } from '../../../ui/figures';
import { facts } from '../../offers/words';
import { Stepper } from '../../till/Stepper';
import { useCounterWords } from '../words';
import { keyOf, priced, tidied, type Entry, type Priced, type Wish } from './basket';
import { listChoices } from './describe';
import { WishDialog } from './WishDialog';

interface LineProps {
  line: Priced;
  most: number;
  onChange: (wish: Partial<Wish>) => void;
}

function Line({ line: { entry, dish, amount, fault }, most, onChange }: LineProps) {
  const t = useText();
  const words = useCounterWords().menu;
  const { money } = useFormat();
  const { name, quantity, choices, note } = entry;

  return (
    <li className="item">
      <div>
        <strong>{name}</strong> {fault && <Badge tone="warning">{words.faults[fault]}</Badge>}
        <p className="muted">{facts(!fault && money(amount), listChoices(choices), note)}</p>
      </div>
      {dish && !dish.sold_out ? (
        <>
          <DialogButton
            look="quiet"
            icon="edit"
            label={words.change(name)}
            dialog={(close) => (
              <WishDialog
                dish={dish}
                initial={entry}
                quantities={{ min: 1, max: most }}
                submit={t.common.save}
                onSubmit={onChange}
                onClose={close}
              />
            )}
          />
          <Stepper
            name={name}
            value={quantity}
            max={most}
            onChange={(changed) => onChange({ quantity: changed })}
          />
        </>
      ) : (
        <Button label={t.till.invoice.remove(name)} onPress={() => onChange({ quantity: 0 })}>
          {t.common.remove}
        </Button>
      )}
    </li>
  );
}

interface Props {
  entries: Entry[];
  dishes: counter.Dish[];
  /** Of one line. */
  most: number;
  onChange: (entries: Entry[]) => void;
}

export function BasketLines({ entries, dishes, most, onChange }: Props) {
  function change(entry: Entry, wish: Partial<Wish>) {
    const changed = entries.map((held) => (held === entry ? { ...held, ...wish } : held));
    onChange(tidied(changed, most));
  }

  return (
    <ul className="list">
      {entries.map((entry) => (
        <Line
          key={keyOf(entry)}
          line={priced(entry, dishes)}
          most={most}
          onChange={(wish) => change(entry, wish)}
        />
      ))}
    </ul>
  );
}
