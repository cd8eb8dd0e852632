import type { cash } from '@api';
import { useText } from '../../../text';
import { act } from '../../../ui/act';
import { Button } from '../../../ui/Button';
import { useMay } from '../../staff/caller';

/** A table that the lists say should open or break. One tap does it. */
export function Suggested({ suggestion }: { suggestion: cash.Suggestion }) {
  const t = useText();
  const may = useMay();
  const { advice, table_id, table_number, game, players, spread } = suggestion;

  const follow = () =>
    advice === 'open' && spread
      ? act(
          'POST /api/v1/cash/tables/{table_id}/open',
          { table_id, ...spread, rake_id: spread.rake_id ?? 'none' },
          t.floor.tables.opened(table_number, game),
        )
      : act(
          'POST /api/v1/cash/tables/{table_id}/break',
          { table_id },
          t.floor.tables.broke(table_number),
        );

  return (
    <Button disabled={!may.write} onPress={follow}>
      <strong>{t.floor.board.advice[advice](table_number)}</strong>
      <small>{game}</small>
      <small>{t.floor.board.because[advice](players)}</small>
    </Button>
  );
}
