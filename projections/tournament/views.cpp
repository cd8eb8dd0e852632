#include "projections/tournament/views.h"

#include <algorithm>

#include "events/text.h"
#include "projections/tournament/balance.h"
#include "projections/tournament/clock.h"

namespace baize::tournament {
namespace {

constexpr std::size_t queue_shown = 50;

std::int64_t average_stack(const Totals& totals) {
  return totals.remaining == 0 ? 0 : totals.chips / totals.remaining;
}

/// Someone who has unregistered is listed only while they owe something back.
bool is_among(const Entrant& entrant, std::optional<Among> among, Standings& standings) {
  if (!among) return !entrant.entries.empty() || !entrant.paid.is_zero();
  if (among == Among::unsettled) return !standings.balance_of(entrant).is_zero();
  return !entrant.entries.empty() && is_in(entrant) == (among == Among::remaining);
}

}  // namespace

Summary summary_of(const Reading& at, const Tournament& tournament) {
  const auto& totals = at.rows.get<Totals>(tournament.id);
  return {.id = tournament.id,
          .name = tournament.setup.name,
          .status = tournament.status,
          .starts_at = tournament.setup.starts_at,
          .started_at = tournament.started_at,
          .ended_at = tournament.ended_at,
          .price = entry_price(tournament.setup.pricing),
          .clock = clock_of(tournament, at.now),
          .registration = registration_of(tournament, at.now),
          .entries = totals.entries,
          .remaining = totals.remaining,
          .rebuys = totals.rebuys,
          .addons = totals.addons,
          .chips_in_play = totals.chips,
          .average_stack = average_stack(totals),
          .prize_pool = prize_pool(tournament, totals),
          .payouts = Standings(at.rows, tournament).ladder(),
          .left_to_play_for =
              tournament.deal ? std::optional(tournament.deal->left_to_play_for) : std::nullopt};
}

TournamentView view_of(const Reading& at, const Tournament& tournament) {
  const auto& totals = at.rows.get<Totals>(tournament.id);
  const auto& queue = at.rows.get<Queue>(tournament.id).player_ids;
  const Money pool = prize_pool(tournament, totals);
  TournamentView view{.id = tournament.id,
                      .name = tournament.setup.name,
                      .status = tournament.status,
                      .setup = tournament.setup,
                      .started_at = tournament.started_at,
                      .ended_at = tournament.ended_at,
                      .clock = clock_of(tournament, at.now),
                      .registration = registration_of(tournament, at.now),
                      .rebuys_open = is_on_sale(tournament, TicketKind::rebuy),
                      .addons_open = is_on_sale(tournament, TicketKind::addon),
                      .entries = totals.entries,
                      .field_size = totals.players,
                      .remaining = totals.remaining,
                      .rebuys = totals.rebuys,
                      .addons = totals.addons,
                      .chips_in_play = totals.chips,
                      .average_stack = average_stack(totals),
                      .prize_pool = pool,
                      .overlay = pool - totals.taken.pool,
                      .fees = totals.taken.fee,
                      .bounty_pool = totals.taken.bounty,
                      .paid = totals.paid,
                      .payouts = Standings(at.rows, tournament).ladder(),
                      .deal = tournament.deal,
                      .advice = advice_for(at.rows, tournament),
                      .waiting = is_over(tournament.status) ? 0 : std::ssize(queue)};
  for (const std::int64_t number : at.rows.get<Layout>(tournament.id).tables) {
    view.tables.push_back({number, std::ssize(players_at(at.rows.get<Table>(view.id, number)))});
  }
  std::ranges::reverse(view.tables);
  for (const PlayerId player :
       std::span(queue).first(std::min<std::size_t>(view.waiting, queue_shown))) {
    view.queue.push_back({player, name_of_player(at.rows, player)});
  }
  return view;
}

Outcome<TournamentView> show_tournament(const Reading& at, const ShowTournament& query) {
  const auto tournament = find_tournament(at, query.tournament_id);
  if (!tournament) return refusal_of(tournament);
  TournamentView view = view_of(at, **tournament);
  if (query.limit == 0) return view;

  Standings standings(at.rows, **tournament);
  const std::string sought = folded(query.q.value_or(""));
  const auto is_sought = [&](const Entrant& entrant) {
    return sought.empty() ||
           folded(at.secrets.name(name_of_player(at.rows, entrant.player_id))).find(sought) !=
               std::string::npos;
  };
  const std::int64_t last = at.rows.get<Totals>(view.id).entrants;
  for (std::int64_t number = query.after.value_or(0) + 1; number <= last; ++number) {
    const Entrant& entrant = entrant_at(at.rows, view.id, number);
    if (!is_among(entrant, query.among, standings) || !is_sought(entrant)) continue;
    if (std::ssize(view.players) == query.limit) {
      view.next = view.players.back().number;
      break;
    }
    view.players.push_back(view_of(at, standings, entrant));
  }
  return view;
}

Outcome<TournamentPage> list_tournaments(const Reading& at, const ListTournaments& query) {
  auto listed = newest<Listing>(at.rows, query.before, query.limit + 1, id_cast(at.venue_id));
  TournamentPage page;
  if (cut_to_page(listed, query.limit)) page.next = listed.back()->tournament_id;
  for (const Listing* one : listed) {
    page.tournaments.push_back(summary_of(at, at.rows.get<Tournament>(one->tournament_id)));
  }
  return page;
}

Outcome<Clocks> show_clocks(const Reading& at, const ShowClocks&) {
  auto live = live_tournaments(at);
  std::ranges::stable_sort(live, {}, [](const Tournament* one) {
    return std::pair(one->status != Status::running, one->setup.starts_at);
  });
  Clocks clocks;
  for (const Tournament* one : live) clocks.tournaments.push_back(summary_of(at, *one));
  return clocks;
}

Outcome<TableView> show_table(const Reading& at, const ShowTable& query) {
  const auto tournament = find_tournament(at, query.tournament_id);
  if (!tournament) return refusal_of(tournament);
  const auto* table = at.rows.find<Table>(query.tournament_id, query.table_number);
  if (!table) return not_found("table_number");

  Standings standings(at.rows, **tournament);
  TableView view{table->number};
  for (const PlayerId player : table->seats) {
    view.seats.push_back({std::ssize(view.seats) + 1});
    if (player.is_nobody()) continue;
    view.seats.back().player =
        view_of(at, standings, at.rows.get<Entrant>(player, query.tournament_id));
  }
  return view;
}

}  // namespace baize::tournament
