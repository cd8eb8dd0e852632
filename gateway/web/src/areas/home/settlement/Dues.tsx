import type { home } from '@api';
import { useText } from '../../../text';
import { Signed } from '../../../ui/figures';
import { Card } from '../../../ui/layout';
import { Table, type Column } from '../../../ui/Table';

/** How each player's payout becomes what they are due. */
export function Dues({ settlement: { players } }: { settlement: home.Settlement }) {
  const t = useText();
  const figure = (
    title: string,
    field: 'payout' | 'share' | 'paid' | 'due',
  ): Column<home.Party> => ({
    title,
    minor: field === 'share' || field === 'paid',
    cell: ({ [field]: amount }) =>
      amount === null ? (
        <span className="muted">{t.sheet.playing}</span>
      ) : (
        <Signed amount={amount} />
      ),
  });
  const shared = players.some(({ share }) => share !== 0);
  const paid = players.some(({ paid }) => paid !== 0);

  return (
    <Card title={t.settlement.dues}>
      <Table
        rows={players}
        keyOf={({ id }) => id}
        columns={[
          { title: t.players.player, names: true, cell: ({ name }) => name },
          figure(t.sheet.payout, 'payout'),
          ...(shared ? [figure(t.settlement.share, 'share')] : []),
          ...(paid ? [figure(t.settlement.paidSoFar, 'paid')] : []),
          ...(shared || paid ? [figure(t.settlement.due, 'due')] : []),
        ]}
      />
    </Card>
  );
}
