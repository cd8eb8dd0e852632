import type { cash } from '@api';
import { useLive } from '../../../api/read';
import { useText } from '../../../text';
import { act } from '../../../ui/act';
import { Elapsed } from '../../../ui/clocks';
import { Card } from '../../../ui/layout';
import { Loaded } from '../../../ui/Loaded';
import { Action, ActionsDialog } from '../Actions';
import { HoldStatus } from '../seating/HoldStatus';
import { Tappable } from '../Tappable';

function Wanted({ request }: { request: cash.SeatChangeView }) {
  const t = useText();
  const seat = request.offer?.seat ?? request.requested_seat;
  return seat === null
    ? t.floor.changes.anySeatAt(request.table_number)
    : t.floor.place(request.table_number, seat);
}

function RequestDialog(props: { request: cash.SeatChangeView; onClose: () => void }) {
  const words = useText().floor.changes;
  const { id, name, offer } = props.request;
  const answer = (verb: 'fulfill' | 'decline' | 'cancel') => () =>
    act(
      `POST /api/v1/cash/seat-changes/{request_id}/${verb}`,
      { request_id: id },
      words.done[verb](name),
    );
  return (
    <ActionsDialog
      title={name}
      caption={<Wanted request={props.request} />}
      onClose={props.onClose}
    >
      <Action look="primary" icon="arrow" does={answer('fulfill')}>
        {words.fulfil}
      </Action>
      <div className="pad apart">
        {offer && <Action does={answer('decline')}>{words.decline}</Action>}
        <Action look="danger" does={answer('cancel')}>
          {words.cancel}
        </Action>
      </div>
    </ActionsDialog>
  );
}

function RequestRow({ request, position }: { request: cash.SeatChangeView; position: number }) {
  return (
    <li>
      <Tappable
        className="entry"
        dialog={(close) => <RequestDialog request={request} onClose={close} />}
      >
        <span className="muted">{position}</span>
        <span>
          <strong>{request.name}</strong>
          <small>
            <Wanted request={request} />
          </small>
          {request.reason && <small>{request.reason}</small>}
        </span>
        {request.offer ? (
          <HoldStatus hold={request.offer} />
        ) : (
          <Elapsed since={request.created_at} />
        )}
      </Tappable>
    </li>
  );
}

/** The pending requests for another seat, when there are any. */
export function SeatChanges() {
  const t = useText();
  return (
    <Loaded reading={useLive('GET /api/v1/cash/seat-changes', {})}>
      {({ requests }) =>
        requests.length > 0 && (
          <Card title={t.floor.changes.title}>
            <ol className="list">
              {requests.map((request, index) => (
                <RequestRow key={request.id} request={request} position={index + 1} />
              ))}
            </ol>
          </Card>
        )
      }
    </Loaded>
  );
}
