import type { terms } from '@api';
import { useFormat } from '../../format';
import { useText } from '../../text';

export const weekdays: terms.Weekday[] = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];

/** Every day when `days` is empty, and all day without times. */
export interface Hours {
  days: terms.Weekday[];
  from: string | null;
  to: string | null;
}

/** What there is to say of something, on one line. */
export const facts = (...parts: (string | false | null | undefined)[]) =>
  parts.filter(Boolean).join(' · ');

export function useWords() {
  const format = useFormat();
  const { offers } = useText();
  const weekday = (day: terms.Weekday) => format.weekday(weekdays.indexOf(day) + 1);
  const size = ({ rate, amount }: terms.Discount) =>
    rate === null ? format.brief(amount ?? 0) : format.percent(rate);
  return {
    weekday,
    size,
    discount: (discount: terms.Discount) => offers.off(size(discount)),
    hours: ({ days, from, to }: Hours) =>
      facts(days.map(weekday).join(', '), from && to && `${from}–${to}`),
  };
}
