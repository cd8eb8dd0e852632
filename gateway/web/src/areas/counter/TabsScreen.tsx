import type { counter } from '@api';
import { Link } from 'wouter';
import { useLive } from '../../api/read';
import { useFormat } from '../../format';
import { Money } from '../../ui/figures';
import { Card } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { Empty } from '../../ui/Notice';
import { CounterPage } from './CounterPage';
import { useWhere } from './useWhere';
import { useCounterWords } from './words';

function OpenTabs({ tabs }: counter.Tabs) {
  const words = useCounterWords().open;
  const { moment } = useFormat();
  const whose = useWhere();
  if (tabs.length === 0) return <Empty>{words.none}</Empty>;
  return (
    <ul className="list">
      {tabs.map(({ invoice_id, where, opened_at, payable }) => (
        <li key={invoice_id}>
          <Link href={`/invoices/${invoice_id}`} className="item">
            <div>
              <strong>{whose(where)}</strong>
              <p className="muted">{moment(opened_at)}</p>
            </div>
            <Money amount={payable} />
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function TabsScreen() {
  const words = useCounterWords();
  return (
    <CounterPage>
      <Card title={words.tabs.open}>
        <p className="muted">{words.open.about}</p>
        <Loaded reading={useLive('GET /api/v1/tabs', {})}>
          {({ tabs }) => <OpenTabs tabs={tabs} />}
        </Loaded>
      </Card>
    </CounterPage>
  );
}
