import type { home } from '@api';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Badge } from '../../../ui/figures';

export function StatusBadge({ status }: { status: home.Status }) {
  const t = useText();
  return <Badge tone={status === 'open' ? 'good' : undefined}>{t.games.statuses[status]}</Badge>;
}

export function GameCaption({ game }: { game: home.GameView }) {
  return (
    <>
      {useFormat().longDay(game.night)} <StatusBadge status={game.status} />
    </>
  );
}
