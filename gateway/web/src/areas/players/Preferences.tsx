import type { cash, spread } from '@api';
import { useState } from 'react';
import { useRead } from '../../api/read';
import { send } from '../../api/send';
import { useText } from '../../text';
import { DialogButton } from '../../ui/DialogButton';
import { TextField } from '../../ui/fields';
import { FormDialog } from '../../ui/Form';
import { Card } from '../../ui/layout';
import { useMay } from '../staff/caller';

interface DialogProps {
  profile: cash.Profile;
  types: spread.GameType[];
  onClose: () => void;
}

function PreferencesDialog({ profile, types, onClose }: DialogProps) {
  const t = useText();
  const { preferences } = t.players;
  const [games, setGames] = useState(profile.preferred_games);
  const [stakes, setStakes] = useState(profile.preferred_stakes.join(', '));
  const offered = types.filter(
    ({ id, is_active }) => is_active || profile.preferred_games.includes(id),
  );
  const toggle = (id: string) =>
    setGames(games.includes(id) ? games.filter((other) => other !== id) : [...games, id]);

  // A comma with no space after it is a decimal mark, as in 0,50/1.
  const save = () =>
    send('PUT /api/v1/cash/players/{player_id}', {
      player_id: profile.player_id,
      preferred_games: games,
      preferred_stakes: stakes
        .split(/,\s|;/)
        .map((each) => each.trim())
        .filter(Boolean),
    });

  return (
    <FormDialog title={preferences.edit} submit={t.common.save} onSubmit={save} onClose={onClose}>
      <TextField
        label={t.fields.stakes}
        placeholder="1/2, 2/5"
        value={stakes}
        onChange={setStakes}
      />
      <fieldset className="choices">
        <legend>{preferences.games}</legend>
        <div>
          {offered.map(({ id, name, short_name }) => (
            <label key={id} title={name}>
              <input type="checkbox" checked={games.includes(id)} onChange={() => toggle(id)} />
              {short_name}
            </label>
          ))}
        </div>
      </fieldset>
    </FormDialog>
  );
}

export function Preferences({ profile }: { profile: cash.Profile }) {
  const t = useText();
  const may = useMay();
  const { preferences } = t.players;
  const types = useRead('GET /api/v1/cash/game-types', {}).data?.game_types ?? [];
  const games = types.filter(({ id }) => profile.preferred_games.includes(id));
  const edit = (
    <DialogButton
      look="quiet"
      icon="edit"
      label={preferences.edit}
      dialog={(close) => <PreferencesDialog profile={profile} types={types} onClose={close} />}
    />
  );

  return (
    <Card title={preferences.title} actions={may.write && edit}>
      <dl className="facts">
        <dt>{preferences.games}</dt>
        <dd>{games.map(({ name }) => name).join(', ') || '—'}</dd>
        <dt>{t.fields.stakes}</dt>
        <dd>{profile.preferred_stakes.join(', ') || '—'}</dd>
      </dl>
    </Card>
  );
}
