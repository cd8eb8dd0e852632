import { createContext, useContext, useState, type ComponentProps, type ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Failure } from '../../ui/Notice';

type Work = () => Promise<unknown>;

const RunContext = createContext((work: Work) => work());

interface Props {
  title: string;
  caption?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog of one-tap `Action`s. It closes when one succeeds, and shows the refusal if not. */
export function ActionsDialog({ title, caption, onClose, children }: Props) {
  const [error, setError] = useState<unknown>(null);
  function run(work: Work) {
    setError(null);
    return work().then(onClose, setError);
  }
  return (
    <Dialog title={title} onClose={onClose}>
      {caption && <p className="muted">{caption}</p>}
      <RunContext value={run}>{children}</RunContext>
      {error !== null && <Failure error={error} />}
    </Dialog>
  );
}

export function Action({ does, ...button }: Omit<ButtonProps, 'onPress'> & { does: Work }) {
  const run = useContext(RunContext);
  return <Button {...button} onPress={() => run(does)} />;
}

type ButtonProps = ComponentProps<typeof Button>;
