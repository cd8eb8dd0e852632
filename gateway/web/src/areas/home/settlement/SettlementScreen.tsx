import { useLive } from '../../../api/read';
import { Columns } from '../../../ui/layout';
import { Loaded } from '../../../ui/Loaded';
import { useMay } from '../../staff/caller';
import { GamePage } from '../games/GamePage';
import { DifferenceNotice } from '../sheet/ChipCount';
import { Arrangement } from './Arrangement';
import { Dues } from './Dues';
import { Payments } from './Payments';
import { Plan } from './Plan';

export function SettlementScreen({ params }: { params: { id: string } }) {
  const may = useMay();
  const reading = useLive('GET /api/sessions/{session_id}/settlement', { session_id: params.id });
  return (
    <GamePage id={params.id}>
      {(game) => (
        <Loaded reading={reading}>
          {(settlement) => {
            const editable = may.write && game.status !== 'archived';
            return (
              <Columns
                main={
                  <>
                    <DifferenceNotice difference={settlement.chip_difference} />
                    <Plan game={game} settlement={settlement} editable={editable} />
                    {settlement.players.length > 0 && <Dues settlement={settlement} />}
                  </>
                }
                side={
                  <>
                    {editable && <Arrangement settlement={settlement} />}
                    <Payments settlement={settlement} editable={editable} />
                  </>
                }
              />
            );
          }}
        </Loaded>
      )}
    </GamePage>
  );
}
