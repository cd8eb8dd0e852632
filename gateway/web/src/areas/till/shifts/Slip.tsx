import type { drawer } from '@api';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Entry } from '../receipts/Paper';
import { drawerName } from './names';

function Tallies({ tallies }: { tallies: drawer.Tally[] }) {
  const { shifts, paper } = useText().till;
  const { money } = useFormat();
  const flows = Object.keys(shifts.flows);
  const methods = Object.keys(paper.methods);
  const inOrder = [...tallies].sort(
    (a, b) =>
      flows.indexOf(a.flow) - flows.indexOf(b.flow) ||
      methods.indexOf(a.method ?? '') - methods.indexOf(b.method ?? ''),
  );
  return inOrder.map(({ flow, method, count, amount }) => {
    const what = [shifts.flows[flow], method && paper.methods[method]].filter(Boolean).join(' · ');
    return (
      <Entry key={what} label={`${what} (${count})`}>
        {money(amount)}
      </Entry>
    );
  });
}

export function Slip({ shift }: { shift: drawer.ShiftView }) {
  const t = useText();
  const words = t.till.shifts;
  const { money, signed, moment } = useFormat();
  return (
    <article className="paper" aria-label={words.slip}>
      <header>
        <strong>{shift.venue}</strong>
        <h2>
          {words.slip} · {drawerName(shift.drawer, t)}
        </h2>
      </header>
      <dl className="entries">
        <Entry label={words.opened} detail={shift.opened_by}>
          {moment(shift.opened_at)}
        </Entry>
        {shift.closed_at && (
          <Entry label={words.closed} detail={shift.closed_by}>
            {moment(shift.closed_at)}
          </Entry>
        )}
      </dl>
      {shift.outside.length > 0 && (
        <dl className="entries">
          <Tallies tallies={shift.outside} />
          <Entry label={words.outside} total>
            {money(shift.outside_cash)}
          </Entry>
        </dl>
      )}
      <dl className="entries">
        <Entry label={words.float}>{money(shift.float)}</Entry>
        <Tallies tallies={shift.tallies} />
      </dl>
      <dl className="entries">
        {shift.expected_cash !== null && (
          <Entry label={words.expected}>{money(shift.expected_cash)}</Entry>
        )}
        {shift.counted_cash !== null && (
          <Entry label={words.counted}>{money(shift.counted_cash)}</Entry>
        )}
        {shift.variance !== null && (
          <Entry label={words.variance} total>
            {signed(shift.variance)}
          </Entry>
        )}
      </dl>
      {shift.note && <footer>{shift.note}</footer>}
    </article>
  );
}
