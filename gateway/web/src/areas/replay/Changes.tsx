import type { nights } from '@api';
import { useSearchParams } from 'wouter';
import { useRead } from '../../api/read';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { Card, Page } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { Empty, Notice } from '../../ui/Notice';
import { Table } from '../../ui/Table';
import { AccountName, useSided } from '../audit/Accounts';
import { timelineOf } from '../audit/filters';
import { Records } from './Records';

/** The timeline of the events between the two moments, in the present, where both are in sight. */
const between = (
  { from, until }: nights.Comparison,
  filter: { account?: string; about?: string },
) => `~${timelineOf({ ...filter, since: from + 1, upto: until })}`;

function Balances({ comparison }: { comparison: nights.Comparison }) {
  const t = useText();
  const words = t.replay.changes;
  const sided = useSided();
  return (
    <Card title={t.audit.balances}>
      <div className="accounts replay-balances">
        <Table
          rows={comparison.balances}
          keyOf={({ account, currency }) => `${account} ${currency}`}
          columns={[
            {
              title: t.audit.account,
              names: true,
              cell: (row) => (
                <AccountName of={row} href={between(comparison, { account: row.account })} />
              ),
            },
            { title: words.before, minor: true, cell: (row) => sided(row.before, row.currency) },
            { title: words.after, cell: (row) => sided(row.after, row.currency) },
            {
              title: words.change,
              cell: (row) => <strong>{sided(row.after - row.before, row.currency)}</strong>,
            },
          ]}
        />
      </div>
    </Card>
  );
}

function Differences({ comparison }: { comparison: nights.Comparison }) {
  const words = useText().replay.changes;
  const { balances, rows } = comparison;
  if (balances.length + rows.length === 0) return <Empty>{words.none}</Empty>;
  return (
    <>
      {comparison.is_cut_short && <Notice tone="warning">{words.cutShort}</Notice>}
      {balances.length > 0 && <Balances comparison={comparison} />}
      <Records rows={rows} eventsOf={(about) => between(comparison, { about })} />
    </>
  );
}

function When({ position }: { position: number }) {
  const words = useText().replay.changes;
  const { time } = useFormat();
  const { data } = useRead(
    'GET /api/v1/events',
    { after: position - 1, limit: 1 },
    { steady: true },
  );
  const event = data?.events[0];
  return words.at(event ? time(event.at) : '…', position);
}

/** What differs between the scrubber's moment and a pinned one, which is at first the day's start. */
export function Changes({ start, position }: { start: number; position: number }) {
  const t = useText().replay;
  const [search, setSearch] = useSearchParams();
  const pinned = Number(search.get('from') ?? start);
  const [from, until] = [Math.min(pinned, position), Math.max(pinned, position)];
  const reading = useRead('GET /api/v1/comparison', { from, until }, { steady: true });

  return (
    <Page
      title={t.changes.title}
      subtitle={
        <>
          {from === start ? t.start : <When position={from} />} →{' '}
          {until === start ? t.start : <When position={until} />}
        </>
      }
      actions={
        <Button
          disabled={pinned === position}
          onPress={() => setSearch({ from: String(position) }, { replace: true })}
        >
          {t.changes.pin}
        </Button>
      }
    >
      {from === until ? (
        <Empty>{t.changes.moveOn}</Empty>
      ) : (
        <Loaded reading={reading}>{(found) => <Differences comparison={found} />}</Loaded>
      )}
    </Page>
  );
}
