import type { ComponentProps } from 'react';
import { useLive } from '../../api/read';
import { Loaded } from '../../ui/Loaded';
import { Oval } from './Oval';
import { useTournament } from './useTournament';

type Props = Omit<ComponentProps<typeof Oval>, 'table'> & { number: number };

export function LiveOval({ number, ...oval }: Props) {
  const request = { tournament_id: useTournament().id, table_number: number };
  return (
    <Loaded
      reading={useLive('GET /api/v1/tournaments/{tournament_id}/tables/{table_number}', request)}
    >
      {(table) => <Oval table={table} {...oval} />}
    </Loaded>
  );
}
