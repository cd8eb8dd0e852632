import type { tournament } from '@api';
import { useState, type KeyboardEvent } from 'react';
import { read } from '../../../api/read';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { wallClockOf } from '../../../format/time';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { Loaded } from '../../../ui/Loaded';
import { Empty, Failure } from '../../../ui/Notice';
import { isNumber } from '../../players/numbers';
import { useCaller } from '../../staff/caller';
import { dotted } from '../entrants';
import { Pick } from '../Pick';
import { SearchField } from '../SearchField';
import { useCandidates, type Candidate } from './useCandidates';

const isIn = ({ entrant }: Candidate) =>
  entrant !== undefined && entrant.entries > 0 && entrant.bust_id === null;

/** Finds whom to enter by name, phone or card, or registers someone new. */
export function FindPlayer({ onPick }: { onPick: (player: tournament.Named) => void }) {
  const t = useText();
  const words = t.tournaments.entry;
  const { day } = useFormat();
  const { zone } = useCaller();
  const [text, setText] = useState('');
  const [error, setError] = useState<unknown>(null);
  const q = text.trim() || undefined;
  const take = ({ id, name }: { id: string; name: string }) => onPick({ player_id: id, name });

  function describe(candidate: Candidate) {
    const { entrant, last_entered_at: last } = candidate;
    if (isIn(candidate)) return words.isIn;
    if (entrant?.status === 'busted') {
      return dotted(t.tournaments.standings.busted, entrant.may_reenter && words.reenter);
    }
    if (last === null) return words.neverPlayed;
    return last && words.lastPlayed(day(wallClockOf(last, zone).slice(0, 10)));
  }

  // A card reader's Enter outruns the list, so it asks afresh.
  function press({ key, nativeEvent, currentTarget }: KeyboardEvent<HTMLInputElement>) {
    if (key !== 'Enter' || nativeEvent.isComposing || !q) return;
    currentTarget.select();
    read('GET /api/v1/players', { q, limit: 2 }).then(({ players: [only, another] }) => {
      if (only && !another) take(only);
    }, setError);
  }

  return (
    <>
      <SearchField
        autoFocus
        placeholder={t.players.typeName}
        value={text}
        onChange={setText}
        onKeyDown={press}
      />
      <Loaded reading={useCandidates(q)}>
        {(candidates) =>
          candidates.length === 0 ? (
            q && <Empty>{t.players.noMatch}</Empty>
          ) : (
            <ul className="picks">
              {candidates.map((one) => (
                <Pick
                  key={one.player_id}
                  name={one.name}
                  detail={dotted(one.hint, describe(one))}
                  disabled={isIn(one)}
                  onClick={() => onPick(one)}
                />
              ))}
            </ul>
          )
        }
      </Loaded>
      {error !== null && <Failure error={error} />}
      {q && !isNumber(q) && (
        <Button
          icon="plus"
          onPress={() => send('POST /api/v1/players', { name: q }).then(take, setError)}
        >
          {t.players.addNew(q)}
        </Button>
      )}
    </>
  );
}
