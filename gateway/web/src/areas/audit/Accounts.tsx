import type { audit } from '@api';
import { Link } from 'wouter';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Table } from '../../ui/Table';
import { eventsOf, holderName, ledgerName, ledgerOf, type Account } from './ledgers';

/** Writes a leg's size. Chips count at their face value, and rewards as whole things. */
function useFigure() {
  const t = useText();
  const format = useFormat();
  const counted: Partial<Record<string, (n: number) => string>> = {
    POINTS: t.wallets.counts.points,
    STAMPS: t.wallets.counts.stamps,
    TOKENS: t.wallets.counts.tokens,
  };
  return (leg: Pick<audit.Leg, 'amount' | 'currency'>) => {
    const size = Math.abs(leg.amount);
    if (leg.currency === 'CHIPS') return t.audit.inChips(format.money(size));
    return (counted[leg.currency] ?? format.inCurrency(leg.currency).money)(size);
  };
}

/** Writes an amount with its side, which nothing has. */
export function useSided() {
  const { debit, credit } = useText().audit;
  const figure = useFigure();
  return (amount: number, currency: string) => (
    <>
      {amount !== 0 && <small className="muted">{amount < 0 ? credit : debit}</small>}{' '}
      {figure({ amount, currency })}
    </>
  );
}

/** What was posted to the account that is being looked at. */
export function Posted({ legs }: { legs: audit.Leg[] }) {
  const sided = useSided();
  return (
    <div className="item-figures">
      {legs.map(({ amount, currency }, index) => (
        <span key={index} className="amount">
          {sided(amount, currency)}
        </span>
      ))}
    </div>
  );
}

export function AccountName({ of, href }: { of: Account; href: string }) {
  const t = useText();
  const [holder, ledger] = [holderName(of, t), ledgerName(of.account, t)];
  return (
    <>
      <Link className="opens" href={href}>
        {holder || ledger}
      </Link>
      <p className="muted">
        {[...new Set([holder && ledger, ledgerOf(of.account)])].filter(Boolean).join(' · ')}
      </p>
    </>
  );
}

/** Amounts by account, debits and credits in their own columns. Each account opens to its events. */
export function Accounts({ legs }: { legs: audit.Leg[] }) {
  const t = useText();
  const figure = useFigure();
  const account = (leg: audit.Leg) => <AccountName of={leg} href={eventsOf(leg.account)} />;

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
