import type { tournament } from '@api';
import { useLocation } from 'wouter';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { DialogButton } from '../../../ui/DialogButton';
import { FormDialog } from '../../../ui/Form';
import { Card } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import { announce } from '../../../ui/toasts';
import { Entry } from '../../till/receipts/Paper';
import { setClock } from '../clock/setClock';

interface Props {
  tournament: tournament.TournamentView;
  players: tournament.EntrantView[];
}

/** The counts against the chips that were sold. A race for small chips can make them differ. */
function Tally({ tournament: { chips_in_play }, players }: Props) {
  const { counts: t, field } = useText().direction;
  const { number } = useFormat();
  const counted = players.filter(({ counted_at }) => counted_at !== null);
  const chips = counted.reduce((sum, player) => sum + player.chips, 0);
  const over = chips - chips_in_play;
  return (
    <>
      <dl className="entries">
        <Entry label={t.stacksCounted}>
          {counted.length} / {players.length}
        </Entry>
        <Entry label={t.chipsCounted}>{number(chips)}</Entry>
        <Entry label={field.chipsInPlay}>{number(chips_in_play)}</Entry>
      </dl>
      {counted.length === players.length && over !== 0 && (
        <Notice tone="warning">{(over > 0 ? t.over : t.short)(number(Math.abs(over)))}</Notice>
      )}
    </>
  );
}

/** The count most likely to be from before the pause, so that nobody has to hunt for it. */
function Stalest({ players }: Pick<Props, 'players'>) {
  const t = useText().direction.counts;
  const { lobby } = useText();
  const { time } = useFormat();
  const age = ({ counted_at }: tournament.EntrantView) => (counted_at ? Date.parse(counted_at) : 0);
  const [stalest] = players.filter(({ seat }) => seat).sort((a, b) => age(a) - age(b));
  if (!stalest?.seat) return null;
  const { name, seat, counted_at } = stalest;
  const who = `${name} · ${lobby.place(seat.table_number, seat.seat)}`;
  return <p className="muted">{counted_at ? t.oldest(who, time(counted_at)) : t.toCount(who)}</p>;
}

/** It asks first, because the tables go back to the room and the seats are lost. */
function BagDialog({ onClose, ...props }: Props & { onClose: () => void }) {
  const t = useText().direction.counts;
  const [, navigate] = useLocation();
  const tournament_id = props.tournament.id;

  async function bag() {
    await send('POST /api/v1/tournaments/{tournament_id}/bag', { tournament_id });
    announce(t.bagged);
    navigate(`/tournaments/${tournament_id}/clock`);
  }

  return (
    <FormDialog title={t.bag} submit={t.bagAndStop} onSubmit={bag} onClose={onClose}>
      <p>{t.bagWarning}</p>
      <Tally {...props} />
      <Stalest players={props.players} />
    </FormDialog>
  );
}

export function Bagging(props: Props) {
  const { counts: t, clock: words } = useText().direction;
  const { id, status, clock } = props.tournament;
  return (
    <Card title={t.tally}>
      <Tally {...props} />
      <Stalest players={props.players} />
      {status === 'running' && (
        <>
          <p>{t.bagHint}</p>
          {clock.running ? (
            <Button onPress={() => setClock(id, { change: 'pause' }, words.done.pause)}>
              {words.changes.pause}
            </Button>
          ) : (
            <DialogButton dialog={(close) => <BagDialog {...props} onClose={close} />}>
              {t.bag}
            </DialogButton>
          )}
        </>
      )}
    </Card>
  );
}
