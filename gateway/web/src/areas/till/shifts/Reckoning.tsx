import type { audit, drawer } from '@api';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { scope } from '../../../api/call';
import { useRead } from '../../../api/read';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Badge, Figures, Signed } from '../../../ui/figures';
import { Card } from '../../../ui/layout';
import { Loaded } from '../../../ui/Loaded';
import { Empty, Notice } from '../../../ui/Notice';
import { EventRow } from '../../audit/EventRow';
import { timelineOf } from '../../audit/filters';
import { Why } from '../../audit/Why';
import { drawerAccount } from './names';

/** Positions: the first after the drawer was last counted, and that of this count. */
interface Span {
  since: number;
  upto: number;
}

const route = 'GET /api/v1/events';
const kind = 'drawer.shift_closed';

/** Cash taken between two shifts is expected in the second, so its span begins before it opens. */
function useSpan(shift: drawer.ShiftView): Span | undefined {
  const upto = useRead(route, { about: shift.id, kind }).data?.events[0]?.position;
  const earlier = useRead(route, {
    about: shift.drawer_id,
    kind,
    before: upto ?? 1,
    order: 'newest',
    limit: 1,
  }).data;
  if (!upto || !earlier) return undefined;
  return { since: (earlier.events[0]?.position ?? 0) + 1, upto };
}

/** What was out of the ordinary at the venue meanwhile, whatever the tender or the drawer. */
function Leads({ span, variance }: { span: Span; variance: number }) {
  const t = useText().audit.leads;
  const [, navigate] = useLocation();
  const within = {
    venue_id: scope.venue,
    after: span.since - 1,
    before: span.upto,
    order: 'newest',
    limit: 100,
  } as const;
  const readings = [
    useRead(route, { ...within, mark: 'refund' }),
    useRead(route, { ...within, mark: 'void' }),
    useRead(route, { ...within, mark: 'comp' }),
    useRead(route, { ...within, mark: 'correction' }),
  ];
  const isSame = ({ postings, data }: audit.Event) =>
    [...postings, data as { amount?: number }].some(
      ({ amount = 0 }) => Math.abs(amount) === Math.abs(variance),
    );
  const leads = readings
    .flatMap(({ data }) => data?.events ?? [])
    .sort((a, b) => Number(isSame(b)) - Number(isSame(a)) || b.position - a.position);
  const reading = {
    data: readings.every(({ data }) => data) ? leads : undefined,
    error: readings.find(({ error }) => error)?.error ?? null,
  };
  const same = (
    <div className="lead">
      <Badge tone="warning">{t.sameAmount}</Badge>
    </div>
  );

  return (
    <Card title={t.title}>
      <Loaded reading={reading}>
        {(events) =>
          events.length === 0 ? (
            <Empty>{t.none}</Empty>
          ) : (
            <ol className="list">
              {events.map((event) => (
                <li key={event.position}>
                  <EventRow
                    event={event}
                    note={isSame(event) && same}
                    onFilter={(filter, id) => navigate(timelineOf({ [filter]: id, ...span }))}
                  />
                </li>
              ))}
            </ol>
          )
        }
      </Loaded>
      {readings.some(({ data }) => data?.next) && <Notice tone="info">{t.cutShort}</Notice>}
    </Card>
  );
}

type Opens = (figure: ReactNode, last: 'before the count' | 'the count') => ReactNode;

export function Count({ shift, opens }: { shift: drawer.ShiftView; opens?: Opens }) {
  const words = useText().till.shifts;
  const { money } = useFormat();
  const { expected_cash, counted_cash, variance } = shift;
  if (expected_cash === null || counted_cash === null || variance === null) return null;
  const [expected, signed] = [money(expected_cash), <Signed amount={variance} />];
  return (
    <Figures
      figures={[
        [words.expected, opens?.(expected, 'before the count') ?? expected],
        [words.counted, money(counted_cash)],
        [words.variance, opens?.(signed, 'the count') ?? signed],
      ]}
    />
  );
}

/** A closed shift's count, whose figures open to the drawer's events, and the leads on a variance. */
export function Reckoning({ shift }: { shift: drawer.ShiftView }) {
  const span = useSpan(shift);
  if (!span) return <Count shift={shift} />;
  const account = drawerAccount(shift.drawer_id);
  const opens: Opens = (figure, last) => (
    <Why of={{ account, ...span, upto: span.upto - (last === 'the count' ? 0 : 1) }}>{figure}</Why>
  );
  return (
    <>
      <Count shift={shift} opens={opens} />
      {shift.variance ? <Leads span={span} variance={shift.variance} /> : null}
    </>
  );
}
