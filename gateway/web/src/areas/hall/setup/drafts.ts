import type { hall } from '@api';
import { parsePercent } from '../../../format/number';

/** A band with its adjustment as typed. */
export type BandDraft = Omit<hall.Band, 'adjust'> & { key: number; percent: string };

export const typedPercent = (rate: number) => String(Math.round(rate * 1_000_000) / 10_000);

/** The adjustment that `25`, `+150 %` or `-12,5` stands for. At most the whole price comes off. */
export function parseAdjust(text: string): number | null {
  const [, sign = '', digits = ''] = /^([-−+]?)(.*)$/.exec(text.trim()) ?? [];
  const isOff = sign !== '' && sign !== '+';
  const rate = parsePercent(digits, isOff ? 1 : 10);
  return rate && isOff ? -rate : rate;
}

export const bandDrafts = (bands: hall.Band[]): BandDraft[] =>
  bands.map(({ adjust, ...band }, key) => ({ ...band, key, percent: typedPercent(adjust) }));

/** Null while an adjustment makes no sense. */
export function bandsOf(drafts: BandDraft[]): hall.Band[] | null {
  const bands = drafts.flatMap(({ from, to, days, percent }) => {
    const adjust = parseAdjust(percent);
    return adjust === null ? [] : { from, to, days, adjust };
  });
  return bands.length === drafts.length ? bands : null;
}

/** Counts on from the number that a name ends in: `P09`, `P10`. One without a number starts at 1. */
export function namesFrom(first: string, count: number): string[] {
  if (count === 1) return [first];
  const [, stem = `${first} `, digits = '1'] = /^(.*?)(\d+)$/.exec(first) ?? [];
  const numbered = (step: number) => String(Number(digits) + step).padStart(digits.length, '0');
  return Array.from({ length: count }, (_, step) => stem + numbered(step));
}
