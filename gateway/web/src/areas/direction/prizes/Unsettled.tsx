import type { tournament } from '@api';
import { useState } from 'react';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { Badge, Money } from '../../../ui/figures';
import { Card } from '../../../ui/layout';
import { Loaded } from '../../../ui/Loaded';
import { Empty } from '../../../ui/Notice';
import { useMay } from '../../staff/caller';
import { PayDialog } from '../../tournaments/PayDialog';
import { useRoster } from '../useRoster';

type Player = tournament.EntrantView;

/** Money owed back comes first, before its player leaves. Then those who are out, best first. */
const byUrgency = (a: Player, b: Player) =>
  b.owed_back - a.owed_back ||
  (a.place ?? Number.MAX_SAFE_INTEGER) - (b.place ?? Number.MAX_SAFE_INTEGER);

function Row({ player, onSettle }: { player: Player; onSettle: () => void }) {
  const { direction, tournaments } = useText();
  const t = direction.prizes;
  const may = useMay();
  const { name, place, tied, status, due, owed_back } = player;
  return (
    <li className="item" aria-label={name}>
      <div>
        <strong>{name}</strong>
        <p className="muted">
          {place === null ? status !== 'unregistered' && t.stillIn : tournaments.place(place, tied)}
        </p>
      </div>
      <div className="item-figures">
        <Money amount={due || owed_back} />
        {owed_back > 0 && <Badge tone="warning">{tournaments.figures.owedBack}</Badge>}
      </div>
      {may.write && (
        <Button onPress={onSettle}>{tournaments[owed_back > 0 ? 'collect' : 'pay'].action}</Button>
      )}
    </li>
  );
}

/** Whoever is due a prize or a bounty, or owes one back. */
export function Unsettled({ tournamentId }: { tournamentId: string }) {
  const t = useText().direction.prizes;
  const [settling, setSettling] = useState<Player | null>(null);
  return (
    <Card title={t.unsettled}>
      <Loaded reading={useRoster(tournamentId, 'unsettled')}>
        {(players) =>
          players.length === 0 ? (
            <Empty>{t.settled}</Empty>
          ) : (
            <ul className="list">
              {[...players].sort(byUrgency).map((player) => (
                <Row key={player.player_id} player={player} onSettle={() => setSettling(player)} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {settling && (
        <PayDialog
          tournamentId={tournamentId}
          player={settling}
          onClose={() => setSettling(null)}
        />
      )}
    </Card>
  );
}
