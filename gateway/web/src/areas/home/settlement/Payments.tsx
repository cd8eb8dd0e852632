import type { home } from '@api';
import { useState } from 'react';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { DialogButton } from '../../../ui/DialogButton';
import { SelectField, type Options } from '../../../ui/fields';
import { Money } from '../../../ui/figures';
import { FormDialog } from '../../../ui/Form';
import { Card } from '../../../ui/layout';
import { MoneyField } from '../../../ui/MoneyField';
import { Empty } from '../../../ui/Notice';
import { namesOf, optionsOfPlayers, table } from '../parties';
import { FromTo } from './Plan';
import { usePayments } from './usePayments';

function PaymentDialog(props: { settlement: home.Settlement; onClose: () => void }) {
  const t = useText();
  const { players } = props.settlement;
  const { recordPayment } = usePayments(props.settlement);
  const [from, setFrom] = useState(players[0]?.id ?? table);
  const [to, setTo] = useState(table);
  const [amount, setAmount] = useState<number | null>(null);
  const parties: Options<string> = [...optionsOfPlayers(players), [table, t.settlement.table]];

  return (
    <FormDialog
      title={t.settlement.recordPayment}
      submit={t.common.save}
      onSubmit={amount ? () => recordPayment({ from, to, amount }) : null}
      onClose={props.onClose}
    >
      <div className="fields">
        <SelectField label={t.settlement.payer} value={from} options={parties} onChange={setFrom} />
        <SelectField label={t.settlement.payee} value={to} options={parties} onChange={setTo} />
      </div>
      <MoneyField label={t.fields.amount} initial={null} onChange={setAmount} />
    </FormDialog>
  );
}

/** Money that has changed hands. */
export function Payments(props: { settlement: home.Settlement; editable: boolean }) {
  const { settlement, editable } = props;
  const t = useText();
  const format = useFormat();
  const { voidPayment } = usePayments(settlement);
  const nameOf = namesOf(settlement.players, t);

  return (
    <Card title={t.settlement.payments}>
      {settlement.payments.length === 0 ? (
        <Empty>{t.settlement.noPayments}</Empty>
      ) : (
        <ul className="list">
          {settlement.payments.map((payment) => (
            <li key={payment.id} className="item">
              <div>
                <FromTo from={nameOf(payment.from)} to={nameOf(payment.to)} />
                <p className="muted">{format.moment(payment.at)}</p>
              </div>
              <Money amount={payment.amount} />
              {editable && (
                <Button
                  look="quiet"
                  icon="undo"
                  label={t.common.void}
                  onPress={() => voidPayment(payment)}
                />
              )}
            </li>
          ))}
        </ul>
      )}
      {editable && (
        <DialogButton
          icon="plus"
          dialog={(close) => <PaymentDialog settlement={settlement} onClose={close} />}
        >
          {t.settlement.recordPayment}
        </DialogButton>
      )}
    </Card>
  );
}
