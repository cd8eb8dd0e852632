import type { counter } from '@api';
import { useContext, useEffect, useRef, type ReactNode } from 'react';
import { Link, useRoute } from 'wouter';
import { PastContext } from '../../api/past';
import { useLive } from '../../api/read';
import { keptOnDevice } from '../../base/storage';
import { useText } from '../../text';
import { Icon } from '../../ui/Icon';
import { Page, Tabs } from '../../ui/layout';
import { chime, useUnlockedByTap } from '../../ui/sound';
import { useMay } from '../staff/caller';
import { useCounterWords } from './words';

/** The id of the newest order that this device has shown in the list. */
const lastSeen = keptOnDevice('counter.seen');

/** Nobody at the counter typed a phone's order, so it chimes, and is told of until it is seen. */
function PhoneOrders({ orders }: { orders: counter.OrderView[] }) {
  const words = useCounterWords().orders;
  const [isLooking] = useRoute('/counter/orders');
  const newest = orders[0]?.id;
  const newestByPhone = orders.find(({ by_phone }) => by_phone)?.id;
  const heard = useRef(newestByPhone);

  useEffect(() => {
    if (isLooking && newest) lastSeen.write(newest);
  }, [isLooking, newest]);

  useEffect(() => {
    if (newestByPhone && newestByPhone !== heard.current) chime([784, 1047], 0.18);
    heard.current = newestByPhone;
  }, [newestByPhone]);

  const seenId = lastSeen.read();
  const seen = orders.findIndex(({ id }) => id === seenId);
  const unseen = orders.slice(0, seen < 0 ? undefined : seen).filter(({ by_phone }) => by_phone);
  if (isLooking || unseen.length === 0) return null;
  return (
    <Link
      href="/counter/orders"
      className="button counter-alert"
      data-look="primary"
      aria-label={words.unseen(unseen.length)}
    >
      <Icon name="bell" />
      <span>{words.unseen(unseen.length)}</span>
      <span>{unseen.length}</span>
    </Link>
  );
}

export function CounterPage({ back, children }: { back?: string; children: ReactNode }) {
  const t = useText();
  const { tabs } = useCounterWords();
  const may = useMay();
  const orders = useLive('GET /api/v1/orders', { limit: 20 }).data?.orders;
  const past = useContext(PastContext);
  useUnlockedByTap();

  const forAll = [
    ['/counter/orders', tabs.orders],
    ['/counter/tabs', tabs.open],
  ] as const;
  return (
    <Page
      title={t.counter.title}
      back={back}
      actions={<div aria-live="polite">{orders && !past && <PhoneOrders orders={orders} />}</div>}
    >
      <Tabs
        tabs={
          may.write
            ? [['/counter', tabs.take], ...forAll, ['/counter/sold-out', tabs.soldOut]]
            : forAll
        }
      />
      {children}
    </Page>
  );
}
