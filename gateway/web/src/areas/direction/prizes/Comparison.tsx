import type { tournament } from '@api';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Money } from '../../../ui/figures';
import { Table } from '../../../ui/Table';
import { formulas, mostForIcm, type Shares } from './dealing';

interface Props {
  players: tournament.EntrantView[];
  shares: Shares;
  chosen: keyof Shares;
}

/** What each player gets by each formula, side by side, to show round the table. */
export function Comparison({ players, shares, chosen }: Props) {
  const t = useText();
  const { money } = useFormat();

  const column = (formula: keyof Shares) => ({
    title: `${formula === chosen ? '✓ ' : ''}${t.direction.deal.methods[formula]}`,
    minor: formula !== chosen,
    cell: (player: tournament.EntrantView) => {
      const amount = shares[formula].data?.amounts[players.indexOf(player)];
      if (amount === undefined) return '–';
      return formula === chosen ? (
        <Money amount={amount} />
      ) : (
        <span className="muted">{money(amount)}</span>
      );
    },
  });

  return (
    <Table
      rows={players}
      keyOf={({ player_id }) => player_id}
      columns={[
        { title: t.fields.player_id, names: true, cell: ({ name }) => name },
        ...formulas.filter((one) => one !== 'icm' || players.length <= mostForIcm).map(column),
      ]}
    />
  );
}
