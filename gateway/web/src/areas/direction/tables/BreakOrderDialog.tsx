import type { tournament } from '@api';
import { useState } from 'react';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { FormDialog } from '../../../ui/Form';
import { announce } from '../../../ui/toasts';

interface Props {
  tournament: tournament.TournamentView;
  onClose: () => void;
}

/** Tables are tapped in the order that they should break. The rest keep theirs, after those. */
export function BreakOrderDialog({ tournament: { id, tables }, onClose }: Props) {
  const { direction, floor, common } = useText();
  const t = direction.tables;
  const [tapped, setTapped] = useState<number[]>([]);
  const present = tables.map(({ table_number }) => table_number);
  const first = tapped.filter((table) => present.includes(table));
  const order = [...new Set([...first, ...present])];

  const set = (table_numbers: number[]) =>
    send('PUT /api/v1/tournaments/{tournament_id}/break-order', {
      tournament_id: id,
      table_numbers,
    });

  async function save() {
    await set(order);
    announce(t.breakOrderSet, () => set(present));
  }

  const toggle = (table: number) =>
    setTapped(first.includes(table) ? first.filter((one) => one !== table) : [...first, table]);

  return (
    <FormDialog
      title={t.breakOrder}
      submit={common.save}
      onSubmit={first.length > 0 ? save : null}
      onClose={onClose}
    >
      <p className="muted">{t.breakOrderHint}</p>
      <div className="row">
        {[...present]
          .sort((a, b) => a - b)
          .map((table) => (
            <Button
              key={table}
              icon={first.includes(table) ? 'check' : undefined}
              onPress={() => toggle(table)}
            >
              {floor.tables.name(table)}
            </Button>
          ))}
      </div>
      <output>
        <strong>{order.join(' → ')}</strong>
      </output>
    </FormDialog>
  );
}
