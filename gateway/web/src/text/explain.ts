import type { Details, Refused } from '@api';
import { ReadOnlyError, RefusedError, UnansweredError } from '../api/failures';
import type { Text } from './en';
import type { Particulars } from './telling';

type WriteMoney = (amount: number) => string;

/** The fields of requests whose limits are in minor units. */
const moneyFields = new Set([
  'amount',
  'amounts',
  'big_blind',
  'buyin',
  'cap',
  'cash',
  'cash_threshold',
  'cashout',
  'cashout_amount',
  'chip',
  'chips',
  'flat_amount',
  'hourly_rate',
  'jackpot_drop',
  'jackpot_min_pot',
  'max_buyin',
  'max_spend',
  'min_amount',
  'min_buyin',
  'min_spend',
  'pot',
  'price',
  'rounding_step',
  'small_blind',
  'threshold',
  'time_amount',
  'total_rake',
]);

function locate({ field, line, lines, column }: Details, t: Text): string[] {
  const fields: Partial<Record<string, string>> = t.fields;
  const atFault = lines?.length ? lines : line ? [line] : [];
  return [
    atFault.length > 0 && t.failure.lines(atFault),
    column && t.failure.column(column),
    field && (fields[field] ?? fields[field.slice(field.lastIndexOf('.') + 1)] ?? field),
  ].filter((place) => typeof place === 'string');
}

/** The limit that was crossed, where there is one and it can be written. */
function writeLimit({ field, limit }: Details, money?: WriteMoney): string | undefined {
  if (typeof limit !== 'number') return undefined;
  return moneyFields.has(field ?? '') ? money?.(limit) : String(limit);
}

function particular({ code, details }: Refused, t: Text, money?: WriteMoney): string | undefined {
  const particulars: Particulars = t.particulars;
  const sentence = particulars[code]?.[details.field ?? ''];
  if (typeof sentence !== 'function') return sentence;
  const limit = writeLimit(details, money);
  return limit === undefined ? t.refusals[code] : sentence(limit);
}

function bound({ code, details }: Refused, t: Text, money?: WriteMoney): string | undefined {
  const { cause } = details;
  const written = writeLimit(details, money);
  if (written === undefined) return undefined;

  if (cause === 'too_small' || code === 'must_bring_back') return t.failure.atLeast(written);
  if (cause === 'too_large' || code === 'jackpot_exceeded' || code === 'limit_reached')
    return t.failure.atMost(written);
  return undefined;
}

/**
 * Says what went wrong and where, from a refusal's codes and never from the server's English.
 * Without `money`, as before signing in, a limit that is an amount is left out.
 */
export function explain(error: unknown, t: Text, money?: WriteMoney): string {
  if (error instanceof UnansweredError) return t.failure.unanswered;
  if (error instanceof ReadOnlyError) return t.replay.cannotChange;
  if (!(error instanceof RefusedError)) return t.failure.unexpected;

  const sentence = particular(error.refused, t, money);
  if (sentence) return sentence;

  const { code, details } = error.refused;
  const { comma, colon, stop, gap } = t.failure.marks;
  const place = locate(details, t).join(comma);
  const fault = bound(error.refused, t, money) ?? (details.cause && t.causes[details.cause]);
  const detail = [place, fault].filter(Boolean).join(colon);
  if (!detail) return t.refusals[code];
  return `${t.refusals[code]}${gap}${detail.charAt(0).toUpperCase()}${detail.slice(1)}${stop}`;
}
