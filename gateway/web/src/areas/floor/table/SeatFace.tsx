import type { cash } from '@api';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Elapsed } from '../../../ui/clocks';
import { Icon } from '../../../ui/Icon';
import { HoldStatus } from '../seating/HoldStatus';

function Standing({ seat }: { seat: cash.SeatView }) {
  const t = useText();
  const format = useFormat();
  if (seat.hold) return <HoldStatus hold={seat.hold} />;
  if (seat.self_excluded) {
    return (
      <span className="hold-status" data-tone="refused">
        <Icon name="warning" /> {t.floor.seats.selfExcluded}
      </span>
    );
  }
  if (seat.away_since) {
    return (
      <span className="hold-status" data-tone={seat.away_too_long ? 'refused' : undefined}>
        {seat.away_too_long && <Icon name="warning" />} {t.floor.seats.away}{' '}
        <Elapsed since={seat.away_since} />
      </span>
    );
  }
  if (seat.buyin_total) return <small>{format.brief(seat.buyin_total)}</small>;
  return (
    <small>{seat.started_at ? <Elapsed since={seat.started_at} /> : t.floor.seats.free}</small>
  );
}

export function SeatFace({ seat }: { seat: cash.SeatView }) {
  const t = useText();
  return (
    <>
      <b>
        <span className="unseen">{t.floor.seats.word} </span>
        {seat.seat_number}
      </b>
      {seat.name && <strong>{seat.name}</strong>}
      <Standing seat={seat} />
    </>
  );
}
