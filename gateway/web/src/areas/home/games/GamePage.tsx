import type { home } from '@api';
import { useState, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useLive } from '../../../api/read';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { DialogButton } from '../../../ui/DialogButton';
import { TextField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { Icon } from '../../../ui/Icon';
import { Page, Tabs } from '../../../ui/layout';
import { Loaded } from '../../../ui/Loaded';
import { announce } from '../../../ui/toasts';
import { useMay } from '../../staff/caller';
import { ShareDialog } from '../../staff/ShareDialog';
import { GameCaption } from './GameCaption';

function RenameDialog({ game, onClose }: { game: home.GameView; onClose: () => void }) {
  const t = useText();
  const [name, setName] = useState(game.name);
  const rename = () => send('PATCH /api/sessions/{session_id}', { session_id: game.id, name });
  return (
    <FormDialog title={t.games.rename} submit={t.common.save} onSubmit={rename} onClose={onClose}>
      <TextField label={t.fields.name} required maxLength={100} value={name} onChange={setName} />
    </FormDialog>
  );
}

/** The steps between open, ended and archived that can be taken from where the game is. */
function StatusButtons({ game }: { game: home.GameView }) {
  const t = useText();
  const [, go] = useLocation();
  const set = (status: home.Status) =>
    send('PATCH /api/sessions/{session_id}', { session_id: game.id, status });

  async function move(status: home.Status, done: string) {
    await set(status);
    announce(done, () => set(game.status));
  }

  async function end() {
    await move('ended', t.games.ended);
    go(`/games/${game.id}/settlement`);
  }

  switch (game.status) {
    case 'open':
      return (
        <Button look={game.chip_difference === null ? undefined : 'primary'} onPress={end}>
          {t.games.end}
        </Button>
      );
    case 'ended':
      return (
        <>
          <Button
            icon="archive"
            label={t.games.archive}
            onPress={() => move('archived', t.games.archived)}
          />
          <Button onPress={() => move('open', t.games.reopened)}>{t.games.reopen}</Button>
        </>
      );
    case 'archived':
      return <Button onPress={() => move('ended', t.games.restored)}>{t.games.restore}</Button>;
  }
}

function Actions({ game }: { game: home.GameView }) {
  const t = useText();
  const may = useMay();
  return (
    <>
      <Link
        href={`/timeline?about=${game.id}`}
        className="button"
        aria-label={t.audit.history}
        title={t.audit.history}
      >
        <Icon name="clock" />
      </Link>
      {may.write && (
        <>
          <DialogButton
            icon="share"
            label={t.staff.share}
            dialog={(close) => <ShareDialog subjectId={game.id} onClose={close} />}
          />
          {game.status !== 'archived' && (
            <DialogButton
              icon="edit"
              label={t.games.rename}
              dialog={(close) => <RenameDialog game={game} onClose={close} />}
            />
          )}
          <StatusButtons game={game} />
        </>
      )}
    </>
  );
}

interface Props {
  id: string;
  children: (game: home.GameView) => ReactNode;
}

/** The heading and tabs that a game's screens share. */
export function GamePage({ id, children }: Props) {
  const t = useText();
  return (
    <Loaded reading={useLive('GET /api/sessions/{session_id}', { session_id: id })}>
      {(game) => (
        <Page
          title={game.name}
          subtitle={<GameCaption game={game} />}
          back="/games"
          actions={<Actions game={game} />}
        >
          <Tabs
            tabs={[
              [`/games/${id}`, t.sheet.title],
              [`/games/${id}/settlement`, t.settlement.title],
            ]}
          />
          {children(game)}
        </Page>
      )}
    </Loaded>
  );
}
