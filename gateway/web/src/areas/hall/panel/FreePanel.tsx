import type { hall } from '@api';
import { useState } from 'react';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { announce } from '../../../ui/toasts';
import { NextBooking } from '../../bookings/NextBooking';
import { Action, ActionsDialog } from '../../floor/Actions';
import type { Person } from '../../floor/ChoosePlayer';
import { useMay } from '../../staff/caller';
import { isFree, stateOf } from '../meter';
import { usePackagesAt } from '../packages';
import { Marks } from './Marks';
import { MemberButton } from './MemberButton';
import { shortcuts } from './shortcuts';
import { Unpaid } from './Unpaid';

function Start({ table }: { table: hall.TableView }) {
  const t = useText();
  const [member, setMember] = useState<Person | null>(null);

  async function start(package_id?: string) {
    const request = { table_id: table.id, player_id: member?.id, package_id };
    await send('POST /api/v1/hall/tables/{table_id}/start', request);
    announce(t.hall.done.started(table.name));
  }

  return (
    <>
      <div className="pad presets">
        <Action look="primary" shortcut={shortcuts.start} does={() => start()}>
          {t.hall.actions.start}
        </Action>
      </div>
      <div className="pad">
        {usePackagesAt(table.id).map(({ id, label }) => (
          <Action key={id} icon="clock" does={() => start(id)}>
            {label}
          </Action>
        ))}
      </div>
      {member ? (
        <div className="spread">
          <strong>{member.name}</strong>
          <Button
            look="quiet"
            icon="close"
            label={t.floor.unpick(member.name)}
            onPress={() => setMember(null)}
          />
        </div>
      ) : (
        <MemberButton onPick={setMember} />
      )}
    </>
  );
}

export function FreePanel({ table, onClose }: { table: hall.TableView; onClose: () => void }) {
  const t = useText().hall;
  const format = useFormat();
  const may = useMay();
  const state = t.states[stateOf(table.status, null)];
  const facts = [
    state,
    table.note,
    table.type,
    table.zone,
    t.perHour(format.brief(table.rate_now)),
  ];

  return (
    <ActionsDialog
      title={t.named(table.name)}
      caption={facts.filter(Boolean).join(' · ')}
      onClose={onClose}
    >
      <NextBooking tableId={table.id} />
      {may.write && isFree(table) && <Start table={table} />}
      {table.unpaid_invoice_id && <Unpaid invoiceId={table.unpaid_invoice_id} />}
      {may.write && <Marks table={table} onDone={onClose} />}
    </ActionsDialog>
  );
}
