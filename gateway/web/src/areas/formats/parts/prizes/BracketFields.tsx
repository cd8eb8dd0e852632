import type { formats } from '@api';
import { useFormat } from '../../../../format';
import { useText } from '../../../../text';
import { Button } from '../../../../ui/Button';
import { Notice } from '../../../../ui/Notice';
import { PercentField } from '../../../offers/fields/PercentField';
import { bindTo, type Bound } from '../../fields/bindTo';
import { CountField } from '../../fields/CountField';
import { useRows, type Row } from '../../fields/useRows';
import { mostPlayers } from '../editor';
import { faultOf, placed, places, unshared } from './brackets';

const mostBands = 100;

function BandRow({ row, covers }: { row: Row<formats.Band>; covers: string }) {
  const { formats } = useText();
  const bind = bindTo(row);
  const name = formats.place(covers);
  return (
    <li className="band" aria-label={name}>
      <b>{covers}</b>
      <CountField label={formats.prizes.places} min={1} max={5000} {...bind('places')} />
      <div>
        <PercentField
          label={formats.prizes.share}
          initial={row.value.share || null}
          onChange={(share) => bind('share').onChange(share ?? 0)}
        />
      </div>
      <Button look="quiet" icon="close" label={formats.remove(name)} onPress={row.remove} />
    </li>
  );
}

function Bands(list: Bound<formats.Band[]>) {
  const { formats } = useText();
  const words = formats.prizes;
  const { percent } = useFormat();
  const { rows, insert } = useRows(list);
  const covered = placed(list.value).map(places);
  const left = unshared(list.value);
  const found = faultOf(list.value);
  const fault = found && words.faults[found];
  const add = () => insert(rows.length, { places: 1, share: Math.max(0, left) });
  return (
    <>
      <ol className="bands">
        <li className="band muted" aria-hidden>
          <span />
          <span>{words.places}</span>
          <span>{words.share}</span>
        </li>
        {rows.map((row) => (
          <BandRow key={row.key} row={row} covers={covered[row.index] ?? ''} />
        ))}
      </ol>
      {fault && (
        <Notice tone="warning">
          {typeof fault === 'string' ? fault : fault(percent(Math.abs(left)))}
        </Notice>
      )}
      <Button icon="plus" disabled={rows.length >= mostBands} onPress={add}>
        {formats.addPlace}
      </Button>
    </>
  );
}

interface Props {
  row: Row<formats.Bracket>;
  /** The table for the next smaller field. */
  before?: formats.Bracket;
}

/** The payout table for one size of field. */
export function BracketFields({ row, before }: Props) {
  const { formats } = useText();
  const words = formats.prizes;
  const bind = bindTo(row);
  const name = words.table(row.index + 1);
  return (
    <div className="field-group" role="group" aria-label={name}>
      <header className="spread">
        <strong>{name}</strong>
        <Button look="quiet" icon="close" label={formats.remove(name)} onPress={row.remove} />
      </header>
      <CountField
        label={words.fromEntries}
        min={(before?.from_entries ?? 0) + 1}
        max={mostPlayers}
        {...bind('from_entries')}
      />
      <Bands {...bind('bands')} />
    </div>
  );
}
