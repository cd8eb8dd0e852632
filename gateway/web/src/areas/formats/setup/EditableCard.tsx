import type { ReactNode } from 'react';
import { useText } from '../../../text';
import { DialogButton } from '../../../ui/DialogButton';
import { Card } from '../../../ui/layout';
import { useMay } from '../../staff/caller';
import type { SetupProps } from './change';

interface Props extends SetupProps {
  title: string;
  edit: (close: () => void) => ReactNode;
  children: ReactNode;
}

/** Some of a tournament's set-up, which can be changed unless it was cancelled. */
export function EditableCard({ tournament, title, edit, children }: Props) {
  const { formats } = useText();
  const mayEdit = useMay().write && tournament.status !== 'cancelled';
  return (
    <Card
      title={title}
      actions={
        mayEdit && (
          <DialogButton look="quiet" icon="edit" label={formats.edit(title)} dialog={edit} />
        )
      }
    >
      {children}
    </Card>
  );
}
