import type { booking } from '@api';
import { Badge } from '../../ui/figures';
import { useWords } from './words';

const tones: Partial<Record<booking.Status, 'good' | 'warning'>> = {
  checked_in: 'good',
  no_show: 'warning',
};

export function StatusBadge({ status }: { status: booking.Status }) {
  return <Badge tone={tones[status]}>{useWords().statuses[status]}</Badge>;
}
