import { useState } from 'react';
import { useFormat } from '../../format';
import { parsePercent } from '../../format/number';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/fields';
import { Form } from '../../ui/Form';
import { MoneyField } from '../../ui/MoneyField';
import { NumberField } from '../../ui/NumberField';
import type { StepProps } from './steps';
import { useWords } from './words';

interface Group {
  type: string;
  count: number | null;
}

const most = { groups: 8, inGroup: 60, pokerTables: 100 };

function GroupFields({ groups, onChange }: { groups: Group[]; onChange: (all: Group[]) => void }) {
  const words = useWords().wizard;
  const change = (at: number, part: Partial<Group>) =>
    onChange(groups.map((group, other) => (other === at ? { ...group, ...part } : group)));
  return (
    <>
      <p className="muted">{words.cueTablesHint}</p>
      {groups.map(({ type, count }, at) => (
        <div key={at} className="table-group">
          <TextField
            label={words.type}
            required
            maxLength={30}
            value={type}
            onChange={(type) => change(at, { type })}
          />
          <NumberField
            label={words.count}
            required
            min={1}
            max={most.inGroup}
            value={count}
            onChange={(count) => change(at, { count })}
          />
          <Button
            look="quiet"
            icon="close"
            label={words.removeType(type)}
            onPress={() => onChange(groups.filter((_, other) => other !== at))}
          />
        </div>
      ))}
      {groups.length < most.groups && (
        <Button icon="plus" onPress={() => onChange([...groups, { type: '', count: 1 }])}>
          {words.addType}
        </Button>
      )}
    </>
  );
}

export function TablesStep({ plan: { kinds, tables }, answer, back }: StepProps) {
  const words = useWords().wizard;
  const [groups, setGroups] = useState<Group[]>(
    tables?.cue_tables ?? (kinds?.cue_hall ? [{ type: words.usualType, count: 4 }] : []),
  );
  const [poker, setPoker] = useState<number | null>(
    tables?.poker_tables ?? (kinds?.poker_room ? 4 : 0),
  );
  const cue_tables = groups.map(({ type, count }) => ({ type, count: count ?? 0 }));
  const save = () => answer({ tables: { cue_tables, poker_tables: poker ?? 0 } });
  return (
    <Form submit={words.next} aside={back} onSubmit={save}>
      {kinds?.cue_hall && <GroupFields groups={groups} onChange={setGroups} />}
      {kinds?.poker_room && (
        <NumberField
          label={words.pokerTables}
          required
          min={0}
          max={most.pokerTables}
          value={poker}
          onChange={setPoker}
        />
      )}
    </Form>
  );
}

export function RatesStep({ plan: { kinds, tables, rates }, answer, back }: StepProps) {
  const words = useWords().wizard;
  const format = useFormat();
  const types = (tables?.cue_tables ?? []).map(({ type }) => type);
  const [prices, setPrices] = useState(
    types.map((_, at) => rates?.hourly_rates[at]?.hourly_rate ?? null),
  );
  const [rake, setRake] = useState(rates?.percentage ? format.percent(rates.percentage) : '');
  const [cap, setCap] = useState(rates?.cap ?? null);
  const percentage = parsePercent(rake);
  const isWhole = !prices.includes(null) && (percentage !== null || !rake.trim());

  const save = () =>
    answer({
      rates: {
        hourly_rates: types.map((type, at) => ({ type, hourly_rate: prices[at] ?? 0 })),
        ...(percentage ? { percentage, cap } : { percentage: null, cap: null }),
      },
    });

  return (
    <Form submit={words.next} aside={back} onSubmit={isWhole ? save : null}>
      {types.map((type, at) => (
        <MoneyField
          key={type}
          label={words.hourly(type)}
          autoFocus={at === 0}
          initial={prices[at] ?? null}
          onChange={(price) => setPrices(prices.map((was, other) => (other === at ? price : was)))}
        />
      ))}
      {kinds?.cue_hall && <p className="muted">{words.hourlyHint}</p>}
      {kinds?.poker_room && (
        <>
          <div className="pair">
            <TextField label={words.rake} inputMode="decimal" value={rake} onChange={setRake} />
            <MoneyField label={words.cap} initial={cap} onChange={setCap} />
          </div>
          <p className="muted">{words.rakeHint}</p>
        </>
      )}
    </Form>
  );
}
