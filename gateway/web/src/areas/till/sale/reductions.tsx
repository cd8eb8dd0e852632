import type { terms } from '@api';
import { useState } from 'react';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { DialogButton } from '../../../ui/DialogButton';
import { TextField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { DiscountField } from '../../offers/fields/DiscountField';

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

function DiscountDialog(props: DialogProps<terms.Discount> & { title: string }) {
  const { till } = useText();
  const [discount, setDiscount] = useState<terms.Discount | null>(null);
  const apply = async () => {
    await props.onChange(discount);
  };

  return (
    <FormDialog
      title={props.title}
      submit={till.terms.apply}
      onSubmit={(discount?.rate ?? discount?.amount) ? apply : null}
      aside={<RemoveButton {...props} />}
      onClose={props.onClose}
    >
      <DiscountField
        label={till.paper.steps.manual_discount}
        value={discount}
        onChange={setDiscount}
      />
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
  const title = useText().till.paper.steps.manual_discount;
  return (
    <DialogButton
      icon={props.isSet ? 'check' : undefined}
      dialog={(close) => <DiscountDialog {...props} title={title} onClose={close} />}
    >
      {title}
    </DialogButton>
  );
}

export function LineDiscountButton({ name, ...props }: Props<terms.Discount> & { name: string }) {
  const title = useText().till.terms.discountOn(name);
  return (
    <DialogButton
      look="quiet"
      label={title}
      dialog={(close) => <DiscountDialog {...props} title={title} onClose={close} />}
    >
      %
    </DialogButton>
  );
}

/** What the server takes for no discount. */
export const noDiscount: terms.Discount = { rate: null, amount: null };
