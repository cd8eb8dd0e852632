import { Columns } from '../../../ui/layout';
import { useMay } from '../../staff/caller';
import { GamePage } from '../games/GamePage';
import { ChipCount } from './ChipCount';
import { Movements } from './Movements';
import { Seats } from './Seats';

export function SheetScreen({ params }: { params: { id: string } }) {
  const may = useMay();
  return (
    <GamePage id={params.id}>
      {(game) => {
        const editable = may.write && game.status === 'open';
        return (
          <Columns
            main={
              <>
                <ChipCount game={game} />
                <Seats game={game} editable={editable} />
              </>
            }
            side={<Movements game={game} editable={editable} />}
          />
        );
      }}
    </GamePage>
  );
}
