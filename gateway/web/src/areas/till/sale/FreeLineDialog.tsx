import { useState } from 'react';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { TextField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { MoneyField } from '../../../ui/MoneyField';
import { PercentField } from '../../offers/fields/PercentField';
import type { Ware } from './Catalogue';

interface Props {
  onAdd: (ware: Ware) => unknown;
  onClose: () => void;
}

export function FreeLineDialog({ onAdd, onClose }: Props) {
  const { sale } = useText().till;
  const { money } = useFormat();
  const [typed, setTyped] = useState('');
  const [price, setPrice] = useState<number | null>(null);
  const [tax_rate, setTaxRate] = useState<number | null>(null);
  const name = typed.trim();

  async function add(unit_price: number) {
    await onAdd({
      name,
      price: money(unit_price),
      line: { description: name, unit_price, tax_rate },
    });
  }

  return (
    <FormDialog
      title={sale.freeLine}
      submit={sale.add}
      onSubmit={name && price !== null ? () => add(price) : null}
      onClose={onClose}
    >
      <TextField label={sale.description} maxLength={100} value={typed} onChange={setTyped} />
      <MoneyField label={sale.price} initial={null} onChange={setPrice} />
      <PercentField label={sale.taxRate} initial={null} onChange={setTaxRate} />
    </FormDialog>
  );
}
