/** Round whole amounts, ascending, that take in zero and every value in about four steps. */
export function axisTicks(values: number[]): number[] {
  const low = Math.min(0, ...values);
  const high = Math.max(0, ...values);
  const rough = Math.max(1, Math.ceil((high - low) / 4));
  const power = 10 ** (String(rough).length - 1);
  const step = ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10) * power;

  const first = Math.floor(low / step);
  const last = Math.max(Math.ceil(high / step), first + 1);
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}
