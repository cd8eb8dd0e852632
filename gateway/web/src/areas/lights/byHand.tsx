import type { lights } from '@api';
import { useRead } from '../../api/read';
import { send } from '../../api/send';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { announce } from '../../ui/toasts';
import { Action } from '../floor/Actions';

/** Switches a free table's lamp on for a while, or off again. */
export function useSwitch() {
  const t = useText().lights;
  const format = useFormat();
  return async ({ table_id, table_name, is_lit }: lights.LampView) => {
    const { lit_until } = is_lit
      ? await send('POST /api/v1/lights/tables/{table_id}/off', { table_id })
      : await send('POST /api/v1/lights/tables/{table_id}/on', { table_id });
    announce(lit_until ? t.lit(table_name, format.time(lit_until)) : t.putOut(table_name));
  };
}

/** For a free table's panel. It is nothing where the table has no lamp. */
export function LampAction({ tableId }: { tableId: string }) {
  const t = useText().lights;
  const flip = useSwitch();
  const lamp = useRead('GET /api/v1/lights/tables/{table_id}', { table_id: tableId }).data;
  if (!lamp?.wiring) return null;
  return (
    <Action icon="lamp" does={() => flip(lamp)}>
      {lamp.is_lit ? t.off : t.on}
    </Action>
  );
}
