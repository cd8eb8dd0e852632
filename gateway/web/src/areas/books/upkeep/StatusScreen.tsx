import type { upkeep } from '@api';
import { Link } from 'wouter';
import { usePolled } from '../../../api/poll';
import { useRead } from '../../../api/read';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Figures } from '../../../ui/figures';
import { Card, Columns } from '../../../ui/layout';
import { Loaded } from '../../../ui/Loaded';
import { Notice } from '../../../ui/Notice';
import { BooksTabs } from '../BooksTabs';
import { BackupCard, CheckpointsCard, RebuildCard, VerifyCard } from './chores';
import { ClockCard } from './ClockCard';
import { WarningList } from './WarningList';

const everyMs = 5000;

function Headlines({ status }: { status: upkeep.Status }) {
  const words = useText().upkeep;
  const { number, bytes, milliseconds } = useFormat();
  // The server keeps a histogram, so it knows only the bound of a bucket.
  const within = (micros: number | null) =>
    micros === null ? '—' : `≤ ${milliseconds(micros / 1000)}`;
  return (
    <Figures
      figures={[
        [words.position, number(status.position)],
        [words.median, within(status.median_commit_microseconds)],
        [words.slowest, within(status.slowest_percent_commit_microseconds)],
        [words.free, bytes(status.disk_free_bytes)],
      ]}
    />
  );
}

function ServerCard({ status }: { status: upkeep.Status }) {
  const { upkeep: words, chain } = useText();
  const isSyncing = useRead('GET /api/v1/chain', {}).data?.is_syncing;
  const { number, bytes, day } = useFormat();
  const closed = status.last_closed_day;
  return (
    <Card title={words.server} actions={isSyncing && <Link href="/chain">{chain.title}</Link>}>
      <dl className="facts">
        <dt>{words.version}</dt>
        <dd>{status.version}</dd>
        <dt>{words.origin}</dt>
        <dd>{status.origin}</dd>
        <dt>{words.lastClose}</dt>
        <dd>{closed ? <Link href={`/books/days/${closed}`}>{day(closed)}</Link> : '—'}</dd>
        <dt>{words.log}</dt>
        <dd>{bytes(status.log_bytes)}</dd>
        <dt>{words.disk}</dt>
        <dd>{bytes(status.disk_size_bytes)}</dd>
        <dt>{words.pending}</dt>
        <dd>{number(status.outbox_pending)}</dd>
        <dt>{words.troubled}</dt>
        <dd>{number(status.outbox_troubled)}</dd>
      </dl>
    </Card>
  );
}

export function StatusScreen() {
  const words = useText().upkeep;
  return (
    <BooksTabs>
      <Loaded reading={usePolled('GET /api/v1/status', {}, everyMs)}>
        {(status) => (
          <>
            <WarningList warnings={status.warnings} />
            {status.warnings.length === 0 && <Notice tone="good">{words.allWell}</Notice>}
            <ClockCard />
            <Headlines status={status} />
            <Columns
              main={
                <>
                  <BackupCard status={status} />
                  <VerifyCard status={status} />
                  <RebuildCard />
                </>
              }
              side={
                <>
                  <ServerCard status={status} />
                  <CheckpointsCard status={status} />
                </>
              }
            />
          </>
        )}
      </Loaded>
    </BooksTabs>
  );
}
