import type { tournament } from '@api';
import { useText } from '../../../text';
import { Oval } from '../../../ui/Oval';
import { useTournament } from '../useTournament';

/** Where one seat is at its table, which need not be open yet. */
export function MiniOval({ seat: { table_number, seat } }: { seat: tournament.Seat }) {
  const t = useText();
  const size = useTournament().setup.play.table_size;
  const place = t.floor.place(table_number, seat);
  return (
    <div className="mini-oval" role="img" aria-label={place}>
      <Oval label={place} middle={<strong>{place}</strong>}>
        {Array.from({ length: size }, (_, index) => (
          <b key={index} data-chosen={index + 1 === seat || undefined}>
            {index + 1}
          </b>
        ))}
      </Oval>
    </div>
  );
}
