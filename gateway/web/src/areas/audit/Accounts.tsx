import type { audit } from '@api';
import { Link } from 'wouter';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Table } from '../../ui/Table';
import { eventsOf, holderName, ledgerName, ledgerOf } from './ledgers';

/** Writes a leg's size. Chips count at their face value, and rewards as whole things. */
function useFigure() {
  const t = useText();
  const format = useFormat();
  const counted: Partial<Record<string, (n: number) => string>> = {
    POINTS: t.wallets.counts.points,
    STAMPS: t.wallets.counts.stamps,
    TOKENS: t.wallets.counts.tokens,
  };
  return (leg: audit.Leg) => {
    const size = Math.abs(leg.amount);
    if (leg.currency === 'CHIPS') return t.audit.inChips(format.money(size));
    return (counted[leg.currency] ?? format.money)(size);
  };
}

/** What one event posted to the account that is being looked at. */
export function Posted({ legs }: { legs: audit.Leg[] }) {
  const { debit, credit } = useText().audit;
  const figure = useFigure();
  return (
    <div className="item-figures">
      {legs.map((leg, index) => (
        <span key={index} className="amount">
          <small className="muted">{leg.amount < 0 ? credit : debit}</small> {figure(leg)}
        </span>
      ))}
    </div>
  );
}

/** Amounts by account, debits and credits in their own columns. Each account opens to its events. */
export function Accounts({ legs }: { legs: audit.Leg[] }) {
  const t = useText();
  const figure = useFigure();
  const account = (leg: audit.Leg) => (
    <>
      <Link className="opens" href={eventsOf(leg.account)}>
        {holderName(leg, t) || ledgerName(leg.account, t)}
      </Link>
      <p className="muted">{ledgerOf(leg.account)}</p>
    </>
  );

  return (
    <div className="accounts">
      <Table
        rows={legs}
        keyOf={(leg) => `${leg.account} ${leg.currency}`}
        columns={[
          { title: t.audit.account, names: true, cell: account },
          { title: t.audit.debit, cell: (leg) => leg.amount >= 0 && figure(leg) },
          { title: t.audit.credit, cell: (leg) => leg.amount < 0 && figure(leg) },
        ]}
      />
    </div>
  );
}
