import type { home } from '@api';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { CopyButton } from '../../../ui/CopyButton';
import { Money } from '../../../ui/figures';
import { Icon } from '../../../ui/Icon';
import { Card } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import { namesOf } from '../parties';
import { planText } from './planText';
import { usePayments } from './usePayments';

export function FromTo({ from, to }: { from: string; to: string }) {
  return (
    <span className="from-to">
      <strong>{from}</strong>
      <Icon name="arrow" />
      <span className="unseen"> {useText().settlement.pays} </span>
      <strong>{to}</strong>
    </span>
  );
}

interface Props {
  game: home.GameView;
  settlement: home.Settlement;
  editable: boolean;
}

/** Who pays whom. */
export function Plan({ game, settlement, editable }: Props) {
  const t = useText();
  const format = useFormat();
  const { recordPayment } = usePayments(settlement);
  const { transfers, complete, method } = settlement;
  const nameOf = namesOf(settlement.players, t);

  return (
    <Card title={t.settlement.plan}>
      {!complete && <Notice tone="info">{t.settlement.provisional}</Notice>}
      {complete && transfers.length === 0 && <Notice tone="good">{t.settlement.square}</Notice>}
      {transfers.length > 0 && (
        <>
          <ul className="list">
            {transfers.map((transfer) => (
              <li key={`${transfer.from} ${transfer.to}`} className="item">
                <FromTo from={nameOf(transfer.from)} to={nameOf(transfer.to)} />
                <Money amount={transfer.amount} />
                {editable && (
                  <Button onPress={() => recordPayment(transfer)}>{t.settlement.markPaid}</Button>
                )}
              </li>
            ))}
          </ul>
          <div className="spread wraps">
            <p className="muted">{t.settlement.methods[method]}</p>
            <CopyButton text={planText(game, settlement, t, format)}>
              {t.settlement.copy}
            </CopyButton>
          </div>
        </>
      )}
    </Card>
  );
}
