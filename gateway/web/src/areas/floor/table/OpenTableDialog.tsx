import type { cash } from '@api';
import { Fragment, useState } from 'react';
import { useText } from '../../../text';
import { act } from '../../../ui/act';
import { Button } from '../../../ui/Button';
import { TextField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { AmountFields, GameTypeField } from '../GameFields';
import { useRoom } from '../Room';
import { RunningFields } from './RunningFields';
import { termsOf, type Change, type Terms } from './terms';

function requestOf(table_id: string, { dealer, ...terms }: Terms): cash.OpenTable | null {
  const { small_blind, big_blind, min_buyin } = terms;
  if (!terms.game_type_id || small_blind === null || big_blind === null || min_buyin === null) {
    return null;
  }
  return {
    ...terms,
    table_id,
    small_blind,
    big_blind,
    min_buyin,
    stakes: terms.stakes.trim() || null,
    rake_id: terms.rake_id || null,
    must_move_for: terms.must_move_for === 'none' ? null : terms.must_move_for,
    dealer_id: dealer?.id,
  };
}

/** Opens on what the table last dealt. A game that is running is one tap away. */
export function OpenTableDialog(props: { table: cash.TableView; onClose: () => void }) {
  const t = useText();
  const { table, onClose } = props;
  const running = useRoom().tables.filter(({ status }) => status === 'open');
  const games = new Map(running.map((other) => [other.game, other]));
  const [terms, setTerms] = useState(() => termsOf(table));
  // A money field keeps what was typed in it, so each copy starts the fields afresh.
  const [copies, setCopies] = useState(0);

  const change: Change = (changed) => setTerms((held) => ({ ...held, ...changed }));
  const changeGame: Change = (changed) => change({ ...changed, must_move_for: 'none' });
  function copy(other: cash.TableView) {
    changeGame({ ...termsOf(other), dealer: terms.dealer });
    setCopies(copies + 1);
  }

  const request = requestOf(table.id, terms);
  const open = (request: cash.OpenTable) =>
    act('POST /api/v1/cash/tables/{table_id}/open', request, ({ table_number, game }) =>
      t.floor.tables.opened(table_number, game ?? ''),
    );

  return (
    <FormDialog
      title={t.floor.tables.name(table.table_number)}
      submit={t.floor.tables.open}
      onSubmit={request && (() => open(request))}
      onClose={onClose}
    >
      {games.size > 0 && (
        <div className="row" role="group" aria-label={t.floor.terms.sameAs}>
          {[...games].map(([game, other]) => (
            <Button key={game} onPress={() => copy(other)}>
              {game}
            </Button>
          ))}
        </div>
      )}
      <Fragment key={copies}>
        <GameTypeField
          value={terms.game_type_id}
          onChange={(game_type_id) => changeGame({ game_type_id, max_players: null })}
        />
        <AmountFields
          names={['small_blind', 'big_blind']}
          initial={terms}
          onChange={(blind) => changeGame({ ...blind, stakes: '' })}
        />
        <TextField
          label={t.floor.terms.stakes}
          placeholder={t.floor.terms.theBlinds}
          maxLength={30}
          value={terms.stakes}
          onChange={(stakes) => change({ stakes })}
        />
        <RunningFields tableId={table.id} terms={terms} onChange={change} />
      </Fragment>
    </FormDialog>
  );
}
