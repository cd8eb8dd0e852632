import type { formats } from '@api';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { NumberField } from '../../../ui/NumberField';
import { bindTo, type Bound } from '../fields/bindTo';
import { CountField } from '../fields/CountField';
import { useRows } from '../fields/useRows';
import type { EditorProps } from './editor';

const range = { min: 0, max: 1_000_000 };
const mostPlaces = 200;

function ByPlace(list: Bound<number[]>) {
  const { formats } = useText();
  const { rows, insert } = useRows(list);
  const last = rows.at(-1);
  const next = last ? Math.floor(last.value * 0.8) : 100;
  return (
    <>
      {last && (
        <div className="short-fields">
          {rows.map(({ key, index, value, onChange }) => (
            <CountField
              key={key}
              label={formats.place(String(index + 1))}
              value={value}
              onChange={onChange}
              {...range}
            />
          ))}
        </div>
      )}
      <div className="row">
        <Button
          icon="plus"
          disabled={rows.length >= mostPlaces}
          onPress={() => insert(rows.length, next)}
        >
          {formats.addPlace}
        </Button>
        {last && <Button onPress={last.remove}>{formats.points.removeLast}</Button>}
      </div>
    </>
  );
}

export function PointsEditor(points: EditorProps<formats.Points>) {
  const words = useText().formats.points;
  const bind = bindTo(points);
  return (
    <>
      <p className="muted">{words.hint}</p>
      <div className="pair">
        <NumberField label={words.forPlaying} {...range} {...bind('for_playing')} />
        <NumberField label={words.perKnockout} {...range} {...bind('per_knockout')} />
        <NumberField label={words.perPlayerBeaten} {...range} {...bind('per_player_beaten')} />
        <NumberField label={words.root} min={0} max={10_000} {...bind('root_factor')} />
      </div>
      <ByPlace {...bind('by_place')} />
    </>
  );
}
