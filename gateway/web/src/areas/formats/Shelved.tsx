import type { ReactNode } from 'react';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { DialogButton } from '../../ui/DialogButton';
import { useMay } from '../staff/caller';

interface Props {
  name: string;
  edit: (close: () => void) => ReactNode;
  /** Absent for something that cannot be removed. */
  remove?: () => Promise<unknown>;
  /** What there is to say of it. */
  children: ReactNode;
}

/** A part or a template in its list, with a manager's buttons. */
export function Shelved({ name, edit, remove, children }: Props) {
  const { formats } = useText();
  const may = useMay();
  return (
    <li className="shelved" aria-label={name}>
      <header className="item">
        <strong>{name}</strong>
        {may.manage && remove && (
          <Button look="quiet" icon="close" label={formats.remove(name)} onPress={remove} />
        )}
        {may.manage && (
          <DialogButton look="quiet" icon="edit" label={formats.edit(name)} dialog={edit} />
        )}
      </header>
      {children}
    </li>
  );
}
