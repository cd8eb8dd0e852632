import type { home } from '@api';
import { useState } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { usePages } from '../../../api/pages';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { DialogButton } from '../../../ui/DialogButton';
import { CheckField, ChoiceField, optionsOf, TextField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { Page } from '../../../ui/layout';
import { Listed } from '../../../ui/Loaded';
import { useMay } from '../../staff/caller';
import { GameGroup } from './GameGroup';

function StartDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const [, go] = useLocation();
  const [name, setName] = useState('');

  async function start() {
    const game = await send('POST /api/sessions', { name: name.trim() || undefined });
    go(`/games/${game.id}`);
  }

  return (
    <FormDialog title={t.games.newGame} submit={t.games.start} onSubmit={start} onClose={onClose}>
      <TextField
        label={t.fields.name}
        placeholder={t.games.namedByDate}
        maxLength={100}
        value={name}
        onChange={setName}
      />
    </FormDialog>
  );
}

/** The view lives in the address, so that coming back from a game finds it as it was. */
function useView() {
  const [search, setSearch] = useSearchParams();
  const by = search.get('by');
  const grouping: home.Grouping = by === 'week' || by === 'month' ? by : 'night';
  const show = (by: home.Grouping, archived: boolean) =>
    setSearch(archived ? { by, archived: '' } : { by }, { replace: true });
  return { grouping, archived: search.has('archived'), show };
}

export function GamesScreen() {
  const t = useText();
  const may = useMay();
  const { grouping, archived, show } = useView();
  const request = { group_by: grouping, archived };
  const pages = usePages('GET /api/sessions', request, { cursor: 'before', live: request });

  const newGame = (
    <DialogButton look="primary" icon="plus" dialog={(close) => <StartDialog onClose={close} />}>
      {t.games.newGame}
    </DialogButton>
  );
  return (
    <Page title={t.games.title} actions={may.write && newGame}>
      <div className="spread wraps">
        <ChoiceField
          label={t.games.groupBy}
          hideLabel
          value={grouping}
          options={optionsOf(t.games.groupings)}
          onChange={(next) => show(next, archived)}
        />
        <CheckField
          label={t.games.showArchive}
          value={archived}
          onChange={(next) => show(grouping, next)}
        />
      </div>
      <Listed
        pages={pages}
        items={(page) => page.groups}
        empty={archived ? t.games.noneArchived : t.games.none}
      >
        {(groups) =>
          groups.map((group) => <GameGroup key={group.first_day} group={group} by={grouping} />)
        }
      </Listed>
    </Page>
  );
}
