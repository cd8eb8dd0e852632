import { Link } from 'wouter';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { useLibrary } from '../useLibrary';
import type { SetupProps } from './change';
import { DetailsDialog } from './DetailsDialog';
import { EditableCard } from './EditableCard';

export function DetailsCard({ tournament }: SetupProps) {
  const { setup: words, play: playWords } = useText().formats;
  const { moment } = useFormat();
  const { starts_at, season_id, expected_players, max_seats, play } = tournament.setup;
  const season = useLibrary().data?.seasons.find(({ id }) => id === season_id);
  return (
    <EditableCard
      tournament={tournament}
      title={words.details}
      edit={(close) => <DetailsDialog tournament={tournament} onClose={close} />}
    >
      <dl className="facts setup-facts">
        <dt>{words.starts}</dt>
        <dd>{starts_at ? moment(starts_at) : '—'}</dd>
        <dt>{words.season}</dt>
        <dd>
          {season ? <Link href={`/tournaments/seasons/${season.id}`}>{season.name}</Link> : '—'}
        </dd>
        <dt>{words.expected}</dt>
        <dd>{expected_players ?? '—'}</dd>
        <dt>{words.maxSeats}</dt>
        <dd>{max_seats ?? '—'}</dd>
        <dt>{playWords.tableSize}</dt>
        <dd>{play.table_size}</dd>
        <dt>{playWords.ties}</dt>
        <dd>{playWords.tiePolicies[play.ties]}</dd>
      </dl>
      <p className="muted">{play.manual_breaks ? playWords.manualBreaks : playWords.autoBreaks}</p>
    </EditableCard>
  );
}
