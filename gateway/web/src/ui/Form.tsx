import { useState, type ReactNode } from 'react';
import { Dialog } from './Dialog';
import { Failure } from './Notice';

interface FormProps {
  /** The words on the button. */
  submit: string;
  /** Null until the fields make sense. A refusal is shown in the form, which keeps its values. */
  onSubmit: (() => Promise<unknown>) | null;
  /** Shown beside the button. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Form({ submit, onSubmit, aside, children }: FormProps) {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>(null);

  function run() {
    if (busy || !onSubmit) return;
    setBusy(true);
    setError(null);
    void onSubmit()
      .catch(setError)
      .finally(() => setBusy(false));
  }

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        run();
      }}
    >
      {children}
      {error !== null && <Failure error={error} />}
      <div className="form-buttons">
        {aside}
        <button className="button" data-look="primary" aria-busy={busy} disabled={!onSubmit}>
          {submit}
        </button>
      </div>
    </form>
  );
}

/** A form in a dialog that closes once it succeeds. */
export function FormDialog(props: FormProps & { title: string; onClose: () => void }) {
  const { title, onClose, onSubmit, ...form } = props;
  return (
    <Dialog title={title} onClose={onClose}>
      <Form {...form} onSubmit={onSubmit && (() => onSubmit().then(onClose))} />
    </Dialog>
  );
}
