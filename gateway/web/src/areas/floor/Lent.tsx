import { Link } from 'wouter';
import { useRead } from '../../api/read';
import { useText } from '../../text';
import { Notice } from '../../ui/Notice';

/** Undefined until it is known. */
function useName(tournamentId: string) {
  const { data } = useRead('GET /api/v1/tournaments/{tournament_id}', {
    tournament_id: tournamentId,
    limit: 0,
  });
  return data?.name;
}

/** What a tile says of a table that a tournament has. */
export function LentFace({ tournamentId }: { tournamentId: string }) {
  const words = useText().formats.lent;
  return (
    <>
      <span>{words.tournament}</span>
      <small>{useName(tournamentId)}</small>
    </>
  );
}

/** What its page shows in place of the seats. */
export function LentNotice({ tournamentId }: { tournamentId: string }) {
  const words = useText().formats.lent;
  const name = useName(tournamentId);
  return (
    <>
      <Notice tone="info">{words.about}</Notice>
      <Link href={`/tournaments/${tournamentId}/tables`} className="button">
        {name ?? words.tournament}
      </Link>
    </>
  );
}
