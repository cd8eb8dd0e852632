import type { tournament } from '@api';
import { Link } from 'wouter';
import { useRead } from '../../../api/read';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { DialogButton } from '../../../ui/DialogButton';
import { Money } from '../../../ui/figures';
import { Page } from '../../../ui/layout';
import { Loaded } from '../../../ui/Loaded';
import { Table } from '../../../ui/Table';
import { ReportCard } from '../../reports/ReportCard';
import { useMay } from '../../staff/caller';
import { SeasonDialog } from './SeasonDialog';

function Standings({ rows }: { rows: tournament.SeasonRow[] }) {
  const t = useText();
  const words = t.formats.seasons;
  const { number } = useFormat();
  const name = ({ player_id, name }: tournament.SeasonRow) => (
    <Link href={`/players/${player_id}`} className="standing">
      {name}
    </Link>
  );
  return (
    <Table
      rows={rows}
      keyOf={(row) => row.player_id}
      columns={[
        { title: '#', cell: (row) => row.rank },
        { title: t.fields.player_id, names: true, cell: name },
        { title: words.points, cell: (row) => <strong>{number(row.points)}</strong> },
        { title: words.played, cell: (row) => row.played },
        { title: words.wins, cell: (row) => row.wins },
        { title: words.cashes, minor: true, cell: (row) => row.cashes },
        { title: words.knockouts, minor: true, cell: (row) => row.knockouts },
        { title: words.winnings, minor: true, cell: (row) => <Money amount={row.winnings} /> },
      ]}
    />
  );
}

export function SeasonScreen({ params }: { params: { id: string } }) {
  const { formats } = useText();
  const words = formats.seasons;
  const may = useMay();
  const request = { season_id: params.id };
  return (
    <Loaded reading={useRead('GET /api/v1/seasons/{season_id}', request)}>
      {({ season, tournaments }) => (
        <Page
          title={season.name}
          subtitle={words.finished(tournaments)}
          back="/tournaments/seasons"
          actions={
            may.manage && (
              <DialogButton
                icon="edit"
                label={formats.edit(season.name)}
                dialog={(close) => <SeasonDialog season={season} onClose={close} />}
              />
            )
          }
        >
          <ReportCard
            route="GET /api/v1/seasons/{season_id}"
            request={request}
            controls={<p className="muted">{words.counts(season.best_of)}</p>}
            file={season.name}
            words={{ heading: words.standings, none: words.noResults }}
          >
            {({ rows }) => <Standings rows={rows} />}
          </ReportCard>
        </Page>
      )}
    </Loaded>
  );
}
