import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/fields';
import { before } from '../reports/days';

export function DayPicker({ day, onChange }: { day: string; onChange: (day: string) => void }) {
  const t = useText();
  return (
    <div className="replay-day">
      <Button icon="back" label={t.replay.dayBefore} onPress={() => onChange(before(day, 1))} />
      <TextField
        label={t.audit.day}
        type="date"
        max="9999-12-31"
        value={day}
        onChange={(picked) => picked && onChange(picked)}
      />
      <Button icon="forward" label={t.replay.dayAfter} onPress={() => onChange(before(day, -1))} />
    </div>
  );
}
