import { useState } from 'react';
import { scope } from '../../api/call';
import { useRead } from '../../api/read';
import { keptOnDevice } from '../../base/storage';
import { useText } from '../../text';
import { SelectField } from '../../ui/fields';
import { drawerName } from './shifts/names';

/** The drawer that this device stands at, and a field to change it. Null is the venue's till. */
export function useDrawer() {
  const t = useText();
  const kept = keptOnDevice(`drawer.${scope.venue ?? ''}`);
  const [drawerId, setDrawerId] = useState(kept.read);
  const drawers = useRead('GET /api/v1/drawers', {}).data?.drawers;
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
      value={drawer_id ?? drawers[0]?.id ?? ''}
      onChange={choose}
    />
  );
  return { drawer_id, drawerField };
}
