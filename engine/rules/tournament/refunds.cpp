#include <algorithm>

#include "engine/rules/tournament/rules.h"
#include "engine/rules/tournament/steps.h"
#include "engine/rules/tournament/tickets.h"

namespace baize::tournament {
namespace {

/// How long an operator has to put a slip of the finger right.
constexpr Duration second_thoughts = minutes(5);

/// Chips that have been in play are a manager's to refund.
Outcome<void> may_refund(const Context& at, const Ticket& ticket) {
  const TournamentId id = ticket.sold.tournament_id;
  const auto& entrant = at.rows.get<Entrant>(ticket.sold.player_id, id);
  const bool has_played =
      at.rows.get<Tournament>(id).started_at &&
      entrant.entries[*entry_at(entrant, position_of(id_cast(ticket.id)))].played_from;
  return has_played && ticket.at + second_thoughts < at.now ? needs_manager(at) : Outcome<void>{};
}

/// Takes back their latest entry, and gives its tickets.
Outcome<std::vector<TicketId>> withdraw(Context& at, const Entrant& entrant) {
  const TournamentId id = entrant.tournament_id;
  const PlayerId player = entrant.player_id;
  const Entry entry = entrant.entries.back();
  if (entry.bust_id || entry.knockouts > 0) return refuse(Refusal::entry_in_play);
  if (at.rows.get<Tournament>(id).started_at && at.rows.get<Totals>(id).remaining == 1) {
    return refuse(Refusal::too_few_players);
  }
  return may_refund(at, at.rows.get<Ticket>(entry.ticket_ids.front())).map([&] {
    for (const TicketId ticket : entry.ticket_ids) refund(at, ticket);
    at.record(EntryWithdrawn{id, player});
    return entry.ticket_ids;
  });
}

Outcome<void> take_back(Context& at, const Ticket& ticket) {
  const TicketSold& sold = ticket.sold;
  if (sold.kind == TicketKind::rebuy || sold.kind == TicketKind::addon) {
    return may_refund(at, ticket).map([&] { refund(at, ticket.id); });
  }
  const auto& entrant = at.rows.get<Entrant>(sold.player_id, sold.tournament_id);
  if (entrant.entries.back().ticket_ids.front() != ticket.id)
    return refuse(Refusal::reentry_stands);
  return withdraw(at, entrant).map([](const auto&) {});
}

}  // namespace

Outcome<TicketView> refund_ticket(Context& at, const RefundTicket& command) {
  const TournamentId id = command.tournament_id;
  const auto ticket = find_ticket(at, id, command.ticket_id);
  if (!ticket) return refusal_of(ticket);
  if ((*ticket)->refunded) return refuse(Refusal::already_undone);

  return undecided(at, id).and_then([&](auto) { return take_back(at, **ticket); }).map([&] {
    settle(at, id);
    return view_of(at.rows, at.rows.get<Ticket>(command.ticket_id));
  });
}

Outcome<Tickets> unregister(Context& at, const Unregister& command) {
  const TournamentId id = command.tournament_id;
  if (const auto tournament = undecided(at, id); !tournament) return refusal_of(tournament);
  const Entrant* entrant = find_entrant(at.rows, id, command.player_id);
  if (!entrant || entrant->entries.empty()) return not_found("player_id");

  return withdraw(at, *entrant).map([&](const std::vector<TicketId>& refunded) {
    settle(at, id);
    Tickets reply;
    for (const TicketId ticket : refunded) {
      reply.tickets.push_back(view_of(at.rows, at.rows.get<Ticket>(ticket)));
    }
    return reply;
  });
}

}  // namespace baize::tournament
