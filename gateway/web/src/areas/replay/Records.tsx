import type { nights } from '@api';
import { Link } from 'wouter';
import { useText } from '../../text';
import { Badge } from '../../ui/figures';
import { Card } from '../../ui/layout';

interface Props {
  rows: nights.RowChange[];
  /** Where the events about a thing are. */
  eventsOf: (id: string) => string;
}

function Fields({ fields }: { fields: nights.FieldChange[] }) {
  return (
    <dl>
      {fields.map(({ field, before, after }) => (
        <div key={field}>
          <dt>
            <code>{field}</code>
          </dt>
          <dd>
            <del>{before ?? '—'}</del> → <ins>{after ?? '—'}</ins>
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Rows({ rows, eventsOf, withKinds }: Props & { withKinds?: boolean }) {
  const t = useText();
  return (
    <ul className="list">
      {rows.map(({ id, kind, label, change, fields }, index) => (
        <li key={index} className="replay-change">
          <p>
            <Badge>{t.replay.changes.kinds[change]}</Badge>{' '}
            {withKinds && <code className="muted">{kind} </code>}
            {id && (
              <Link className="opens" href={eventsOf(id)}>
                {kind === 'cash.cash_table'
                  ? `${t.floor.tables.word} ${label}`
                  : label || t.audit.events}
              </Link>
            )}
          </p>
          {fields.length > 0 && <Fields fields={fields} />}
        </li>
      ))}
    </ul>
  );
}

/** A card for each kind of thing that staff know by name. The books' other rows are folded away. */
export function Records({ rows, eventsOf }: Props) {
  const { things, others } = useText().replay.changes;
  const rest = rows.filter(({ kind }) => !(kind in things));
  return (
    <>
      {Object.entries(things).map(([kind, title]) => {
        const own = rows.filter((row) => row.kind === kind);
        return (
          own.length > 0 && (
            <Card key={kind} title={title}>
              <Rows rows={own} eventsOf={eventsOf} />
            </Card>
          )
        );
      })}
      {rest.length > 0 && (
        <details className="filters">
          <summary>{others(rest.length)}</summary>
          <Rows rows={rest} eventsOf={eventsOf} withKinds />
        </details>
      )}
    </>
  );
}
