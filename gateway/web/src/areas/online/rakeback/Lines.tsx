import type { rakeback } from '@api';
import { Link } from 'wouter';
import { useFormat } from '../../../format';
import { duration } from '../../../format/duration';
import { useText } from '../../../text';
import { Figures, Money, Signed } from '../../../ui/figures';
import { Table, type Column } from '../../../ui/Table';
import { useWords } from '../words';

export function Terms({ method, rate, per_hour }: rakeback.Terms) {
  const words = useWords();
  const { percent, money } = useFormat();
  return [
    rate > 0 && words.rakeback.ofRake(percent(rate), words.methods[method]),
    per_hour > 0 && words.rakeback.anHour(money(per_hour)),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** A period's total, and what falls to each player. */
export function Lines({ period, rows }: rakeback.PeriodReport) {
  const t = useText();
  const { rakeback: words, rake, players } = useWords();
  const { money, number } = useFormat();
  const isAdjusted = rows.some(({ adjustment }) => adjustment !== 0);
  const name = ({ player_id, name }: rakeback.Line) => (
    <Link className="opens" href={`/players/${player_id}/wallet`}>
      {name}
    </Link>
  );
  const adjusting: Column<rakeback.Line>[] = [
    { title: words.earned, minor: true, cell: (row) => money(row.earned) },
    { title: words.adjustment, cell: (row) => <Signed amount={row.adjustment} /> },
  ];
  return (
    <>
      <Figures
        figures={[
          [words.total, money(period.total)],
          [players.title, number(period.players)],
        ]}
      />
      <Table
        rows={rows}
        keyOf={(row) => row.player_id}
        columns={[
          { title: t.fields.player_id, names: true, cell: name },
          { title: rake, cell: (row) => money(row.rake) },
          { title: words.seated, minor: true, cell: (row) => duration(row.seat_minutes) },
          ...(isAdjusted ? adjusting : []),
          { title: words.paid, cell: (row) => <Money amount={row.paid} /> },
        ]}
      />
      {isAdjusted && <p className="muted">{words.adjustments}</p>}
    </>
  );
}
