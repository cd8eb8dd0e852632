import type { upkeep } from '@api';
import { useText } from '../../../text';
import { Notice } from '../../../ui/Notice';

export function WarningList({ warnings }: { warnings: upkeep.Warning[] }) {
  const words = useText().upkeep.warnings;
  return warnings.map((warning) => (
    <Notice key={warning} tone="warning">
      {words[warning].full}
    </Notice>
  ));
}
