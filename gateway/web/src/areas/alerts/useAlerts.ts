import { usePolled } from '../../api/poll';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { drawerName } from '../till/shifts/names';

const everyMs = 15_000;

export interface Alert {
  key: string;
  brief: string;
  full: string;
  /** The screen on which it is dealt with. */
  href: string;
}

/** What needs attention at this venue, the most pressing first. */
export function useAlerts(): Alert[] {
  const t = useText();
  const format = useFormat();
  const { data } = usePolled('GET /api/v1/alerts', {}, everyMs);
  if (!data) return [];

  const { printing, lights, variance, stock } = t.alerts;
  const jobs = data.print_jobs.length;
  return [
    ...(jobs > 0
      ? [{ key: 'printing', brief: printing.brief, full: printing.full(jobs), href: '/printing' }]
      : []),
    ...(data.lights_out_of_reach ? [{ key: 'lights', ...lights, href: '/settings/lights' }] : []),
    ...data.variances.map(({ shift_id, drawer, amount, closed_at }) => ({
      key: shift_id,
      brief: variance.brief,
      full: variance.full(drawerName(drawer, t), format.signed(amount), format.moment(closed_at)),
      href: `/shifts/${shift_id}`,
    })),
    ...data.low_stock.map(({ item_id, name, quantity }) => ({
      key: item_id,
      brief: stock.brief,
      full: stock.full(name, quantity ?? 0),
      href: '/settings/stock',
    })),
  ];
}
