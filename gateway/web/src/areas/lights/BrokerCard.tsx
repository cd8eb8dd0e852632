import type { lights } from '@api';
import { DialogButton } from '../../ui/DialogButton';
import { Card } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { facts } from '../offers/words';
import { useMay } from '../staff/caller';
import { BrokerDialog } from './BrokerDialog';
import { useWords } from './words';

interface Props {
  settings: lights.Settings | null;
  /** Absent while the server has not said. */
  connection?: lights.Connection;
}

function State({ state }: { state: lights.State }) {
  const words = useWords();
  const said = words.states[state];
  if (state === 'connected') return <Notice tone="good">{said}</Notice>;
  if (state === 'off' || state === 'connecting') return <Notice tone="info">{said}</Notice>;
  return (
    <Notice tone="warning">
      <p>{said}</p>
      <p>{words.meanwhile}</p>
    </Notice>
  );
}

export function BrokerCard({ settings, connection }: Props) {
  const words = useWords();
  const may = useMay();
  const address = settings?.address;
  const dialog = (close: () => void) => (
    <BrokerDialog settings={settings} hasPassword={!!connection?.has_password} onClose={close} />
  );
  return (
    <Card
      title={words.broker}
      actions={
        may.manage && (
          <DialogButton look={settings ? undefined : 'primary'} dialog={dialog}>
            {settings ? words.change : words.setUp}
          </DialogButton>
        )
      }
    >
      <p className="muted">
        {address
          ? facts(address.host, String(address.port), address.tls && 'TLS', address.user)
          : words.about}
      </p>
      {settings && connection && <State state={connection.state} />}
    </Card>
  );
}
