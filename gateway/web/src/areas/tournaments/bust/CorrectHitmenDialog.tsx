import { send } from '../../../api/send';
import { useText } from '../../../text';
import { announce } from '../../../ui/toasts';
import type { Entrant } from '../entrants';
import { FlowDialog } from '../FlowDialog';
import { useTournament } from '../useTournament';
import { HitmanPicker } from './HitmanPicker';

interface Props {
  player: Entrant;
  bustId: string;
  /** When they busted. */
  at: string;
  onClose: () => void;
}

export function CorrectHitmenDialog({ player, bustId, at, onClose }: Props) {
  const words = useText().tournaments.bust;
  const { id } = useTournament();
  const outlived = ({ bust_id, busted_at }: Entrant) =>
    bust_id !== bustId && Date.parse(busted_at ?? at) >= Date.parse(at);

  const name = (hitmen: { player_id: string }[]) =>
    send('PUT /api/v1/tournaments/{tournament_id}/busts/{bust_id}', {
      tournament_id: id,
      bust_id: bustId,
      player_id: player.player_id,
      hitmen: hitmen.map(({ player_id }) => player_id),
    });

  async function correct(hitmen: Entrant[]) {
    await name(hitmen);
    announce(words.corrected(player.name), () => name(player.hitmen));
    onClose();
  }

  return (
    <FlowDialog title={words.hitmanOf(player.name)} onClose={onClose}>
      <HitmanPicker offers={outlived} onPick={correct} />
    </FlowDialog>
  );
}
