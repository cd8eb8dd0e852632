import type { feed as api } from '@api';
import { usePolled } from '../../../api/poll';
import { useFormat } from '../../../format';
import { duration } from '../../../format/duration';
import { Figures } from '../../../ui/figures';
import { Notice } from '../../../ui/Notice';
import { useWords } from '../words';

const lagOf = (seconds: number) =>
  seconds < 60 ? `${seconds} s` : duration(Math.floor(seconds / 60));

function Broker({ feed }: { feed: api.FeedView }) {
  const words = useWords();
  const { number } = useFormat();
  const { data } = usePolled('GET /api/v1/feed-readings', {}, 5000);
  if (!data) return null;
  const reading = data.readings.find(({ feed_id }) => feed_id === feed.id);
  return reading?.trouble === null ? (
    <p className="muted">
      {feed.subject} · {words.waiting} {number(reading.waiting)}
    </p>
  ) : (
    <Notice tone="warning">
      {words.trouble} <span lang="en">{reading?.trouble}</span>
    </Notice>
  );
}

/** Whether a feed is alive, and whether it adds up. */
export function Pulse({ feed }: { feed: api.FeedView }) {
  const words = useWords();
  const { number, moment } = useFormat();
  const { hands, open_findings, lag_seconds, last_report_at } = feed;
  return (
    <>
      <Figures
        figures={[
          [words.hands, number(hands)],
          [
            words.openFindings,
            <span className={open_findings > 0 ? 'loss' : undefined}>{number(open_findings)}</span>,
          ],
          [words.lag, lag_seconds === null ? '—' : lagOf(lag_seconds)],
          [words.lastReport, last_report_at ? moment(last_report_at) : '—'],
        ]}
      />
      {feed.subject && <Broker feed={feed} />}
    </>
  );
}
