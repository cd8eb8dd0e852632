import type { audit } from '@api';
import { useText } from '../../text';
import { Icon, type IconName } from '../../ui/Icon';

/** Each mark has a shape of its own, since two share every colour. */
export const markIcons: Record<audit.Mark, IconName> = {
  refund: 'undo',
  void: 'close',
  comp: 'gift',
  override: 'key',
  correction: 'edit',
  refusal: 'ban',
};

export const marks = Object.keys(markIcons) as audit.Mark[];

export function Mark({ mark }: { mark: audit.Mark }) {
  return (
    <b className="badge mark" data-mark={mark}>
      <Icon name={markIcons[mark]} />
      {useText().audit.marks[mark]}
    </b>
  );
}
