import type { audit } from '@api';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { momentOf } from '../replay/paths';
import { useMay } from '../staff/caller';
import { Accounts, Posted } from './Accounts';
import { isTo } from './ledgers';
import { Mark } from './Mark';
import { Sentence } from './Sentence';
import { nameIn, placeName } from './tell';
import { UndoButton } from './UndoButton';

interface Props {
  event: audit.Event;
  /** What it posted to this account is shown beside it. */
  account?: string;
  note?: ReactNode;
  onFilter: (filter: 'about' | 'actor', id: string) => void;
}

function Particulars({ event, onFilter }: Props) {
  const t = useText();
  const format = useFormat();
  const may = useMay();
  const { actor, actor_id, from, labels, postings } = event;
  return (
    <div className="stack">
      <dl className="facts">
        <dt>{t.audit.who}</dt>
        <dd>{actor_id ? (actor ?? t.common.unknown) : t.takings.commandLine}</dd>
        <dt>{t.audit.when}</dt>
        <dd>{format.moment(event.at)}</dd>
        {from && (
          <>
            <dt>{t.audit.where}</dt>
            <dd>{placeName(from)}</dd>
          </>
        )}
      </dl>
      <p className="muted">{t.audit.recorded(event.position, format.moment(event.recorded_at))}</p>
      {postings.length > 0 && <Accounts legs={postings} />}
      <div className="row">
        {may.oversee && (
          <Link className="button" href={momentOf(event)}>
            <Icon name="replay" />
            {t.replay.thisMoment}
          </Link>
        )}
        <UndoButton event={event} />
        {labels.map(({ id }) => (
          <Button key={id} onPress={() => onFilter('about', id)}>
            {t.audit.about(nameIn(event, id, t))}
          </Button>
        ))}
        {actor_id && (
          <Button onPress={() => onFilter('actor', actor_id)}>
            {t.audit.by(actor ?? t.common.unknown)}
          </Button>
        )}
      </div>
    </div>
  );
}

/** One line of the story. It opens to who, when and where, its postings, and what it names. */
export function EventRow({ event, account = '', note, onFilter }: Props) {
  const format = useFormat();
  const [open, setOpen] = useState(false);
  const posted = event.postings.filter(isTo(account));
  return (
    <details className="event" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="item">
        <time dateTime={event.at}>{format.time(event.at)}</time>
        <span>
          <Sentence event={event} />
        </span>
        {event.mark && <Mark mark={event.mark} />}
        <small className="muted">{event.actor}</small>
        {posted.length > 0 && <Posted legs={posted} />}
        {note}
      </summary>
      {open && <Particulars event={event} onFilter={onFilter} />}
    </details>
  );
}
