import type { audit } from '@api';
import { useState } from 'react';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { Accounts, Posted } from './Accounts';
import type { Filters } from './filters';
import { isTo } from './ledgers';
import { nameIn, tell } from './tell';
import { UndoButton } from './UndoButton';

interface Props {
  event: audit.Event;
  filters: Filters;
}

function Particulars({ event, filters }: Props) {
  const t = useText();
  const format = useFormat();
  const { actor, actor_id, labels, postings } = event;
  return (
    <div className="stack">
      <p className="muted">{t.audit.recorded(event.position, format.moment(event.recorded_at))}</p>
      {postings.length > 0 && <Accounts legs={postings} />}
      <div className="row">
        <UndoButton event={event} />
        {labels.map(({ id }) => (
          <Button key={id} onPress={() => filters.set('about', id)}>
            {t.audit.about(nameIn(event, id, t))}
          </Button>
        ))}
        {actor_id && (
          <Button onPress={() => filters.set('actor', actor_id)}>
            {t.audit.by(actor ?? t.common.unknown)}
          </Button>
        )}
      </div>
    </div>
  );
}

/** One line of the story, which opens to its postings and to filters by what it names. */
export function EventRow({ event, filters }: Props) {
  const t = useText();
  const format = useFormat();
  const [open, setOpen] = useState(false);
  const posted = event.postings.filter(isTo(filters.get('account')));
  return (
    <details className="event" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="item">
        <time dateTime={event.at}>{format.time(event.at)}</time>
        <span>{tell(event, t, format)}</span>
        <small className="muted">{event.actor}</small>
        {posted.length > 0 && <Posted legs={posted} />}
      </summary>
      {open && <Particulars event={event} filters={filters} />}
    </details>
  );
}
