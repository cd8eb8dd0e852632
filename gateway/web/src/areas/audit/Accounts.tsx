import type { audit } from '@api';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Table } from '../../ui/Table';

/** Amounts by account, debits and credits in their own columns. */
export function Accounts({ legs }: { legs: audit.Leg[] }) {
  const t = useText();
  const format = useFormat();
  const counted: Partial<Record<string, (n: number) => string>> = {
    POINTS: t.wallets.counts.points,
    STAMPS: t.wallets.counts.stamps,
    TOKENS: t.wallets.counts.tokens,
  };

  const account = ({ label, account }: audit.Leg) => (
    <>
      {label}
      <p className="muted">{account}</p>
    </>
  );
  // Chips are counted at their face value. Points, stamps and tokens count whole things.
  const figure = (leg: audit.Leg) => {
    const size = Math.abs(leg.amount);
    if (leg.currency === 'CHIPS') return t.audit.inChips(format.money(size));
    return (counted[leg.currency] ?? format.money)(size);
  };

  return (
    <Table
      rows={legs}
      keyOf={(leg) => `${leg.account} ${leg.currency}`}
      columns={[
        { title: t.audit.account, names: true, cell: account },
        { title: t.audit.debit, cell: (leg) => leg.amount >= 0 && figure(leg) },
        { title: t.audit.credit, cell: (leg) => leg.amount < 0 && figure(leg) },
      ]}
    />
  );
}
