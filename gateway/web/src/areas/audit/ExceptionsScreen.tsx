import type { audit, nights } from '@api';
import { scope } from '../../api/call';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Figures } from '../../ui/figures';
import { Table } from '../../ui/Table';
import type { Days } from '../reports/days';
import { ReportCard } from '../reports/ReportCard';
import { WithDays } from '../reports/ReportPage';
import { BooksPage } from './BooksPage';
import { nobody } from './filters';
import { marks } from './Mark';
import { Why } from './Why';

const actorOf = (row: nights.MarkTotal) => row.actor_id ?? nobody;

interface TotalProps {
  rows: nights.MarkTotal[];
  days: Days;
  mark: audit.Mark;
  /** Everyone, unless told. */
  actor?: string;
}

function Total({ rows, days, mark, actor }: TotalProps) {
  const t = useText().audit.exceptions;
  const { money, number } = useFormat();
  const own = rows.filter((row) => row.mark === mark && (!actor || actorOf(row) === actor));
  const sum = (field: 'count' | 'amount' | 'approved') =>
    own.reduce((total, row) => total + row[field], 0);
  if (own.length === 0) return <span className="muted">–</span>;
  return (
    <>
      <Why of={{ mark, actor, first_day: days.from, last_day: days.to, venue: scope.venue }}>
        {number(sum('count'))}
        {sum('amount') !== 0 && ` · ${money(sum('amount'))}`}
      </Why>
      {actor && sum('approved') > 0 && <p className="muted">{t.approved(sum('approved'))}</p>}
    </>
  );
}

function Exceptions({ days }: { days: Days }) {
  const t = useText();
  return (
    <ReportCard
      route="GET /api/v1/reports/marks"
      request={days}
      file="exceptions"
      words={t.audit.exceptions}
    >
      {({ rows }) => (
        <>
          <Figures
            figures={marks.map((mark) => [
              t.audit.marked[mark],
              <Total rows={rows} days={days} mark={mark} />,
            ])}
          />
          <Table
            rows={[...new Map(rows.map((row) => [actorOf(row), row])).values()]}
            keyOf={actorOf}
            columns={[
              {
                title: t.takings.groupings.staff,
                names: true,
                cell: (row) =>
                  row.actor_id ? row.actor || t.common.unknown : t.takings.commandLine,
              },
              ...marks
                .filter((mark) => rows.some((row) => row.mark === mark))
                .map((mark) => ({
                  title: t.audit.marked[mark],
                  cell: (row: nights.MarkTotal) => (
                    <Total rows={rows} days={days} mark={mark} actor={actorOf(row)} />
                  ),
                })),
            ]}
          />
        </>
      )}
    </ReportCard>
  );
}

export function ExceptionsScreen() {
  return (
    <BooksPage>
      <WithDays report={Exceptions} />
    </BooksPage>
  );
}
