import type { terms } from '@api';
import { useState } from 'react';
import { parsePercent } from '../../../format/number';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { DialogButton } from '../../../ui/DialogButton';
import { ChoiceField, TextField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { MoneyField } from '../../../ui/MoneyField';

interface Props<T> {
  isSet: boolean;
  /** Null takes it off. */
  onChange: (value: T | null) => unknown;
}

type DialogProps<T> = Props<T> & { onClose: () => void };

function RemoveButton<T>({ isSet, onChange, onClose }: DialogProps<T>) {
  const t = useText();
  async function remove() {
    onClose();
    await onChange(null);
  }
  return (
    isSet && (
      <Button look="danger" onPress={remove}>
        {t.common.remove}
      </Button>
    )
  );
}

function CouponDialog(props: DialogProps<string>) {
  const { paper, terms } = useText().till;
  const [code, setCode] = useState('');
  const apply = async () => {
    await props.onChange(code.trim());
  };
  return (
    <FormDialog
      title={paper.steps.coupon_discount}
      submit={terms.apply}
      onSubmit={code.trim() ? apply : null}
      aside={<RemoveButton {...props} />}
      onClose={props.onClose}
    >
      <TextField
        label={terms.code}
        autoCapitalize="characters"
        maxLength={40}
        value={code}
        onChange={setCode}
      />
    </FormDialog>
  );
}

function DiscountDialog(props: DialogProps<terms.Discount>) {
  const { till } = useText();
  const [by, setBy] = useState<keyof terms.Discount>('rate');
  const [percent, setPercent] = useState('');
  const [amount, setAmount] = useState<number | null>(null);
  const discount =
    by === 'rate' ? { rate: parsePercent(percent), amount: null } : { rate: null, amount };
  const apply = async () => {
    await props.onChange(discount);
  };
  const title = till.paper.steps.manual_discount;

  return (
    <FormDialog
      title={title}
      submit={till.terms.apply}
      onSubmit={discount[by] ? apply : null}
      aside={<RemoveButton {...props} />}
      onClose={props.onClose}
    >
      <ChoiceField
        label={title}
        hideLabel
        options={[
          ['rate', till.terms.percent],
          ['amount', till.amount],
        ]}
        value={by}
        onChange={setBy}
      />
      {by === 'rate' ? (
        <TextField
          label={till.terms.percent}
          inputMode="decimal"
          value={percent}
          onChange={setPercent}
        />
      ) : (
        <MoneyField label={till.amount} initial={amount} onChange={setAmount} />
      )}
    </FormDialog>
  );
}

export function CouponButton(props: Props<string>) {
  return (
    <DialogButton
      icon={props.isSet ? 'check' : undefined}
      dialog={(close) => <CouponDialog {...props} onClose={close} />}
    >
      {useText().till.paper.steps.coupon_discount}
    </DialogButton>
  );
}

export function DiscountButton(props: Props<terms.Discount>) {
  return (
    <DialogButton
      icon={props.isSet ? 'check' : undefined}
      dialog={(close) => <DiscountDialog {...props} onClose={close} />}
    >
      {useText().till.paper.steps.manual_discount}
    </DialogButton>
  );
}
