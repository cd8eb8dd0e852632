#include "projections/home/games.h"

#include <algorithm>

#include "projections/home/figures.h"
#include "projections/organisation/organisation.h"
#include "projections/players/players.h"

namespace baize::home {
namespace {

GameGroup group_around(Day night, Grouping grouping) {
  if (grouping == Grouping::week) return {monday_of(night), monday_of(night) + 6};
  if (grouping == Grouping::month) return {first_of_month(night), last_of_month(night)};
  return {night, night};
}

GameSummary summary_of(const Game& game) {
  return {.id = game.id,
          .name = game.name,
          .status = game.status,
          .night = game.night,
          .started_at = game.started_at,
          .player_count = game.players,
          .chips_taken = game.chips_taken,
          .chip_difference = chip_difference(game)};
}

}  // namespace

Outcome<const Game*> find_game(const Reading& at, GameId id) {
  const auto* game = at.rows.find<Game>(id);
  if (!game || game->venue_id != at.venue_id) return not_found("session_id");
  return game;
}

std::vector<const Seat*> seats_of(const RowSource& rows, GameId game) {
  auto seats = rows.scan(under<Seat>(game), no_limit);
  std::ranges::sort(seats, {}, &Seat::joined);
  return seats;
}

const Seat* find_seat(const RowSource& rows, GameId game, PlayerId player) {
  if (const auto* seat = rows.find<Seat>(game, player)) return seat;
  const auto* person = players::find_player(rows, player);
  if (!person) return nullptr;
  for (const PlayerId alias : person->duplicate_ids) {
    if (const auto* seat = rows.find<Seat>(game, alias)) return seat;
  }
  return rows.find<Seat>(game, person->id);
}

SeatView view_of(const RowSource& rows, const Seat& seat) {
  return {.id = seat.player_id,
          .name = players::get_player(rows, seat.player_id).name,
          .external_id = seat.external_id,
          .buy_ins = seat.buy_ins,
          .credits = seat.credits,
          .net_balance = net_balance(seat),
          .chips = seat.chips,
          .payout = payout(seat),
          .removable = seat.movements == 0 && !seat.chips};
}

Outcome<GameView> show_game(const Reading& at, const ShowGame& query) {
  auto latest = list_movements(at, {query.session_id});
  if (!latest) return refusal_of(latest);
  std::ranges::reverse(latest->movements);

  const auto& game = at.rows.get<Game>(query.session_id);
  GameView view{.id = game.id,
                .name = game.name,
                .status = game.status,
                .night = game.night,
                .started_at = game.started_at,
                .ended_at = game.ended_at,
                .chips_taken = game.chips_taken,
                .chips_counted = game.chips_counted,
                .chip_difference = chip_difference(game),
                .movements = std::move(latest->movements),
                .earlier_movements = latest->next};
  for (const Seat* seat : seats_of(at.rows, game.id))
    view.players.push_back(view_of(at.rows, *seat));
  return view;
}

Outcome<GamePage> list_games(const Reading& at, const ListGames& query) {
  const auto shelf = under<Listing>(at.venue_id, query.archived).reversed();
  const auto before = [&](Day day) { return shelf.below(at.venue_id, query.archived, day); };

  GamePage page;
  for (auto rest = query.before ? before(*query.before) : shelf;;) {
    const auto newest = at.rows.scan(rest, 1);
    if (newest.empty()) return page;
    if (std::ssize(page.groups) == query.limit) {
      page.next = page.groups.back().first_day;
      return page;
    }
    GameGroup group = group_around(newest.front()->night, query.group_by.value_or(Grouping::night));
    const auto within = rest.above(at.venue_id, query.archived, group.first_day - 1);
    for (const Listing* listing : at.rows.scan(within, no_limit)) {
      group.sessions.push_back(summary_of(at.rows.get<Game>(listing->session_id)));
    }
    std::ranges::stable_sort(group.sessions, std::greater{}, &GameSummary::started_at);
    rest = before(group.first_day);
    page.groups.push_back(std::move(group));
  }
}

Outcome<MovementPage> list_movements(const Reading& at, const ListMovements& query) {
  if (const auto game = find_game(at, query.session_id); !game) return refusal_of(game);

  auto range = under<Movement>(query.session_id).reversed();
  if (query.before) range = range.below(query.session_id, *query.before);
  auto found = at.rows.scan(range, query.limit + 1);

  MovementPage page;
  if (cut_to_page(found, query.limit)) page.next = found.back()->id;
  for (const Movement* movement : found) page.movements.push_back(*movement);
  return page;
}

std::optional<std::string> label_game(const RowSource& rows, const Secrets&, AnyId id) {
  const auto* game = rows.find<Game>(id_cast<GameId>(id));
  return game ? std::optional(game->name) : std::nullopt;
}

void audit_games(Audit& audit) {
  const Currency currency = organisation::currency_of(audit.rows);
  audit.each<Game>([&](const Game& game) {
    for (const Seat* seat : seats_of(audit.rows, game.id)) {
      audit.expect(account_of(game.id, seat->player_id), -due(*seat));
      audit.expect(account_of(game.id, the_table), due(*seat));
    }
    const Money difference = chip_difference(game).value_or(Money{});
    if (!difference.is_zero() && game.sharing == Sharing::none) {
      audit.notice(finding_about(game.id, audit::Check::chips, difference, game.night,
                                 "The chips of " + game.name + " on " + to_text(game.night) +
                                     " are off by " + to_text(difference, currency)));
    }
  });
}

}  // namespace baize::home
