import type { hall } from '@api';
import { createStore } from '../../../base/store';
import { isFree } from '../meter';

export const groups = {
  all: () => true,
  free: isFree,
  inPlay: (table) => table.session !== null,
  unpaid: (table) => table.unpaid_invoice_id !== null,
  outOfUse: ({ status }) => status === 'maintenance' || status === 'inactive',
} satisfies Record<string, (table: hall.TableView) => boolean>;

export type Group = keyof typeof groups;

/** It outlasts the screen, so whoever looks after one zone comes back to it from an invoice. */
export const filters = createStore<{ type: string; zone: string; group: Group }>({
  type: '',
  zone: '',
  group: 'all',
});

/** The types or the zones that tables have. */
export const valuesOf = (tables: hall.TableView[], trait: 'type' | 'zone') =>
  [...new Set(tables.map((table) => table[trait]))].filter(Boolean);

/** A type or a zone that no table has any longer leaves them all in. */
export function within(tables: hall.TableView[], wanted: { type: string; zone: string }) {
  const traits = (['type', 'zone'] as const).filter((trait) =>
    valuesOf(tables, trait).includes(wanted[trait]),
  );
  return tables.filter((table) => traits.every((trait) => table[trait] === wanted[trait]));
}
