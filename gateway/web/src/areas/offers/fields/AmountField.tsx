import { MoneyField } from '../../../ui/MoneyField';

interface Props {
  label: string;
  value: number | null;
  onChange: (amount: number | null) => void;
}

/** A `MoneyField` that a draft can be bound to. */
export function AmountField({ value, ...field }: Props) {
  return <MoneyField initial={value} {...field} />;
}
