import type { wallet } from '@api';
import { Link } from 'wouter';
import type { Pages } from '../../api/pages';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Signed } from '../../ui/figures';
import { Icon } from '../../ui/Icon';
import { Card } from '../../ui/layout';
import { Listed } from '../../ui/Loaded';
import { rewards } from './Balances';

const credits = ['base', 'bonus'] as const;

function Changes({ entry: { change, after } }: { entry: wallet.Entry }) {
  const t = useText().wallets;
  const { money, number } = useFormat();
  const moved = (part: keyof wallet.Holdings) => change[part] !== 0;
  return (
    <div className="item-figures">
      {credits.filter(moved).map((part) => (
        <span key={part}>
          <Signed amount={change[part]} />{' '}
          <small className="muted">{t.statement[part](money(after[part]))}</small>
        </span>
      ))}
      {rewards.filter(moved).map((unit) => (
        <span key={unit}>
          <span className="amount">
            {change[unit] > 0 ? '+' : '−'}
            {t.counts[unit](Math.abs(change[unit]))}
          </span>{' '}
          <small className="muted">{t.statement.now(number(after[unit]))}</small>
        </span>
      ))}
    </div>
  );
}

function EntryRow({ entry, href }: { entry: wallet.Entry; href?: string }) {
  const t = useText().wallets;
  const { moment } = useFormat();
  const face = (
    <>
      <div>
        <strong>{t.reasons[entry.reason]}</strong>
        <p className="muted">{moment(entry.at)}</p>
      </div>
      <Changes entry={entry} />
    </>
  );
  if (!href) return <li className="item">{face}</li>;
  return (
    <li>
      <Link href={href} className="item">
        {face}
        <Icon name="arrow" />
      </Link>
    </li>
  );
}

interface Props {
  pages: Pages<wallet.Statement>;
  /** Where an entry about an invoice leads, for those who can open one. */
  invoicePath?: (invoiceId: string) => string;
}

export function Statement({ pages, invoicePath }: Props) {
  const { statement } = useText().wallets;
  return (
    <Card title={statement.title}>
      <Listed pages={pages} items={(page) => page.entries} empty={statement.none}>
        {(entries) => (
          <ol className="list">
            {entries.map((entry) => (
              <EntryRow
                key={entry.position}
                entry={entry}
                href={entry.invoice_id ? invoicePath?.(entry.invoice_id) : undefined}
              />
            ))}
          </ol>
        )}
      </Listed>
    </Card>
  );
}

/** A key for a statement, which has no socket: it is read afresh whenever its wallet changes. */
export const stateOf = (held: wallet.WalletView) => JSON.stringify(held);
