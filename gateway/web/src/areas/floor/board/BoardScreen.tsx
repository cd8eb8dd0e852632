import { Link } from 'wouter';
import { useText } from '../../../text';
import { DialogButton } from '../../../ui/DialogButton';
import { Page } from '../../../ui/layout';
import { Empty } from '../../../ui/Notice';
import { Troubles } from '../../messages/Troubles';
import { useMay } from '../../staff/caller';
import { JoinButton } from '../lists/JoinDialog';
import { LiveRoom, type Room } from '../Room';
import { AddTableDialog } from './AddTableDialog';
import { Attention } from './Attention';
import './board.css';
import { Tile } from './Tile';

function Board({ room: { tables, waitlists } }: { room: Room }) {
  const t = useText();
  const may = useMay();
  const running = tables.filter(({ status }) => status !== 'closed');
  const seated = running.reduce((sum, { occupied }) => sum + occupied, 0);
  const waiting = new Set(waitlists.flatMap(({ entries }) => entries.map((e) => e.player_id)));

  return (
    <Page
      title={t.floor.title}
      subtitle={t.floor.board.summary(running.length, seated, waiting.size)}
      actions={
        <>
          <Link href="/floor/activity" className="button">
            {t.floor.activity}
          </Link>
          {may.write && (
            <DialogButton icon="plus" dialog={(close) => <AddTableDialog onClose={close} />}>
              {t.floor.tables.add}
            </DialogButton>
          )}
          <JoinButton />
        </>
      }
    >
      <Attention />
      <Troubles />
      {tables.length === 0 && <Empty>{t.floor.board.empty}</Empty>}
      <ul className="tiles" aria-label={t.floor.board.tables}>
        {tables.map((table) => (
          <li key={table.id}>
            <Tile table={table} />
          </li>
        ))}
      </ul>
    </Page>
  );
}

export function BoardScreen() {
  return <LiveRoom>{(room) => <Board room={room} />}</LiveRoom>;
}
