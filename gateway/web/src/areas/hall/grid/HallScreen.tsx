import type { hall } from '@api';
import { useState } from 'react';
import { Link } from 'wouter';
import { send } from '../../../api/send';
import { useStore } from '../../../base/store';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { DialogButton } from '../../../ui/DialogButton';
import { Page } from '../../../ui/layout';
import { Loaded } from '../../../ui/Loaded';
import { Empty } from '../../../ui/Notice';
import { announce, complain } from '../../../ui/toasts';
import { FreePanel } from '../panel/FreePanel';
import { SessionPanel } from '../panel/SessionPanel';
import { FilterBar } from './FilterBar';
import { filters, groups, within } from './filters';
import { Grid } from './Grid';
import { useShortcuts } from './keys';
import { Prompts } from './Prompts';
import { ShortcutsDialog } from './ShortcutsDialog';
import { useTables } from './useTables';

const move = (session_id: string, table_id: string) =>
  send('POST /api/v1/hall/sessions/{session_id}/transfer', { session_id, table_id });

function Tables({ tables }: { tables: hall.TableView[] }) {
  const t = useText();
  const chosen = useStore(filters);
  const [picked, setPicked] = useState<hall.TableView | null>(null);
  const [movingId, setMovingId] = useState<string | null>(null);
  const moving = tables.find(({ session }) => session?.id === movingId)?.session;
  // A panel belongs to the session it was opened on, so it goes when another device ends that.
  const open = tables.find(
    ({ id, session_id }) => id === picked?.id && session_id === picked.session_id,
  );
  if (picked && !open) setPicked(null);
  // A slow command must not close the panel that has been opened since.
  const close = () => setPicked((latest) => (latest === picked ? null : latest));

  async function transfer(session: hall.SessionView, to: hall.TableView) {
    setMovingId(null);
    await move(session.id, to.id);
    announce(t.hall.done.moved(session.table, to.name), () => move(session.id, session.table_id));
  }

  function beginTransfer(session: hall.SessionView) {
    setMovingId(session.id);
    close();
  }

  return (
    <>
      <FilterBar tables={tables} />
      <div className="hall-bars">
        {moving && (
          <div className="hall-bar" data-tone="good">
            <strong>{t.hall.tapTableFor(moving.table)}</strong>
            <Button shortcut="Escape" onPress={() => setMovingId(null)}>
              {t.floor.cancel}
            </Button>
          </div>
        )}
        <Prompts tables={tables} />
      </div>
      <Grid
        tables={within(tables, chosen).filter(groups[moving ? 'all' : chosen.group])}
        onlyFree={Boolean(moving)}
        onPick={(table) =>
          moving ? void transfer(moving, table).catch(complain) : setPicked(table)
        }
      />
      {open?.session && (
        <SessionPanel session={open.session} onTransfer={beginTransfer} onClose={close} />
      )}
      {open && !open.session && <FreePanel table={open} onClose={close} />}
    </>
  );
}

export function HallScreen() {
  const t = useText().hall;
  useShortcuts();
  const help = (
    <DialogButton
      shortcut="?"
      label={t.keys.title}
      dialog={(close) => <ShortcutsDialog onClose={close} />}
    >
      ?
    </DialogButton>
  );

  return (
    <Page title={t.title} actions={help}>
      <Loaded reading={useTables()}>
        {({ tables }) =>
          tables.length > 0 ? (
            <Tables tables={tables} />
          ) : (
            <Empty>
              {t.setup.noTables} <Link href="/settings/hall">{t.setUp}</Link>
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
