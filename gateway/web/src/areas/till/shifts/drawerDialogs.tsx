import type { drawer } from '@api';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { TextField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { MoneyField } from '../../../ui/MoneyField';
import { Notice } from '../../../ui/Notice';
import { drawerName } from './names';

interface Props {
  drawer: drawer.DrawerView;
  onClose: () => void;
}

/** Renames a drawer, or without one adds one. */
export function NameDialog({ drawer, onClose }: Omit<Props, 'drawer'> & Partial<Props>) {
  const t = useText();
  const words = t.till.shifts;
  const was = drawer ? drawerName(drawer.name, t) : '';
  const [typed, setTyped] = useState(was);
  const name = typed.trim();
  const save = () =>
    drawer
      ? send('PUT /api/v1/drawers/{drawer_id}', { drawer_id: drawer.id, name })
      : send('POST /api/v1/drawers', { name });

  return (
    <FormDialog
      title={drawer ? words.rename(was) : words.addDrawer}
      submit={t.common.save}
      onSubmit={name ? save : null}
      onClose={onClose}
    >
      <TextField label={t.fields.name} maxLength={40} value={typed} onChange={setTyped} />
    </FormDialog>
  );
}

export function OpenDialog({ drawer, onClose }: Props) {
  const t = useText();
  const words = t.till.shifts;
  const { money } = useFormat();
  const [, navigate] = useLocation();
  const [float, setFloat] = useState<number | null>(null);

  async function open(float: number) {
    const shift = await send('POST /api/v1/shifts', { drawer_id: drawer.id, float });
    navigate(`/shifts/${shift.id}`);
  }

  return (
    <FormDialog
      title={drawerName(drawer.name, t)}
      submit={words.open}
      onSubmit={float === null ? null : () => open(float)}
      onClose={onClose}
    >
      {drawer.cash !== null && drawer.cash !== 0 && (
        <Notice tone="warning">{words.outsideHint(money(drawer.cash))}</Notice>
      )}
      <MoneyField label={words.float} initial={null} onChange={setFloat} />
    </FormDialog>
  );
}
