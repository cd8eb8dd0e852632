#include <algorithm>

#include "engine/rules/cash/house_rules.h"
#include "engine/rules/tournament/rules.h"
#include "engine/rules/tournament/seating.h"
#include "engine/rules/tournament/steps.h"
#include "engine/rules/tournament/tickets.h"
#include "projections/players/players.h"
#include "projections/tournament/clock.h"
#include "projections/tournament/standings.h"

namespace baize::tournament {
namespace {

constexpr std::int64_t most_entries = 20'000;
constexpr std::int64_t most_tickets_in_an_entry = 250;
/// An entry that is made earlier takes no table from the cash room, and gets its seat later.
constexpr Duration seating_opens = hours(2);

Outcome<void> may_enter(Context& at, TournamentId id, PlayerId player, const EnterPlayer& command) {
  const auto& tournament = at.rows.get<Tournament>(id);
  if (const auto* entrant = at.rows.find<Entrant>(player, id)) {
    if (is_in(*entrant)) return refuse(Refusal::already_entered);
    const std::int64_t most = tournament.setup.pricing.max_reentries.value_or(0);
    if (std::ssize(entrant->entries) > most) return refuse(Refusal::reentry_limit, {.limit = most});
  }
  if (at.rows.get<Totals>(id).entries >= most_entries)
    return limit_reached("entries", most_entries);
  if (tournament.started_at && tournament.status != Status::bagged) {
    if (auto free = can_sit(at, player); !free) return free;
  }
  const bool is_open = registration_of(tournament, at.now).open;
  cash::HouseRules rules(at, player, command.override_reason);
  return rules.admit().and_then(
      [&] { return is_open ? Outcome<void>{} : rules.insist(Refusal::registration_closed); });
}

void add_bonuses(const Reading& at, const Tournament& tournament, TicketSold& ticket) {
  const auto& chips = tournament.setup.chips;
  if (!tournament.started_at) ticket.punctuality_bonus = chips.punctuality_bonus.value_or(0);
  if (const auto& early = chips.early_bonus) {
    const auto starts_at = tournament.setup.starts_at;
    const bool is_among_first =
        at.rows.get<Totals>(tournament.id).entries < early->first_entries.value_or(most_entries);
    const bool is_in_time = !early->minutes_before ||
                            (starts_at && at.now + minutes(*early->minutes_before) <= *starts_at);
    if (is_among_first && is_in_time) ticket.early_bonus = early->chips;
  }
  ticket.chips += ticket.punctuality_bonus + ticket.early_bonus;
}

bool is_seating(const Reading& at, const Tournament& tournament) {
  if (tournament.status != Status::registering) return tournament.status == Status::running;
  return at.rows.get<Totals>(tournament.id).tables > 0 ||
         tournament.setup.starts_at.value_or(at.now) <= at.now + seating_opens;
}

bool others_are_waiting(const Reading& at, TournamentId id, PlayerId player) {
  return std::ranges::any_of(at.rows.get<Queue>(id).player_ids, [&](PlayerId other) {
    return other != player && can_sit(at, other).has_value();
  });
}

/// Nothing when they must wait.
Outcome<std::optional<Seat>> seat_for(Context& at, TournamentId id, PlayerId player,
                                      std::optional<Seat> chosen) {
  if (chosen) {
    if (seats_allowed(at, id) == 0) return refuse(Refusal::no_free_seat);
    // The table may be the one that the draw would have opened.
    if (is_seating(at, at.rows.get<Tournament>(id))) make_room(at, id, 1);
    return check_seat(at, id, *chosen, "seat").map([&] { return chosen; });
  }
  if (!is_seating(at, at.rows.get<Tournament>(id)) || others_are_waiting(at, id, player) ||
      make_room(at, id, 1) == 0) {
    return std::nullopt;
  }
  const auto entries = at.rows.get<Entrant>(player, id).entries.size();
  return Draw(at, id, to_text(player) + " " + std::to_string(entries)).seat();
}

Outcome<TicketId> buy(Context& at, const BuyChips& command, TicketKind kind) {
  const TournamentId id = command.tournament_id;
  const auto entrant =
      running(at, id).and_then([&](auto) { return undecided(at, id); }).and_then([&](auto) {
        return at_a_table(at, id, command.player_id);
      });
  if (!entrant) return refusal_of(entrant);
  const PlayerId player = (*entrant)->player_id;
  const auto terms = terms_of(at.rows.get<Tournament>(id), kind);
  if (!terms) return refuse(Refusal::not_for_sale);
  if (std::ssize((*entrant)->entries.back().ticket_ids) >= most_tickets_in_an_entry) {
    return limit_reached("tickets", most_tickets_in_an_entry);
  }
  const auto tender = tender_of(at, command.method, command.drawer_id);
  if (!tender) return refusal_of(tender);

  if (command.stack) at.record(ChipsCounted{id, player, *command.stack});
  const auto why_not = why_not_buy(at.rows, at.rows.get<Tournament>(id),
                                   at.rows.get<Entrant>(player, id).entries.back(), kind);
  cash::HouseRules rules(at, player, command.override_reason);
  return rules.admit()
      .and_then([&] { return why_not ? rules.insist(*why_not) : Outcome<void>{}; })
      .and_then([&] {
        return sell(at, {.tournament_id = id,
                         .player_id = player,
                         .kind = kind,
                         .price = {terms->price, terms->fee.value_or(Money{})},
                         .chips = terms->chips,
                         .tender = *tender});
      });
}

TicketView receipt_of(Context& at, TicketId ticket) {
  settle(at, at.rows.get<Ticket>(ticket).sold.tournament_id);
  return with_action(at, view_of(at.rows, at.rows.get<Ticket>(ticket)));
}

}  // namespace

Outcome<TicketView> enter(Context& at, const EnterPlayer& command) {
  const TournamentId id = command.tournament_id;
  if (const auto tournament = undecided(at, id); !tournament) return refusal_of(tournament);
  const auto* person = players::find_player(at.rows, command.player_id);
  if (!person) return not_found("player_id");
  const Entrant* earlier = find_entrant(at.rows, id, command.player_id);
  const PlayerId player = earlier ? earlier->player_id : person->id;
  const bool is_reentry = earlier && !earlier->entries.empty();
  const auto tender = tender_of(at, command.method, command.drawer_id);
  if (!tender) return refusal_of(tender);
  if (const auto may = may_enter(at, id, player, command); !may) return refusal_of(may);

  const auto& tournament = at.rows.get<Tournament>(id);
  TicketSold ticket{.tournament_id = id,
                    .player_id = player,
                    .kind = is_reentry ? TicketKind::reentry : TicketKind::entry,
                    .price = entry_price(tournament.setup.pricing),
                    .chips = tournament.setup.chips.starting_chips,
                    .tender = *tender};
  if (!is_reentry) add_bonuses(at, tournament, ticket);
  const bool had_ended = tournament.status == Status::finished;
  if (!tournament.started_at && is_seating(at, tournament)) seat_the_queue(at, id);

  at.record(PlayerEntered{id, player});
  if (had_ended) {
    settle(at, id);
    ticket.seat = at.rows.get<Entrant>(player, id).seat;
  } else {
    const auto seat = seat_for(at, id, player, command.seat);
    if (!seat) return refusal_of(seat);
    ticket.seat = *seat;
  }
  return sell(at, ticket).map([&](TicketId sold) {
    if (ticket.seat && !had_ended) seat_player(at, id, player, *ticket.seat, !command.seat);
    return receipt_of(at, sold);
  });
}

Outcome<TicketView> rebuy(Context& at, const BuyChips& command) {
  return buy(at, command, TicketKind::rebuy).map([&](TicketId id) { return receipt_of(at, id); });
}

Outcome<TicketView> add_on(Context& at, const BuyChips& command) {
  return buy(at, command, TicketKind::addon).map([&](TicketId id) { return receipt_of(at, id); });
}

Outcome<Tickets> add_on_all(Context& at, const AddOnAll& command) {
  Tickets sold;
  for (const Buyer& buyer : command.players) {
    auto ticket = std::ranges::count(command.players, buyer.player_id, &Buyer::player_id) > 1
                      ? invalid("players", Cause::duplicate_field)
                      : buy(at,
                            {.tournament_id = command.tournament_id,
                             .player_id = buyer.player_id,
                             .method = buyer.method,
                             .drawer_id = command.drawer_id},
                            TicketKind::addon);
    if (!ticket) {
      ticket.error().details.index = std::ssize(sold.tickets);
      return refusal_of(ticket);
    }
    sold.tickets.push_back(view_of(at.rows, at.rows.get<Ticket>(*ticket)));
  }
  settle(at, command.tournament_id);
  return with_action(at, sold);
}

Outcome<void> check_merge(Context& at, PlayerId /*player*/, PlayerId duplicate) {
  for (const Entrant* entrant : at.rows.scan(under<Entrant>(duplicate), no_limit)) {
    if (is_in(*entrant) && !is_over(at.rows.get<Tournament>(entrant->tournament_id).status)) {
      return refuse(Refusal::player_on_the_floor);
    }
  }
  return {};
}

Outcome<void> part_with(Context& at, PlayerId player, bool /*forfeit*/) {
  if (auto gone = check_merge(at, player, player); !gone) return gone;
  for (const Entrant* entrant : at.rows.scan(under<Entrant>(player), no_limit)) {
    Standings standings(at.rows, at.rows.get<Tournament>(entrant->tournament_id));
    if (!standings.balance_of(*entrant).is_zero()) return refuse(Refusal::player_has_balance);
  }
  return {};
}

}  // namespace baize::tournament
