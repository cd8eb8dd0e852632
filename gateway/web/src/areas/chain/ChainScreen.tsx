import type { chain } from '@api';
import { usePolled } from '../../api/poll';
import { useLive } from '../../api/read';
import { useText } from '../../text';
import { DialogButton } from '../../ui/DialogButton';
import { Card, Columns, Page } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { Empty } from '../../ui/Notice';
import { facts } from '../offers/words';
import { useMay } from '../staff/caller';
import { AdjustDebt } from './AdjustDebt';
import { Debts } from './Debts';
import { Frozen } from './Frozen';
import { Holds } from './Holds';
import { LinkCard } from './LinkCard';
import { Postponed } from './Postponed';
import { ThisVenue } from './ThisVenue';
import { useWords } from './words';

const everyMs = 3000;

function Peers({ peers }: { peers: chain.Peer[] }) {
  const { link, debts, retired } = useWords();
  const may = useMay();
  return (
    <Card title={link.peers}>
      {peers.length === 0 && <Empty>{link.noPeers}</Empty>}
      <ul className="list">
        {peers.map((peer) => (
          <li key={peer.id} className="item">
            <div>
              <strong>{peer.name}</strong>
              <p className="muted">{facts(peer.code, peer.currency, peer.is_retired && retired)}</p>
            </div>
            {may.manage && peer.id === peer.seat_id && (
              <DialogButton dialog={(close) => <AdjustDebt peer={peer} onClose={close} />}>
                {debts.adjust.title}
              </DialogButton>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Roaming() {
  return (
    <Loaded reading={useLive('GET /api/v1/roaming', {})}>
      {({ frozen, holds, debts }) => (
        <>
          <Frozen wallets={frozen} />
          <Holds holds={holds} />
          <Debts debts={debts} />
        </>
      )}
    </Loaded>
  );
}

export function ChainScreen() {
  const t = useText();
  const reading = usePolled('GET /api/v1/chain', {}, everyMs);
  return (
    <Page title={t.chain.title} subtitle={reading.data?.organisation}>
      <Loaded reading={reading}>
        {(link) => (
          <Columns
            main={
              <>
                <LinkCard link={link} />
                <Roaming />
                <Postponed things={link.postponed} />
              </>
            }
            side={
              <>
                <Peers peers={link.peers} />
                <ThisVenue verifierKey={link.key} />
              </>
            }
          />
        )}
      </Loaded>
    </Page>
  );
}
