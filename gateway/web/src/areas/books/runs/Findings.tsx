import type { audit } from '@api';
import { Fragment, useState } from 'react';
import { Link } from 'wouter';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Signed } from '../../../ui/figures';
import { timelineOf } from '../../audit/filters';
import { Told } from '../../audit/Told';
import { Closing } from './Closing';

const countedChecks: audit.Check[] = ['log', 'rows', 'receipts'];
const countedFields = ['points', 'stamps', 'tokens'];

const isMoney = ({ check, field }: audit.Finding) =>
  !countedChecks.includes(check) && !countedFields.includes(field ?? '');

function useTitle({ check, row, events }: audit.Finding) {
  const { checks, statement } = useText().books;
  if (check !== 'statement') return checks[check];
  if (row === null) return statement.notOnStatement;
  return events.length > 0 ? statement.differs : statement.notInBooks;
}

function Facts({ finding }: { finding: audit.Finding }) {
  const words = useText().books.findings;
  const { money } = useFormat();
  const { check, row, field, expected, found } = finding;
  const write = (value: string | null) =>
    value && isMoney(finding) ? money(Number(value)) : value;
  const all: [label: string, value: string | null][] =
    check === 'statement'
      ? [
          [words.row, row],
          [words.inBooks, write(expected)],
          [words.onStatement, write(found)],
        ]
      : [
          [words.row, row],
          [words.field, field],
          [words.expected, write(expected)],
          [words.found, write(found)],
        ];
  const facts = all.filter(([, value]) => value !== null);
  if (facts.length === 0) return null;
  return (
    <dl className="facts">
      {facts.map(([label, value]) => (
        <Fragment key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

/** Each event costs a request, so they are read only once someone looks. */
function Events({ positions }: { positions: number[] }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{useText().books.findings.events(positions.length)}</summary>
      {open &&
        positions.map((position) => (
          <Link key={position} className="item" href={timelineOf({ upto: position })}>
            <span>
              <Told position={position} />
            </span>
            <small className="muted">#{position}</small>
          </Link>
        ))}
    </details>
  );
}

function Finding({ finding, closable }: { finding: audit.Finding; closable?: boolean }) {
  const format = useFormat();
  const { check, day, difference, message, events, position } = finding;
  const positions = events.length === 0 && position !== null ? [position] : events;
  const title = useTitle(finding);
  return (
    <li className="finding stack">
      <div className="spread">
        <p>
          <strong>{title}</strong>
          {day && <span className="muted"> · {format.day(day)}</span>}
        </p>
        {difference !== 0 && isMoney(finding) && <Signed amount={difference} />}
      </div>
      {check !== 'statement' && (
        <p className="muted" lang="en">
          {message}
        </p>
      )}
      <Facts finding={finding} />
      {positions.length > 0 && <Events positions={positions} />}
      {closable && <Closing notice={finding} title={title} />}
    </li>
  );
}

/** In the server's order, which is the largest difference first. Only notices can be closed. */
export function Findings({
  findings,
  closable,
}: {
  findings: audit.Finding[];
  closable?: boolean;
}) {
  return (
    <ol className="list">
      {findings.map((finding, index) => (
        <Finding key={index} finding={finding} closable={closable} />
      ))}
    </ol>
  );
}

/** What the lists leave out. */
export function Unlisted({ omitted, closed }: { omitted: number; closed: number }) {
  const words = useText().books.runs;
  const { number } = useFormat();
  return (
    <>
      {omitted > 0 && <p className="muted">{words.omitted(number(omitted))}</p>}
      {closed > 0 && <p className="muted">{words.closed(number(closed))}</p>}
    </>
  );
}
