import type { hall } from '@api';
import { useStore } from '../../../base/store';
import { useText } from '../../../text';
import { ChoiceField, optionsOf, SelectField } from '../../../ui/fields';
import { filters, groups, valuesOf, within } from './filters';

export function FilterBar({ tables }: { tables: hall.TableView[] }) {
  const t = useText().hall;
  const chosen = useStore(filters);
  const here = within(tables, chosen);

  return (
    <div className="hall-filters">
      <ChoiceField
        label={t.state}
        hideLabel
        options={optionsOf(t.groups).map(([group, words]) => [
          group,
          `${words} ${here.filter(groups[group]).length}`,
        ])}
        value={chosen.group}
        onChange={(group) => filters.set({ ...chosen, group })}
      />
      {(['type', 'zone'] as const).map((trait) => {
        const values = valuesOf(tables, trait).map((value) => [value, value] as const);
        return (
          values.length > 0 && (
            <SelectField
              key={trait}
              label={t[trait]}
              options={[['', t.every[trait]], ...values]}
              value={chosen[trait]}
              onChange={(value) => filters.set({ ...chosen, [trait]: value })}
            />
          )
        );
      })}
    </div>
  );
}
