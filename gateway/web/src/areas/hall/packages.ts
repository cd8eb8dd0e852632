import type { hall } from '@api';
import { useRead } from '../../api/read';
import { useFormat } from '../../format';

/** The packages on sale at a table, each with the words for its button. */
export function usePackagesAt(tableId: string) {
  const format = useFormat();
  const packages = useRead('GET /api/v1/hall/tariffs', {}).data?.packages ?? [];
  const isOnSale = ({ is_active, table_ids }: hall.Package) =>
    is_active && (table_ids.length === 0 || table_ids.includes(tableId));
  return packages
    .filter(isOnSale)
    .map(({ id, name, price }) => ({ id, label: `${name} · ${format.brief(price)}` }));
}
