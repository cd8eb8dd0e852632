import { useRead } from '../../api/read';
import { useText } from '../../text';
import { Badge } from '../../ui/figures';
import { useCaller } from '../staff/caller';

/** The ids of what this venue cannot change, because head office sets it. */
export function useStandards(): string[] {
  const { chain, is_core } = useCaller();
  const when = Boolean(chain) && !is_core;
  return useRead('GET /api/v1/chain', {}, { when }).data?.standard_ids ?? [];
}

export function ByHeadOffice() {
  return <Badge>{useText().chain.byHeadOffice}</Badge>;
}
