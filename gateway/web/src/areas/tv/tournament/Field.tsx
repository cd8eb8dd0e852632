import type { tournament } from '@api';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Fitted } from '../../direction/Fitted';

export function Field({ tournament }: { tournament: tournament.Summary }) {
  const t = useText().direction.field;
  const { number } = useFormat();
  const { remaining, entries, rebuys, addons, average_stack, chips_in_play, clock } = tournament;
  const bigBlinds = Math.round(average_stack / (clock.blinds.big_blind ?? 1));

  const figure = (label: string, value: number, note?: string) => (
    <div>
      <dt>{label}</dt>
      <dd>
        <Fitted>{number(value)}</Fitted> {note && <small>{note}</small>}
      </dd>
    </div>
  );

  return (
    <dl className="tv-field">
      {figure(t.remaining, remaining, `/ ${number(entries)}`)}
      {figure(t.averageStack, average_stack, t.bigBlinds(number(bigBlinds)))}
      {figure(t.chipsInPlay, chips_in_play)}
      {rebuys > 0 && figure(t.rebuys, rebuys)}
      {addons > 0 && figure(t.addons, addons)}
    </dl>
  );
}
