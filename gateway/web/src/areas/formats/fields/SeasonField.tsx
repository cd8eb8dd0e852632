import { useText } from '../../../text';
import { SelectField } from '../../../ui/fields';
import { useLibrary } from '../useLibrary';
import type { Bound } from './bindTo';

/** Left out where there are no seasons. */
export function SeasonField({ value, onChange }: Bound<string | null>) {
  const { formats } = useText();
  const seasons = useLibrary().data?.seasons ?? [];
  if (seasons.length === 0) return null;
  return (
    <SelectField
      label={formats.setup.season}
      value={value ?? ''}
      onChange={(id) => onChange(id || null)}
      options={[['', formats.none], ...seasons.map(({ id, name }) => [id, name] as const)]}
    />
  );
}
