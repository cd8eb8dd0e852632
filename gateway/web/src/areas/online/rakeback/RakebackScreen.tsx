import type { rakeback } from '@api';
import { Link } from 'wouter';
import { scope } from '../../../api/call';
import { usePages } from '../../../api/pages';
import { useRead } from '../../../api/read';
import { useFormat } from '../../../format';
import { Money } from '../../../ui/figures';
import { Card } from '../../../ui/layout';
import { Listed } from '../../../ui/Loaded';
import { useMay } from '../../staff/caller';
import { OnlinePage } from '../OnlinePage';
import { periodPath } from '../paths';
import { useWords } from '../words';
import { Terms } from './Lines';
import { NextPeriod } from './NextPeriod';

function Period({ id, terms, total }: rakeback.Period) {
  return (
    <li>
      <Link className="item" href={periodPath(id)}>
        <div>
          <strong>{useFormat().days(terms.from, terms.to)}</strong>
          <p className="muted">
            <Terms {...terms} />
          </p>
        </div>
        <Money amount={total} />
      </Link>
    </li>
  );
}

export function RakebackScreen() {
  const words = useWords().rakeback;
  const may = useMay();
  const pages = usePages('GET /api/v1/rakeback', {}, { cursor: 'before' });
  const { data } = useRead('GET /api/v1/organisation', {});
  const today = data?.venues.find(({ id }) => id === scope.venue)?.today;
  const last = pages.data?.[0]?.periods[0];
  return (
    <OnlinePage>
      {may.manage && pages.data && today && (
        <NextPeriod key={last?.id} last={last?.terms} today={today} />
      )}
      <Card title={words.periods}>
        <Listed pages={pages} items={(page) => page.periods} empty={words.noPeriods}>
          {(periods) => (
            <ul className="list">
              {periods.map((period) => (
                <Period key={period.id} {...period} />
              ))}
            </ul>
          )}
        </Listed>
      </Card>
    </OnlinePage>
  );
}
