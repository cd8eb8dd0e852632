import { useSearch } from 'wouter';
import { HallMonitor } from './HallMonitor';
import { Lobby } from './Lobby';
import { Auto } from './tournament/Auto';
import { Tournaments } from './tournament/Tournaments';

/** The cash room, the tournaments or the hall, as the address's view shows them. */
export function Board() {
  const query = new URLSearchParams(useSearch());
  switch (query.get('view')) {
    case 'hall':
      return <HallMonitor />;
    case 'tournament':
      return <Tournaments only={query.get('tournament')} />;
    case 'auto':
      return <Auto />;
    default:
      return <Lobby />;
  }
}
