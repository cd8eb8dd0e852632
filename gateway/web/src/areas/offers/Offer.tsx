import type { ReactNode } from 'react';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { DialogButton } from '../../ui/DialogButton';
import { Badge } from '../../ui/figures';
import { announce } from '../../ui/toasts';
import { ByHeadOffice, useStandards } from '../chain/standards';
import { useMay } from '../staff/caller';

interface Props {
  offer: { id: string; name: string; is_active: boolean };
  facts: string;
  setActive: (active: boolean) => Promise<unknown>;
  edit?: (close: () => void) => ReactNode;
  /** Buttons that everyone is offered. */
  children?: ReactNode;
}

/** Something on offer, in a list. A manager stops it and starts it again: nothing is deleted. */
export function Offer({ offer: { id, name, is_active }, facts, setActive, edit, children }: Props) {
  const { offers } = useText();
  const isStandard = useStandards().includes(id);
  const mayChange = useMay().manage && !isStandard;

  async function toggle() {
    await setActive(!is_active);
    announce((is_active ? offers.wasStopped : offers.wasStarted)(name), () => setActive(is_active));
  }

  return (
    <li className="item" aria-label={name}>
      <div>
        <strong>{name}</strong> {!is_active && <Badge tone="warning">{offers.stopped}</Badge>}{' '}
        {isStandard && <ByHeadOffice />}
        <p className="muted">{facts}</p>
      </div>
      {children}
      {mayChange && edit && (
        <DialogButton look="quiet" icon="edit" label={offers.edit} dialog={edit} />
      )}
      {mayChange && <Button onPress={toggle}>{is_active ? offers.stop : offers.start}</Button>}
    </li>
  );
}
