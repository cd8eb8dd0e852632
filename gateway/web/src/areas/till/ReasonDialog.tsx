import { useState, type ReactNode } from 'react';
import { useText } from '../../text';
import { TextField } from '../../ui/fields';
import { FormDialog } from '../../ui/Form';

interface Props {
  title: string;
  /** The title, unless told. */
  submit?: string;
  /** Null until the other fields make sense. */
  onSubmit: ((reason: string) => Promise<unknown>) | null;
  onClose: () => void;
  children: ReactNode;
}

/** A form that ends by asking why. */
export function ReasonDialog({ title, submit = title, onSubmit, onClose, children }: Props) {
  const t = useText();
  const [typed, setTyped] = useState('');
  const reason = typed.trim();
  return (
    <FormDialog
      title={title}
      submit={submit}
      onSubmit={onSubmit && reason ? () => onSubmit(reason) : null}
      onClose={onClose}
    >
      {children}
      <TextField label={t.till.reason} value={typed} onChange={setTyped} />
    </FormDialog>
  );
}
