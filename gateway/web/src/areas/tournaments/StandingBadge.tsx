import type { tournament } from '@api';
import { useText } from '../../text';
import { Badge } from '../../ui/figures';

export function StandingBadge({ standing }: { standing: tournament.Standing }) {
  const tone = standing === 'active' ? 'good' : standing === 'alternate' ? 'warning' : undefined;
  return <Badge tone={tone}>{useText().tournaments.standings[standing]}</Badge>;
}
