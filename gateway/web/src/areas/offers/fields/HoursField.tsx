import type { terms } from '@api';
import { useText } from '../../../text';
import { TextField } from '../../../ui/fields';
import { useWords, weekdays, type Hours } from '../words';

export function HoursField({
  value,
  onChange,
}: {
  value: Hours;
  onChange: (hours: Hours) => void;
}) {
  const { hours } = useText().offers;
  const words = useWords();
  const toggle = (toggled: terms.Weekday) =>
    onChange({
      ...value,
      days: weekdays.filter((day) => value.days.includes(day) !== (day === toggled)),
    });

  return (
    <>
      <fieldset className="choices">
        <legend>{hours.days}</legend>
        <div>
          {weekdays.map((day) => (
            <label key={day}>
              <input
                type="checkbox"
                checked={value.days.includes(day)}
                onChange={() => toggle(day)}
              />
              {words.weekday(day)}
            </label>
          ))}
        </div>
      </fieldset>
      <div className="pair">
        {(['from', 'to'] as const).map((end) => (
          <TextField
            key={end}
            label={hours[end]}
            type="time"
            required={Boolean(value.from ?? value.to)}
            value={value[end] ?? ''}
            onChange={(time) => onChange({ ...value, [end]: time || null })}
          />
        ))}
      </div>
    </>
  );
}
