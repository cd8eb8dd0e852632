import type { tournament } from '@api';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { undo } from '../../../ui/act';
import { announce } from '../../../ui/toasts';
import { newSeats } from '../Aftermath';
import { dotted, type Entrant } from '../entrants';
import { useTournament } from '../useTournament';
import { bountiesWon } from './bountiesWon';

/** Those who busted on one hand. */
export interface Hand {
  victims: Entrant[];
  /** As the hand began, by player id. */
  stacks: Partial<Record<string, number | null>>;
  isSameAsLast: boolean;
}

/** Records a hand, given each victim's hitmen, and tells of the places, bounties and new seats. */
export function useBust() {
  const t = useText().tournaments;
  const { money } = useFormat();
  const { id } = useTournament();

  function tell({ players, unbalanced }: tournament.BustView) {
    const lines = players.flatMap(({ name, place, prize }) => {
      const isTied = players.filter((other) => other.place === place).length > 1;
      return [
        place !== null && t.bust.done(name, t.place(place, isTied)),
        prize > 0 && t.bust.wins(name, money(prize)),
      ];
    });
    const bounties = bountiesWon(players).map(({ name, cash }) =>
      t.bust.winsBounty(name, money(cash)),
    );
    return dotted(...lines, ...bounties, unbalanced && t.bust.unbalanced);
  }

  return async ({ victims, stacks, isSameAsLast }: Hand, hitmen: tournament.Named[][]) => {
    const bust = await send('POST /api/v1/tournaments/{tournament_id}/busts', {
      tournament_id: id,
      same_hand: isSameAsLast,
      players: victims.map(({ player_id }, index) => ({
        player_id,
        chips: stacks[player_id],
        hitmen: hitmen[index]?.map((hitman) => hitman.player_id),
      })),
    });
    const { action, moves } = bust;
    if (moves.length > 0) newSeats.set(moves);
    const dropMoves = () => {
      if (newSeats.get() === moves) newSeats.set([]);
    };
    announce(tell(bust), action === null ? undefined : () => undo(action).then(dropMoves));
  };
}
