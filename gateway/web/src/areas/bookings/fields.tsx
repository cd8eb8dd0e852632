import { useFormat } from '../../format';
import { duration } from '../../format/duration';
import { useLanguage } from '../../text';
import { SelectField, TextField } from '../../ui/fields';
import { useCaller } from '../staff/caller';
import { dayIn, hourMs, instantAt } from './times';
import { useWords } from './words';

interface Props<T> {
  value: T;
  onChange: (value: T) => void;
}

export function useTimeOf() {
  const { time } = useFormat();
  return (at: number) => time(instantAt(at));
}

/** It keeps the last whole date while another is half typed. */
export function DayField({ onChange, ...field }: Props<string> & { min?: string; max?: string }) {
  return (
    <TextField
      {...field}
      label={useWords().day}
      type="date"
      required
      onChange={(day) => dayIn(day) && onChange(day)}
    />
  );
}

/** The hour that comes twice when the clocks go back is told apart by its zone's name. */
export function StartField({ starts, value, onChange }: Props<number> & { starts: number[] }) {
  const { locale } = useLanguage();
  const timeZone = useCaller().zone;
  const timeOf = useTimeOf();
  const withZone = new Intl.DateTimeFormat(locale, {
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
    timeZone,
  });
  const comesTwice = (at: number) => [at - hourMs, at + hourMs].map(timeOf).includes(timeOf(at));

  return (
    <SelectField
      label={useWords().start}
      options={starts.map((at) => [String(at), comesTwice(at) ? withZone.format(at) : timeOf(at)])}
      value={String(value)}
      onChange={(at) => onChange(Number(at))}
    />
  );
}

export function LengthField({ lengths, value, onChange }: Props<number> & { lengths: number[] }) {
  return (
    <SelectField
      label={useWords().length}
      options={lengths.map((minutes) => [String(minutes), duration(minutes)])}
      value={String(value)}
      onChange={(minutes) => onChange(Number(minutes))}
    />
  );
}
