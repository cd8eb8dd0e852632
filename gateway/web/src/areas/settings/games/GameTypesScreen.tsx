import type { spread } from '@api';
import { useRead } from '../../../api/read';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { DialogButton } from '../../../ui/DialogButton';
import { Card } from '../../../ui/layout';
import { Loaded } from '../../../ui/Loaded';
import { announce } from '../../../ui/toasts';
import { ByHeadOffice, useStandards } from '../../chain/standards';
import { useMay } from '../../staff/caller';
import { SettingsPage } from '../SettingsPage';
import { GameTypeDialog } from './GameTypeDialog';

function GameTypeRow({ type }: { type: spread.GameType }) {
  const { games } = useText().settings;
  const may = useMay();
  const isStandard = useStandards().includes(type.id);
  const setActive = (is_active: boolean) =>
    send('PUT /api/v1/cash/game-types/{game_type_id}', { game_type_id: type.id, is_active });

  async function toggle() {
    await setActive(!type.is_active);
    const said = type.is_active ? games.wasRetired : games.wasRestored;
    announce(said(type.name), () => setActive(type.is_active));
  }

  const facts = [
    type.short_name,
    games.variants[type.variant],
    games.bettings[type.betting],
    games.seats(type.max_players),
  ];
  return (
    <li className="item" aria-label={type.name}>
      <div>
        <strong>{type.name}</strong> {isStandard && <ByHeadOffice />}
        <p className="muted">{facts.join(' · ')}</p>
      </div>
      {may.manage && !isStandard && (
        <>
          <DialogButton
            look="quiet"
            icon="edit"
            label={games.edit}
            dialog={(close) => <GameTypeDialog type={type} onClose={close} />}
          />
          <Button onPress={toggle}>{type.is_active ? games.retire : games.restore}</Button>
        </>
      )}
    </li>
  );
}

function GameTypes({ title, types }: { title: string; types: spread.GameType[] }) {
  if (types.length === 0) return null;
  return (
    <Card title={title}>
      <ul className="list">
        {types.map((type) => (
          <GameTypeRow key={type.id} type={type} />
        ))}
      </ul>
    </Card>
  );
}

export function GameTypesScreen() {
  const { games } = useText().settings;
  return (
    <SettingsPage
      add={{
        about: games.about,
        label: games.add,
        dialog: (close) => <GameTypeDialog onClose={close} />,
      }}
    >
      <Loaded reading={useRead('GET /api/v1/cash/game-types', {})}>
        {({ game_types }) => (
          <>
            <GameTypes title={games.inUse} types={game_types.filter((type) => type.is_active)} />
            <GameTypes title={games.retired} types={game_types.filter((type) => !type.is_active)} />
          </>
        )}
      </Loaded>
    </SettingsPage>
  );
}
