import { useRead } from '../../../api/read';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { ChoiceField, optionsOf } from '../../../ui/fields';
import { Loaded } from '../../../ui/Loaded';
import { PlayerPicker } from '../../players/PlayerPicker';
import { useCounterWords } from '../words';
import { inPlay, takenSeats, type Places, type Recipient } from './recipient';

interface Props {
  places: Places;
  value: Recipient;
  onChange: (recipient: Recipient) => void;
}

function TimedTable({ places, value, onChange }: Props) {
  const words = useCounterWords().taking;
  const tables = inPlay(places);
  if (tables.length === 0) return <p className="muted">{words.noneInPlay}</p>;
  return (
    <ChoiceField
      label={words.inPlay}
      options={tables.map(({ id, name }) => [id, name])}
      value={value.table_id}
      onChange={(table_id) => onChange({ kind: 'table', table_id })}
    />
  );
}

function PokerSeat({ places, value, onChange }: Props) {
  const t = useText();
  const words = useCounterWords().taking;
  const tables = places.poker.filter((table) => takenSeats(table).length > 0);
  const seats = takenSeats(tables.find(({ id }) => id === value.cash_table_id));
  if (tables.length === 0) return <p className="muted">{words.noneSeated}</p>;
  return (
    <>
      <ChoiceField
        label={t.fields.table_number}
        options={tables.map(({ id, table_number }) => [id, String(table_number)])}
        value={value.cash_table_id}
        onChange={(cash_table_id) => onChange({ kind: 'seat', cash_table_id })}
      />
      {seats.length > 0 && (
        <ChoiceField
          label={t.fields.seat}
          options={seats.map(({ seat_number, name }) => [
            String(seat_number),
            `${seat_number} · ${name ?? t.common.unknown}`,
          ])}
          value={String(value.seat)}
          onChange={(seat) => onChange({ ...value, seat: Number(seat) })}
        />
      )}
    </>
  );
}

function ChosenMember({ id, onUnpick }: { id: string; onUnpick: () => void }) {
  const t = useText();
  return (
    <Loaded reading={useRead('GET /api/v1/players/{player_id}', { player_id: id })}>
      {({ name }) => (
        <div className="spread">
          <strong>{name}</strong>
          <Button look="quiet" icon="close" label={t.floor.unpick(name)} onPress={onUnpick} />
        </div>
      )}
    </Loaded>
  );
}

function Member({ value, onChange }: Props) {
  const t = useText();
  return value.player_id ? (
    <ChosenMember id={value.player_id} onUnpick={() => onChange({ kind: 'member' })} />
  ) : (
    <PlayerPicker
      label={t.fields.name}
      onPick={({ id }) => onChange({ kind: 'member', player_id: id })}
    />
  );
}

/** Offers timed tables and poker seats only at a venue that has them. */
export function RecipientField(props: Props) {
  const { places, value, onChange } = props;
  const words = useCounterWords().taking;
  const has = { away: 1, table: places.timed.length, seat: places.poker.length, member: 1 };
  return (
    <>
      <ChoiceField
        label={words.for}
        hideLabel
        options={optionsOf(words.kinds).filter(([kind]) => has[kind] > 0)}
        value={value.kind}
        onChange={(kind) => onChange({ kind })}
      />
      {value.kind === 'table' && <TimedTable {...props} />}
      {value.kind === 'seat' && <PokerSeat {...props} />}
      {value.kind === 'member' && <Member {...props} />}
    </>
  );
}
