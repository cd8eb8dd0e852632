import type { tournament } from '@api';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Figures } from '../../../ui/figures';
import { Columns } from '../../../ui/layout';
import { useMay } from '../../staff/caller';
import { TournamentPage } from '../../tournaments/TournamentPage';
import { isUnderWay } from '../stage';
import { Controls } from './Controls';
import { Face } from './Face';
import { Start } from './Start';
import { Structure } from './Structure';

type Props = { tournament: tournament.TournamentView };

function Field({ tournament }: Props) {
  const t = useText().direction.field;
  const { number } = useFormat();
  const { remaining, entries, average_stack, chips_in_play } = tournament;
  const figures: [string, ReactNode][] = [
    [t.remaining, number(remaining)],
    [t.entries, number(entries)],
    [t.averageStack, number(average_stack)],
    [t.chipsInPlay, number(chips_in_play)],
  ];
  return <Figures figures={figures} />;
}

function Clock({ tournament }: Props) {
  const t = useText().direction;
  const may = useMay();
  const { id, status } = tournament;
  return (
    <>
      <Face tournament={tournament} />
      {may.write && status === 'running' && <Controls tournament={tournament} />}
      {may.write && (status === 'registering' || status === 'bagged') && (
        <Start tournament={tournament} />
      )}
      <Field tournament={tournament} />
      {may.write && isUnderWay(tournament) && (
        <Link href={`/tournaments/${id}/clock/counts`} className="button">
          {t.counts.open}
        </Link>
      )}
    </>
  );
}

export function ClockScreen({ params }: { params: { id: string } }) {
  return (
    <TournamentPage id={params.id} tab="clock">
      {(tournament) => (
        <Columns
          main={<Clock tournament={tournament} />}
          side={<Structure tournament={tournament} />}
        />
      )}
    </TournamentPage>
  );
}
