import './tv.css';
import type { lobby } from '@api';
import { useState } from 'react';
import { useSearch } from 'wouter';
import { useLive } from '../../api/read';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Icon } from '../../ui/Icon';
import { Loaded } from '../../ui/Loaded';
import { useNow } from '../../ui/useNow';
import { Calls } from './Calls';
import { GamesSlide } from './GamesSlide';
import { ListsSlide } from './ListsSlide';
import { slidesOf, viewOf, type Slide, type View } from './slides';
import { TableSlide } from './TableSlide';
import { useTurns } from './useTurns';

function Clock() {
  return <time>{useFormat().time(new Date(useNow()).toISOString())}</time>;
}

function OutOfDate() {
  const t = useText().lobby.tv;
  const { time } = useFormat();
  const [since] = useState(useNow());
  return (
    <p className="tv-stale" role="alert">
      <Icon name="warning" />
      {t.outOfDate(time(new Date(since).toISOString()))}
    </p>
  );
}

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

function Slides({ room, stale }: { room: lobby.Lobby; stale: boolean }) {
  const t = useText().lobby;
  const { money } = useFormat();
  const view = viewOf(useSearch());
  const slides = slidesOf(room, view);
  const slide = useTurns(slides, room.cycle_seconds);
  const title =
    slide?.kind === 'table' ? t.table(slide.table.table_number) : slide && t.tv.titles[slide.kind];

  return (
    <>
      <header>
        <h1>{title}</h1>
        {slide && slides.length > 1 && (
          <span className="tv-page">
            {slides.indexOf(slide) + 1} / {slides.length}
          </span>
        )}
        {room.jackpot > 0 && (
          <strong className="tv-jackpot">
            {t.jackpot} {money(room.jackpot)}
          </strong>
        )}
        <span className="tv-venue">{room.venue}</span>
        <Clock />
      </header>
      <main data-stale={stale}>
        {slide ? <Shown slide={slide} room={room} /> : <Vacant view={view} />}
      </main>
      <footer>{stale ? <OutOfDate /> : <Calls games={room.games} />}</footer>
    </>
  );
}

/** The room as the address's view shows it. Nobody touches it, so it checks on itself often. */
export function Board() {
  const lobby = useLive('GET /api/v1/cash/lobby', {}, { checkMs: 10_000 });
  return (
    <Loaded reading={lobby}>{(room) => <Slides room={room} stale={lobby.error !== null} />}</Loaded>
  );
}
