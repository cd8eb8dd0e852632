const plain = (name: string) => name.toLowerCase().replace(/\s/g, '');

/** The index of the name that was typed, whole, by its number or by its start. Otherwise -1. */
export function findByName(names: string[], typed: string): number {
  const wanted = plain(typed);
  const tests = [
    (name: string) => name === wanted,
    (name: string) => Number(/\d+$/.exec(name)?.[0]) === Number(wanted),
    (name: string) => name.startsWith(wanted),
  ];
  return tests.map((test) => names.map(plain).findIndex(test)).find((index) => index >= 0) ?? -1;
}
