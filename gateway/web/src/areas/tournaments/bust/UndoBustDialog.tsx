import { useDryRun } from '../../../api/dryRun';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Dialog } from '../../../ui/Dialog';
import { Form } from '../../../ui/Form';
import { Loaded } from '../../../ui/Loaded';
import { Notice } from '../../../ui/Notice';
import { announce } from '../../../ui/toasts';
import { newSeats } from '../Aftermath';
import { useWords, type Entrant } from '../entrants';
import { useTournament } from '../useTournament';
import { bountiesWon } from './bountiesWon';

const route = 'DELETE /api/v1/tournaments/{tournament_id}/busts/{bust_id}';

interface Props {
  player: Entrant;
  bustId: string;
  onClose: () => void;
}

/** Says first whom it brings back, since busting them again would not give them the same place. */
export function UndoBustDialog({ player, bustId, onClose }: Props) {
  const words = useText().tournaments.bust;
  const { money } = useFormat();
  const write = useWords();
  const request = { tournament_id: useTournament().id, bust_id: bustId };
  // The bounties that they won stay theirs.
  const prizePaid = player.paid - player.bounty_won;

  async function undoBust() {
    const { players, moves } = await send(route, request);
    newSeats.set(moves);
    announce(words.undone(write.names(players)));
    onClose();
  }

  return (
    <Dialog title={words.undo} onClose={onClose}>
      <Loaded reading={useDryRun(route, request)}>
        {({ players }) => (
          <Form submit={words.undo} onSubmit={undoBust}>
            <p>{words.undoHint(write.names(players))}</p>
            {bountiesWon(players).map(({ player_id, name, cash }) => (
              <p key={player_id}>{words.losesBounty(name, money(cash))}</p>
            ))}
            {prizePaid > 0 && (
              <Notice tone="warning">{words.owesBack(player.name, money(prizePaid))}</Notice>
            )}
          </Form>
        )}
      </Loaded>
    </Dialog>
  );
}
