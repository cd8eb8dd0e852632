import { useState, type ReactNode } from 'react';
import { DialogButton } from '../../../ui/DialogButton';
import { TextField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';

interface Props {
  action: string;
  about?: string;
  label: string;
  required?: boolean;
  onSubmit: (remark: string) => Promise<unknown>;
  /** Further fields. */
  children?: ReactNode;
}

function RemarkDialog({
  action,
  about,
  onSubmit,
  onClose,
  children,
  ...field
}: Props & { onClose: () => void }) {
  const [remark, setRemark] = useState('');
  return (
    <FormDialog
      title={action}
      submit={action}
      onSubmit={() => onSubmit(remark.trim())}
      onClose={onClose}
    >
      {about && <p className="muted">{about}</p>}
      <TextField {...field} value={remark} onChange={setRemark} />
      {children}
    </FormDialog>
  );
}

/** An action that goes on the record with a few words. */
export function RemarkButton(props: Props) {
  return (
    <DialogButton dialog={(close) => <RemarkDialog {...props} onClose={close} />}>
      {props.action}
    </DialogButton>
  );
}
