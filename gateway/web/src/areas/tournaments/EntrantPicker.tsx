import type { tournament } from '@api';
import { useState } from 'react';
import { useText } from '../../text';
import { Listed } from '../../ui/Loaded';
import { withNickname } from '../players/hint';
import { byName, useEntrants, useWords, type Entrant } from './entrants';
import { Pick } from './Pick';
import { SearchField } from './SearchField';

interface Props {
  among?: tournament.Among;
  offers: (player: Entrant) => boolean;
  /** Ids that are marked as chosen. */
  chosen?: string[];
  /** For when nobody is offered. */
  empty?: string;
  onPick: (player: Entrant) => void;
}

/** Some of the tournament's players, by name, with a search. */
export function EntrantPicker({ among, offers, chosen, empty, onPick }: Props) {
  const { list, standings } = useText().tournaments;
  const write = useWords();
  const [search, setSearch] = useState('');
  return (
    <>
      <SearchField value={search} onChange={setSearch} />
      <Listed
        pages={useEntrants(among, search)}
        items={(page) => page.players.filter(offers)}
        empty={search.trim() ? list.noMatch : (empty ?? list.empty.active)}
      >
        {(players) => (
          <ul className="picks">
            {players.sort(byName).map((player) => (
              <Pick
                key={player.player_id}
                name={withNickname(player)}
                detail={write.seat(player.seat) ?? standings[player.status]}
                aria-pressed={chosen?.includes(player.player_id)}
                onClick={() => onPick(player)}
              />
            ))}
          </ul>
        )}
      </Listed>
    </>
  );
}
