import { Button } from '../../../ui/Button';
import { useCounterWords } from '../../counter/words';
import { bindTo, type Bound } from '../../formats/fields/bindTo';
import { useRows } from '../../formats/fields/useRows';
import { AmountField } from '../fields/AmountField';
import { HoursField } from '../fields/HoursField';
import type { Hours } from '../words';
import { Part } from './Part';

const mostBands = 20;

/** A price band whose price may be yet to be typed. */
export type BandDraft = Hours & { price: number | null };

export function BandsField(props: Bound<BandDraft[]>) {
  const words = useCounterWords().editor;
  const { rows, insert } = useRows(props);
  return (
    <Part title={words.bands}>
      {rows.map((row) => (
        <div key={row.key} className="card stack">
          <AmountField label={words.bandPrice} {...bindTo(row)('price')} />
          <HoursField
            value={row.value}
            onChange={(hours) => row.onChange({ ...row.value, ...hours })}
          />
          <Button look="danger" onPress={row.remove}>
            {words.removeBand}
          </Button>
        </div>
      ))}
      <Button
        icon="plus"
        disabled={rows.length >= mostBands}
        onPress={() => insert(rows.length, { price: null, days: [], from: null, to: null })}
      >
        {words.addBand}
      </Button>
    </Part>
  );
}
