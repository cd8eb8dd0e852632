import type { home } from '@api';
import type { ReactNode } from 'react';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Card, Columns } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { Plan } from '../home/settlement/Plan';
import { ChipCount } from '../home/sheet/ChipCount';
import { Seats } from '../home/sheet/Seats';

/** The game as the import would leave it. `children` is the way to go ahead. */
export function Preview({ preview, children }: { preview: home.Imported; children: ReactNode }) {
  const t = useText();
  const format = useFormat();
  const { effect, session: game, settlement, new_players, lines_in_other_games: shared } = preview;

  return (
    <Columns
      main={
        <>
          <Card title={t.imports.preview}>
            <p>
              {t.imports.effects[effect](game.name, format.longDay(game.night))}{' '}
              {new_players > 0 && t.imports.newPlayers(new_players)}
            </p>
            {shared.length > 0 && (
              <Notice tone="warning">{t.imports.inOtherGames(t.failure.lines(shared))}</Notice>
            )}
            <ChipCount game={game} />
            {children}
          </Card>
          <Seats game={game} editable={false} />
        </>
      }
      side={<Plan game={game} settlement={settlement} editable={false} />}
    />
  );
}
