/** Counts things in a language that has a form for one and a form for the rest. */
export function count(n: number, one: string, many: string): string {
  return `${n} ${n === 1 ? one : many}`;
}
