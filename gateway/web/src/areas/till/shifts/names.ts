import type { Text } from '../../../text';

/** Every venue's two drawers are called `Till` and `Cage` by the server, until they are renamed. */
export function drawerName(name: string, t: Text): string {
  return name === 'Till' || name === 'Cage' ? t.till.shifts.builtIn[name] : name;
}

export const drawerAccount = (drawerId: string) => `till:drawers:${drawerId}`;
