import type { waitlist } from '@api';
import { useText } from '../../../text';
import { act } from '../../../ui/act';
import { Button } from '../../../ui/Button';
import { Elapsed } from '../../../ui/clocks';
import { Badge } from '../../../ui/figures';
import { useMay } from '../../staff/caller';
import { HoldDialog } from '../seating/HoldDialog';
import { HoldStatus } from '../seating/HoldStatus';
import { Tappable } from '../Tappable';
import { EntryDialog } from './EntryDialog';

export function EntryRow(props: { list: waitlist.WaitlistView; entry: waitlist.EntryView }) {
  const t = useText();
  const { position, name, playing, notes, hold, joined_at } = props.entry;
  return (
    <li>
      <Tappable
        className="entry"
        dialog={(close) =>
          hold ? (
            <HoldDialog hold={hold} onClose={close} />
          ) : (
            <EntryDialog {...props} onClose={close} />
          )
        }
      >
        <span className="muted">{position}</span>
        <span>
          <strong>{name}</strong> {playing && <Badge>{t.floor.lists.playing}</Badge>}
          {hold && <small>{t.floor.place(hold.table_number, hold.seat)}</small>}
          {notes && <small>{notes}</small>}
        </span>
        {hold ? <HoldStatus hold={hold} /> : <Elapsed since={joined_at} />}
      </Tappable>
    </li>
  );
}

export function ExpiredRow({
  entry: { waitlist_id, player_id, name },
}: {
  entry: waitlist.EntryView;
}) {
  const words = useText().floor.lists;
  const may = useMay();
  const restore = () =>
    act(
      'POST /api/v1/cash/waitlists/{waitlist_id}/restore',
      { waitlist_id, player_id },
      words.restored(name),
    );
  return (
    <li className="item">
      <div className="muted">
        {name}
        <p>{words.expired}</p>
      </div>
      {may.write && <Button onPress={restore}>{words.restore}</Button>}
    </li>
  );
}
