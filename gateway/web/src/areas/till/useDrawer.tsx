import type { drawer } from '@api';
import { useState } from 'react';
import { scope } from '../../api/call';
import { useRead } from '../../api/read';
import { keptOnDevice } from '../../base/storage';
import { useText } from '../../text';
import { SelectField } from '../../ui/fields';
import { useUses } from '../setup/kinds';
import { drawerName } from './shifts/names';

/** A place without poker has no use for the cage, unless it holds cash or has a shift open. */
export function useOfferedDrawers() {
  const hasCage = useUses()('/cage');
  return ({ is_cage, cash }: drawer.DrawerView) => hasCage || !is_cage || cash !== 0;
}

/**
 * The drawer that this device stands at, and a field to change it. Null is the `usual` one, which
 * the server takes for that kind of command. The device remembers a choice for each kind.
 */
export function useDrawer(usual: 'till' | 'cage' = 'till') {
  const t = useText();
  const kept = keptOnDevice(`${usual === 'till' ? 'drawer' : usual}.${scope.venue ?? ''}`);
  const [drawerId, setDrawerId] = useState(kept.read);
  const isOffered = useOfferedDrawers();
  const drawers = useRead('GET /api/v1/drawers', {}).data?.drawers.filter(
    (one) => usual === 'cage' || one.id === drawerId || isOffered(one),
  );
  // Until the list comes, the choice stands: cash must not be booked to the wrong drawer.
  const drawer_id = drawers?.every(({ id }) => id !== drawerId) ? null : drawerId;

  function choose(id: string) {
    kept.write(id);
    setDrawerId(id);
  }

  const drawerField = drawers && (
    <SelectField
      label={t.till.drawer}
      options={drawers.map(({ id, name }) => [id, drawerName(name, t)])}
      value={drawer_id ?? drawers.find(({ is_cage }) => is_cage === (usual === 'cage'))?.id ?? ''}
      onChange={choose}
    />
  );
  return { drawer_id, drawerField };
}
