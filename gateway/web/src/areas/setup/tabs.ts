import type { Section } from '../../ui/NestedTabs';
import { useUses } from './kinds';

type Tab = Section['tabs'][number];

/** Leaves out the tabs that this place does not use. A section with one left becomes that tab. */
export function useUsedTabs(all: (Tab | Section)[]): (Tab | Section)[] {
  const isUsed = useUses();
  return all.flatMap((entry): (Tab | Section)[] => {
    const [first, ...rest] = ('tabs' in entry ? entry.tabs : [entry]).filter(([path]) =>
      isUsed(path),
    );
    if (!first) return [];
    return 'tabs' in entry && rest.length > 0 ? [{ ...entry, tabs: [first, ...rest] }] : [first];
  });
}
