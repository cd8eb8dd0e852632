import type { closes } from '@api';
import { Link } from 'wouter';
import { scope } from '../../../api/call';
import { useRead } from '../../../api/read';
import { withQuery } from '../../../api/routes';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Code } from '../../../ui/Code';
import { Icon } from '../../../ui/Icon';
import { Card, Columns, Page } from '../../../ui/layout';
import { Loaded } from '../../../ui/Loaded';
import { Empty, Notice } from '../../../ui/Notice';
import { Table } from '../../../ui/Table';
import { Posted } from '../../audit/Accounts';
import { timelineOf } from '../../audit/filters';
import { ledgerName } from '../../audit/ledgers';
import { Why } from '../../audit/Why';
import { Meaning } from '../../proof/Meaning';
import { pathTo } from '../../replay/paths';
import { useMay } from '../../staff/caller';
import { CheckpointOfDay } from './Checkpoints';
import { Bundle, Exports } from './Exports';
import { LateEvents } from './LateEvents';

interface Ledger {
  account: string;
  currency: string;
}

interface LedgersProps<T> {
  rows: T[];
  amounts: [title: string, of: (row: T) => number][];
  /** The business day whose events each ledger opens to. */
  day?: string;
}

function Ledgers<T extends Ledger>({ rows, amounts, day }: LedgersProps<T>) {
  const t = useText();
  const name = ({ account }: T) => <Why of={{ account, day }}>{ledgerName(account, t)}</Why>;
  const posted = ({ account, currency }: T, amount: number) =>
    amount === 0 ? '—' : <Posted legs={[{ account, currency, amount, label: '' }]} />;

  const moved = rows.filter((row) => amounts.some(([, of]) => of(row) !== 0));
  if (moved.length === 0) return <Empty>{t.books.closes.noMovements}</Empty>;
  return (
    <div className="ledgers">
      <Table
        rows={moved}
        keyOf={(row) => `${row.account} ${row.currency}`}
        columns={[
          { title: t.audit.account, names: true, cell: name },
          ...amounts.map(([title, of]) => ({ title, cell: (row: T) => posted(row, of(row)) })),
        ]}
      />
    </div>
  );
}

function DayFigures({
  close: { day, position, closed },
  rows,
  added,
  added_events,
}: closes.ClosedDay) {
  const words = useText().books.closes;
  const { number } = useFormat();
  return (
    <>
      <Notice tone={added > 0 ? 'warning' : 'good'}>
        {added > 0 ? words.added : words.nothingAdded}
      </Notice>
      <Card title={words.movements}>
        <Ledgers
          rows={rows}
          day={day}
          amounts={[
            [words.asClosed, (row) => row.as_closed],
            [words.addedSince, (row) => row.added_since],
          ]}
        />
      </Card>
      {added > 0 && (
        <Card title={words.addedSince}>
          <LateEvents events={added_events} />
          {added > added_events.length && (
            <Link className="button" href={timelineOf({ day, since: position + 1 })}>
              {words.allAdded(number(added))}
            </Link>
          )}
        </Card>
      )}
      <Card title={words.sealed}>
        <p className="muted">{words.sealedHint}</p>
        <Ledgers
          rows={closed.totals}
          amounts={[
            [words.moved, (total) => total.moved],
            [words.running, (total) => total.running],
          ]}
        />
        <p className="muted">{words.rowsHash(number(closed.rows))}</p>
        <Code>{closed.rows_hash}</Code>
      </Card>
    </>
  );
}

export function ClosedDayScreen({ params }: { params: { day: string } }) {
  const t = useText();
  const may = useMay();
  const format = useFormat();
  return (
    <Loaded reading={useRead('GET /api/v1/closes/{day}', { day: params.day })}>
      {(shown) => {
        const { day, position } = shown.close;
        return (
          <Page
            title={format.longDay(day)}
            subtitle={t.books.closes.at(position)}
            back="/books"
            actions={
              <>
                {scope.venue && (
                  <Link className="button" href={pathTo({ venue: scope.venue, day, position: 0 })}>
                    <Icon name="replay" />
                    {t.replay.title}
                  </Link>
                )}
                <Link
                  className="button"
                  href={withQuery('/reports/revenue', { from: day, to: day, view: 'closed' })}
                >
                  <Icon name="chart" />
                  {t.reports.title}
                </Link>
              </>
            }
          >
            <Columns
              main={<DayFigures {...shown} />}
              side={
                <>
                  <CheckpointOfDay day={day} note={shown.checkpoint} />
                  {may.inspect && (
                    <Card title={t.books.exports.title}>
                      <Bundle day={day} />
                      <Exports close={shown.close} />
                    </Card>
                  )}
                  <Meaning of={t.books.checkpoint} />
                </>
              }
            />
          </Page>
        );
      }}
    </Loaded>
  );
}
