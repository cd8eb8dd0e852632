import type { lobby } from '@api';
import type { ReactNode } from 'react';
import { useSearch } from 'wouter';
import { useLive } from '../../api/read';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Loaded } from '../../ui/Loaded';
import { Calls } from './Calls';
import { GamesSlide } from './GamesSlide';
import { ListsSlide } from './ListsSlide';
import { slidesOf, viewOf, type Slide, type View } from './slides';
import { Surround, unattended } from './Surround';
import { TableSlide } from './TableSlide';
import { useTurns } from './useTurns';

function Shown({ slide, room }: { slide: Slide; room: lobby.Lobby }) {
  switch (slide.kind) {
    case 'games':
      return <GamesSlide games={slide.games} tables={room.tables} />;
    case 'lists':
      return <ListsSlide columns={slide.columns} />;
    case 'table':
      return <TableSlide table={slide.table} room={room} />;
  }
}

function Vacant({ view }: { view: View }) {
  const t = useText().lobby;
  const words = view.name === 'lists' ? t.tv.nobodyWaiting : t.games.none;
  return <p className="tv-message">{view.table ? t.tv.tableClosed(view.table) : words}</p>;
}

interface Props {
  room: lobby.Lobby;
  stale: boolean;
  /** In place of the jackpot. */
  headline?: ReactNode;
}

export function LobbySlides({ room, stale, headline }: Props) {
  const t = useText().lobby;
  const { money } = useFormat();
  const view = viewOf(useSearch());
  const slides = slidesOf(room, view);
  const slide = useTurns(slides, room.cycle_seconds);
  const title =
    slide?.kind === 'table' ? t.table(slide.table.table_number) : slide && t.tv.titles[slide.kind];

  const jackpot = room.jackpot > 0 && (
    <strong className="tv-jackpot">
      {t.jackpot} {money(room.jackpot)}
    </strong>
  );

  return (
    <Surround
      title={title}
      page={slide ? slides.indexOf(slide) + 1 : 0}
      pages={slides.length}
      headline={headline ?? jackpot}
      venue={room.venue}
      stale={stale}
      footer={<Calls games={room.games} />}
    >
      {slide ? <Shown slide={slide} room={room} /> : <Vacant view={view} />}
    </Surround>
  );
}

export function Lobby() {
  const lobby = useLive('GET /api/v1/cash/lobby', {}, unattended);
  return (
    <Loaded reading={lobby}>
      {(room) => <LobbySlides room={room} stale={lobby.error !== null} />}
    </Loaded>
  );
}
