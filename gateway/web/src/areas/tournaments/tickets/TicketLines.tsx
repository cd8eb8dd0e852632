import type { tournament } from '@api';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Entry } from '../../till/receipts/Paper';

type Sale = Pick<tournament.TicketView, 'price' | 'chips'> & Partial<tournament.TicketView>;

/** What a ticket costs, and what it buys. */
export function TicketLines({ ticket }: { ticket: Sale }) {
  const t = useText();
  const { tickets, figures } = t.tournaments;
  const { money, number } = useFormat();
  const { price, chips, early_bonus = 0, punctuality_bonus = 0 } = ticket;
  return (
    <>
      <dl className="entries">
        <Entry label={tickets.pool}>{money(price.pool)}</Entry>
        {price.bounty > 0 && <Entry label={tickets.bounty}>{money(price.bounty)}</Entry>}
        {price.fee > 0 && <Entry label={tickets.fee}>{money(price.fee)}</Entry>}
        <Entry label={t.till.paper.total} total>
          {money(price.pool + price.bounty + price.fee)}
        </Entry>
      </dl>
      <dl className="entries">
        <Entry label={figures.chips} total>
          {number(chips)}
        </Entry>
        {early_bonus > 0 && <Entry label={tickets.earlyBonus}>{number(early_bonus)}</Entry>}
        {punctuality_bonus > 0 && (
          <Entry label={tickets.punctualityBonus}>{number(punctuality_bonus)}</Entry>
        )}
      </dl>
    </>
  );
}
