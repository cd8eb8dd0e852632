import { useText } from '../../../text';
import { DialogButton } from '../../../ui/DialogButton';
import { Page } from '../../../ui/layout';
import { Empty } from '../../../ui/Notice';
import { Troubles } from '../../messages/Troubles';
import { useMay } from '../../staff/caller';
import { Attention } from '../board/Attention';
import { LiveRoom } from '../Room';
import { JoinButton } from './JoinDialog';
import { ListCard } from './ListCard';
import './lists.css';
import { OpenListDialog } from './OpenListDialog';
import { SeatChanges } from './SeatChanges';

export function ListsScreen() {
  const t = useText();
  const may = useMay();
  const actions = may.write && (
    <>
      <DialogButton dialog={(close) => <OpenListDialog onClose={close} />}>
        {t.floor.lists.open}
      </DialogButton>
      <JoinButton />
    </>
  );
  return (
    <LiveRoom>
      {({ waitlists }) => (
        <Page title={t.floor.lists.title} actions={actions}>
          <Attention />
          <Troubles />
          {waitlists.length === 0 && <Empty>{t.floor.lists.none}</Empty>}
          <div className="waitlists">
            {waitlists.map((list) => (
              <ListCard key={list.id} list={list} />
            ))}
            <SeatChanges />
          </div>
        </Page>
      )}
    </LiveRoom>
  );
}
