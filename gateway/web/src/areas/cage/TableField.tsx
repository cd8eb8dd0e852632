import type { cash } from '@api';
import { useRead } from '../../api/read';
import { useText } from '../../text';
import { SelectField } from '../../ui/fields';
import { Loaded } from '../../ui/Loaded';

export interface PickedTable {
  id: string;
  number: number;
}

interface Props {
  value: PickedTable | null;
  onChange: (table: PickedTable | null) => void;
}

/** A table on the floor, or one that was taken off it while it still held chips. */
export function TableField({ value, onChange }: Props) {
  const t = useText();
  const trays = useRead('GET /api/v1/cash/cage/counter', {}).data?.trays ?? [];

  function field(tables: cash.TableView[]) {
    const choices = [
      ...tables.map(({ id, table_number, game }) => ({ id, number: table_number, game })),
      ...trays
        .filter((tray) => !tables.some(({ id }) => id === tray.table_id))
        .map(({ table_id, table_number }) => ({
          id: table_id,
          number: table_number,
          game: t.cage.offTheFloor,
        })),
    ];
    const options = choices.map(
      ({ id, number, game }) =>
        [id, [t.cage.table(number), game].filter(Boolean).join(' · ')] as const,
    );
    return (
      <SelectField
        label={t.fields.table_id}
        options={[['', choices.length > 0 ? t.cage.pickTable : t.cage.noTables], ...options]}
        value={value?.id ?? ''}
        onChange={(id) => onChange(choices.find((table) => table.id === id) ?? null)}
      />
    );
  }

  return (
    <Loaded reading={useRead('GET /api/v1/cash/tables', {})}>
      {({ tables }) => field(tables)}
    </Loaded>
  );
}
