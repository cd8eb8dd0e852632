import type { tournament } from '@api';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useLive } from '../../api/read';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Badge } from '../../ui/figures';
import { Page, Tabs } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { Notice } from '../../ui/Notice';
import { OverridePrompt } from '../floor/seating/OverridePrompt';
import './tournaments.css';
import { clockFace, useClock } from './useClock';
import { TournamentContext } from './useTournament';

const tabs = ['players', 'clock', 'tables', 'prizes', 'setup'] as const;
type Tab = (typeof tabs)[number];

const pathOf = (id: string, tab: Tab) => `/tournaments/${id}${tab === 'players' ? '' : `/${tab}`}`;

function ClockLine({ clock }: { clock: tournament.ClockView }) {
  const t = useText().tournaments.frame;
  const { number } = useFormat();
  const { small_blind, big_blind, ante } = clock.blinds;
  const blinds = [small_blind, big_blind, ante].flatMap((chips) => (chips ? number(chips) : []));
  return [
    clock.is_break ? t.onBreak : `${t.level(clock.level)} · ${blinds.join(' / ')}`,
    clockFace(useClock(clock)),
    !clock.running && t.paused,
    clock.hand_for_hand && t.handForHand,
  ]
    .filter(Boolean)
    .join(' · ');
}

function Caption({ tournament }: { tournament: tournament.TournamentView }) {
  const t = useText().tournaments.frame;
  const { status, clock, remaining, field_size } = tournament;
  return (
    <>
      <Badge tone={status === 'running' ? 'good' : undefined}>{t.statuses[status]}</Badge>{' '}
      {status === 'running' || status === 'bagged' ? (
        <>
          <ClockLine clock={clock} /> · {t.left(remaining, field_size)}
        </>
      ) : (
        t.field(field_size)
      )}
    </>
  );
}

function SeatingAlert({ tournament }: { tournament: tournament.TournamentView }) {
  const t = useText().tournaments.frame;
  const { id, status, waiting, advice } = tournament;
  const { break_table, from_table, to_table } = advice;
  const needs = [
    break_table !== null && t.canBreak(break_table),
    from_table !== null && to_table !== null && t.uneven(from_table, to_table),
    status === 'running' && waiting > 0 && t.alternates(waiting),
  ].filter(Boolean);
  if (needs.length === 0) return null;
  return (
    <Link href={pathOf(id, 'tables')} className="seating-alert">
      <Notice tone="warning">
        {needs.join(' ')} <u>{t.toTables}</u>
      </Notice>
    </Link>
  );
}

interface Props {
  id: string;
  tab: Tab;
  /** The list of tournaments, unless told. */
  back?: string;
  /** Gets the tournament without its players. */
  children: (tournament: tournament.TournamentView) => ReactNode;
}

/** What surrounds each of a tournament's screens. It follows the tournament live. */
export function TournamentPage({ id, tab, back = '/tournaments', children }: Props) {
  const t = useText().tournaments.frame;
  const request = { tournament_id: id, limit: 0 };
  return (
    <Loaded reading={useLive('GET /api/v1/tournaments/{tournament_id}', request)}>
      {(tournament) => (
        <Page title={tournament.name} subtitle={<Caption tournament={tournament} />} back={back}>
          <Tabs
            tabs={tabs.map((one) => [pathOf(id, one), t.tabs[one]])}
            current={pathOf(id, tab)}
          />
          {tab !== 'tables' && <SeatingAlert tournament={tournament} />}
          <TournamentContext value={tournament}>{children(tournament)}</TournamentContext>
          <OverridePrompt />
        </Page>
      )}
    </Loaded>
  );
}
