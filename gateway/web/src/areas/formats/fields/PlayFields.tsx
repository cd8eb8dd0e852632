import type { formats } from '@api';
import { useText } from '../../../text';
import { CheckField, ChoiceField, optionsOf } from '../../../ui/fields';
import { bindTo, type Bound } from './bindTo';
import { CountField } from './CountField';

export const usualPlay: formats.Play = { table_size: 9, ties: 'by_table', manual_breaks: false };

export function PlayFields({ hasTables, ...play }: Bound<formats.Play> & { hasTables?: boolean }) {
  const words = useText().formats.play;
  const bind = bindTo(play);
  return (
    <>
      <fieldset className="fixed" disabled={hasTables}>
        <CountField label={words.tableSize} min={2} max={12} {...bind('table_size')} />
      </fieldset>
      <ChoiceField label={words.ties} options={optionsOf(words.tiePolicies)} {...bind('ties')} />
      <CheckField label={words.manualBreaks} {...bind('manual_breaks')} />
    </>
  );
}
