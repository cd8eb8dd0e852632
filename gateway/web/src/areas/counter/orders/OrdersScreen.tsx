import { usePages } from '../../../api/pages';
import { useRead } from '../../../api/read';
import { useText } from '../../../text';
import { Page } from '../../../ui/layout';
import { Listed, Loaded } from '../../../ui/Loaded';
import { CounterPage } from '../CounterPage';
import { useCounterWords } from '../words';
import { OrderCard } from './OrderCard';

export function OrdersScreen() {
  const words = useCounterWords().orders;
  const pages = usePages('GET /api/v1/orders', {}, { cursor: 'before', live: {} });
  return (
    <CounterPage>
      <Listed pages={pages} items={(page) => page.orders} empty={words.none}>
        {(orders) => (
          <div className="counter-orders">
            {orders.map((order) => (
              <OrderCard key={order.id} order={order} />
            ))}
          </div>
        )}
      </Listed>
    </CounterPage>
  );
}

/** An invoice's line leads here, since a tab can hold orders of an earlier day. */
export function OrderScreen({ params }: { params: { id: string } }) {
  const t = useText();
  return (
    <Page title={t.counter.title} back="/counter/orders">
      <Loaded reading={useRead('GET /api/v1/orders/{order_id}', { order_id: params.id })}>
        {(order) => <OrderCard order={order} />}
      </Loaded>
    </Page>
  );
}
