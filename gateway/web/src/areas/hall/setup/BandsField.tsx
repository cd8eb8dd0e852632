import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { TextField } from '../../../ui/fields';
import { weekdays } from '../../offers/words';
import { parseAdjust, type BandDraft } from './drafts';
import { Ticks } from './Ticks';

interface BandProps {
  band: BandDraft;
  onChange: (band: BandDraft) => void;
  onRemove: () => void;
}

function Band({ band, onChange, onRemove }: BandProps) {
  const t = useText();
  const { setup } = t.hall;
  const format = useFormat();
  const bind = <K extends keyof BandDraft>(key: K) => ({
    value: band[key],
    onChange: (value: BandDraft[K]) => onChange({ ...band, [key]: value }),
  });

  return (
    <div className="stack apart">
      <div className="pair">
        <TextField label={t.fields.from} type="time" required {...bind('from')} />
        <TextField label={t.fields.to} type="time" required {...bind('to')} />
        <Button look="quiet" icon="close" label={t.common.remove} onPress={onRemove} />
      </div>
      {band.to && band.to <= band.from && <p className="muted">{setup.wraps}</p>}
      <TextField
        label={setup.adjust}
        placeholder={setup.adjustHint}
        aria-invalid={band.percent !== '' && parseAdjust(band.percent) === null}
        {...bind('percent')}
      />
      <Ticks
        label={setup.days}
        options={weekdays.map((day, index) => [day, format.weekday(index + 1)])}
        {...bind('days')}
      />
    </div>
  );
}

export function BandsField({
  value: bands,
  onChange,
}: {
  value: BandDraft[];
  onChange: (bands: BandDraft[]) => void;
}) {
  const { setup } = useText().hall;
  const key = (bands.at(-1)?.key ?? 0) + 1;
  return (
    <>
      {bands.map((band) => (
        <Band
          key={band.key}
          band={band}
          onChange={(changed) => onChange(bands.map((old) => (old === band ? changed : old)))}
          onRemove={() => onChange(bands.filter((other) => other !== band))}
        />
      ))}
      <Button
        icon="plus"
        onPress={() => onChange([...bands, { key, from: '', to: '', days: [], percent: '' }])}
      >
        {setup.addBand}
      </Button>
    </>
  );
}
