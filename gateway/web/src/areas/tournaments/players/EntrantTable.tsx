import type { MouseEvent } from 'react';
import { useLocation } from 'wouter';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { Listed } from '../../../ui/Loaded';
import { Table } from '../../../ui/Table';
import { entrantPath, useEntrants, type Entrant } from '../entrants';
import { useOpenFlow } from '../Flows';
import { useOffers } from '../offers';
import { useTournament } from '../useTournament';
import { useColumns } from './useColumns';
import { useSwipe } from './useSwipe';
import { views, type View } from './views';

/** A tap on a row opens its player. A swipe does what the row's button does. */
export function EntrantTable({ view, search }: { view: View; search: string }) {
  const words = useText().tournaments.list;
  const { id } = useTournament();
  const [, go] = useLocation();
  const open = useOpenFlow();
  const offersTo = useOffers();
  const swipe = useSwipe();
  const columns = useColumns(view);
  const { among, order } = views[view];
  const pages = useEntrants(among, search, 500);
  // Sorting part of a field would pass it off as the top of the whole.
  const isWhole = pages.data?.length === 1 && !pages.more;

  function quickest(player: Entrant) {
    const { bust, undoBust } = offersTo(player);
    return bust || undoBust;
  }

  function button(player: Entrant) {
    const offer = quickest(player);
    if (!offer) return null;
    const { look, icon, label, flow } = offer;
    return (
      <Button look={look} icon={icon} label={`${label}: ${player.name}`} onPress={() => open(flow)}>
        <span>{label}</span>
      </Button>
    );
  }

  function rowProps(player: Entrant) {
    const offer = quickest(player);
    return {
      ...(offer && swipe(() => open(offer.flow))),
      onClick: ({ target }: MouseEvent) => {
        if (!(target as Element).closest('a, button')) go(entrantPath(id, player.player_id));
      },
    };
  }

  return (
    <Listed
      pages={pages}
      items={(page) => page.players}
      empty={search.trim() ? words.noMatch : words.empty[view]}
    >
      {(players) => (
        <div className="card entrants">
          <Table
            rows={isWhole ? players.sort(order) : players}
            keyOf={({ player_id }) => player_id}
            columns={
              players.some(quickest)
                ? [...columns, { title: words.actions, cell: button }]
                : columns
            }
            rowProps={rowProps}
          />
        </div>
      )}
    </Listed>
  );
}
