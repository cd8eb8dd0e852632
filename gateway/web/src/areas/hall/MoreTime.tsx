import type { hall } from '@api';
import type { ComponentType } from 'react';
import { send } from '../../api/send';
import { useText } from '../../text';
import { announce } from '../../ui/toasts';
import { usePackagesAt } from './packages';

interface Props {
  session: hall.SessionView;
  ranOut: boolean;
  /** The kind of button that suits the place. */
  as: ComponentType<{ does: () => Promise<unknown>; icon: 'plus' | 'clock'; children: string }>;
}

/** The ways to play on after a countdown. Nothing is charged until one is chosen. */
export function MoreTime({
  session: { id: session_id, table, table_id },
  ranOut,
  as: Choice,
}: Props) {
  const t = useText().hall;

  async function sell(package_id: string) {
    await send('POST /api/v1/hall/sessions/{session_id}/packages', { session_id, package_id });
    announce(t.done.extended(table));
  }

  async function meter() {
    await send('POST /api/v1/hall/sessions/{session_id}/meter', { session_id });
    announce(t.done.metered(table));
  }

  return (
    <>
      {usePackagesAt(table_id).map(({ id, label }) => (
        <Choice key={id} icon="plus" does={() => sell(id)}>
          {label}
        </Choice>
      ))}
      {ranOut && (
        <Choice icon="clock" does={meter}>
          {t.actions.meter}
        </Choice>
      )}
    </>
  );
}
