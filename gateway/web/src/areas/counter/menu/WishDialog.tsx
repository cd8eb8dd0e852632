import type { offers } from '@api';
import type { ReactNode } from 'react';
import { useFormat } from '../../../format';
import { Dialog } from '../../../ui/Dialog';
import { TextField } from '../../../ui/fields';
import { Form } from '../../../ui/Form';
import { useDraft } from '../../../ui/useDraft';
import { Stepper } from '../../till/Stepper';
import { useCounterWords } from '../words';
import { extrasOf, isAnswered, offered, plain, type Wish } from './basket';
import { GroupField } from './GroupField';

interface Props {
  /** With a price, the button says what it comes to. */
  dish: { name: string; groups: offers.ModifierGroup[]; price?: number };
  initial?: Wish;
  /** Without it, neither a quantity nor a note is asked for. */
  quantities?: { min: number; max: number };
  submit: string;
  onSubmit: (wish: Wish) => unknown;
  onClose: () => void;
  children?: ReactNode;
}

/** Asks how an item is wanted: its modifiers, how many, and a note for the kitchen. */
export function WishDialog(props: Props) {
  const { dish, initial = plain, quantities, submit, onSubmit, onClose, children } = props;
  const words = useCounterWords().menu;
  const { money } = useFormat();
  const [{ quantity, note, ...draft }, bind] = useDraft(initial);
  const { name, groups, price } = dish;
  const choices = offered(groups, draft.choices);
  const cost = price !== undefined && money(quantity * (price + extrasOf(groups, choices)));

  async function finish() {
    await onSubmit({ quantity, choices, note: note.trim() });
    onClose();
  }

  return (
    <Dialog title={name} onClose={onClose} forTapping>
      <Form
        submit={cost ? `${submit} · ${cost}` : submit}
        onSubmit={isAnswered(groups, choices) ? finish : null}
        aside={quantities && <Stepper name={name} {...quantities} {...bind('quantity')} />}
      >
        {children}
        {groups.map((group) => (
          <GroupField key={group.name} group={group} {...bind('choices')} />
        ))}
        {quantities && <TextField label={words.note} maxLength={100} {...bind('note')} />}
      </Form>
    </Dialog>
  );
}
