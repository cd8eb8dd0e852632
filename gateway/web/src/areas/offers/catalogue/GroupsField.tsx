import type { offers } from '@api';
import { Button } from '../../../ui/Button';
import { SelectField, TextField } from '../../../ui/fields';
import { MoneyField } from '../../../ui/MoneyField';
import { Notice } from '../../../ui/Notice';
import { useCounterWords } from '../../counter/words';
import { bindTo, type Bound } from '../../formats/fields/bindTo';
import { CountField } from '../../formats/fields/CountField';
import { useRows, type Row } from '../../formats/fields/useRows';
import { Part } from './Part';

const limits = { groups: 10, modifiers: 30 };

const newModifier: offers.Modifier = { name: '', price: 0 };
const newGroup: offers.ModifierGroup = { name: '', least: 0, most: 1, modifiers: [newModifier] };

/** A name that two groups have, or two modifiers of one group. They are chosen by name. */
export function repeatedIn(groups: offers.ModifierGroup[]): string | undefined {
  const among = (named: { name: string }[]) => {
    const names = named.map(({ name }) => name.trim().toLowerCase());
    return named.find((_, index) => names[index] && names.indexOf(names[index]) < index)?.name;
  };
  return [groups, ...groups.map(({ modifiers }) => modifiers)].map(among).find(Boolean);
}

function Modifier({ row, isLast }: { row: Row<offers.Modifier>; isLast: boolean }) {
  const words = useCounterWords().editor;
  const bind = bindTo(row);
  return (
    <div className="pair">
      <TextField label={words.modifier} required maxLength={40} {...bind('name')} />
      <MoneyField
        label={words.extra}
        initial={row.value.price || null}
        onChange={(price) => bind('price').onChange(price ?? 0)}
      />
      <Button
        look="quiet"
        icon="close"
        label={words.removeModifier}
        disabled={isLast}
        onPress={row.remove}
      />
    </div>
  );
}

function Group({ row }: { row: Row<offers.ModifierGroup> }) {
  const words = useCounterWords().editor;
  const bind = bindTo(row);
  const { rows, insert } = useRows(bind('modifiers'));
  return (
    <div className="card stack">
      <TextField
        label={words.group}
        placeholder={words.groupHint}
        required
        maxLength={40}
        {...bind('name')}
      />
      <div className="pair">
        <CountField
          label={words.least}
          min={0}
          max={Math.min(row.value.most, rows.length)}
          {...bind('least')}
        />
        <CountField label={words.most} min={1} max={limits.modifiers} {...bind('most')} />
      </div>
      {rows.map((modifier) => (
        <Modifier key={modifier.key} row={modifier} isLast={rows.length === 1} />
      ))}
      <div className="spread wraps">
        <Button
          icon="plus"
          disabled={rows.length >= limits.modifiers}
          onPress={() => insert(rows.length, newModifier)}
        >
          {words.addModifier}
        </Button>
        <Button look="danger" onPress={row.remove}>
          {words.removeGroup}
        </Button>
      </div>
    </div>
  );
}

/** Each different group that other items have, by what it says. */
function groupsOf(items: offers.Item[]) {
  const describe = ({ name, modifiers }: offers.ModifierGroup) =>
    `${name}: ${modifiers.map((modifier) => modifier.name).join(', ')}`;
  return new Map(items.flatMap(({ groups }) => groups).map((group) => [describe(group), group]));
}

export function GroupsField(props: Bound<offers.ModifierGroup[]> & { others: offers.Item[] }) {
  const words = useCounterWords().editor;
  const { rows, insert } = useRows(props);
  const copies = groupsOf(props.others);
  const repeated = repeatedIn(props.value);
  const hasRoom = rows.length < limits.groups;
  const add = (group = newGroup) => insert(rows.length, group);

  return (
    <Part title={words.groups}>
      {rows.map((row) => (
        <Group key={row.key} row={row} />
      ))}
      {repeated && <Notice tone="warning">{words.twice(repeated)}</Notice>}
      <Button icon="plus" disabled={!hasRoom} onPress={() => add()}>
        {words.addGroup}
      </Button>
      {hasRoom && copies.size > 0 && (
        <SelectField
          label={words.copyGroup}
          options={[['', ''], ...[...copies.keys()].map((said) => [said, said] as const)]}
          value=""
          onChange={(said) => add(copies.get(said))}
        />
      )}
    </Part>
  );
}
