import type { office } from '@api';
import { Link } from 'wouter';
import { usePolled } from '../../api/poll';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Badge } from '../../ui/figures';
import { Page } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { Empty } from '../../ui/Notice';
import { useWords } from '../chain/words';
import { everyMs } from './presence';

function Erasure({ erasure }: { erasure: office.Erasure }) {
  const t = useText();
  const words = useWords().erasures;
  const { moment } = useFormat();
  return (
    <Link href={`/players/${erasure.player_id}`} className="item">
      <div>
        <strong>{moment(erasure.erased_at)}</strong>
        {erasure.awaited.map(({ venue, code }) => (
          <p key={venue} className="muted">
            {venue}
            {t.failure.marks.colon}
            {code ? t.refusals[code] : words.unheard}
          </p>
        ))}
      </div>
      {erasure.is_pending ? (
        <Badge tone="warning">{words.pending}</Badge>
      ) : (
        <Badge tone="good">{words.done}</Badge>
      )}
    </Link>
  );
}

export function ErasuresScreen() {
  const t = useText();
  const words = useWords().erasures;
  return (
    <Page title={t.chain.erasures}>
      <Loaded reading={usePolled('GET /api/v1/office/erasures', {}, everyMs)}>
        {({ erasures }) =>
          erasures.length === 0 ? (
            <Empty>{words.none}</Empty>
          ) : (
            <ul className="card list">
              {erasures.map((erasure) => (
                <li key={erasure.player_id}>
                  <Erasure erasure={erasure} />
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Page>
  );
}
