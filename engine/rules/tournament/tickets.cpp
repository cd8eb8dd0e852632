#include "engine/rules/tournament/tickets.h"

#include "engine/rules/wallet/rules.h"
#include "projections/drawer/drawers.h"
#include "projections/players/players.h"
#include "projections/terms/terms.h"
#include "projections/tournament/tournaments.h"
#include "projections/wallet/wallets.h"

namespace baize::tournament {
namespace {

using terms::Method;

Account account_of(const Reading& at, PlayerId player, Tender tender) {
  if (tender.method != Method::wallet) {
    return drawer::account_for(tender.method, at.venue_id, tender.drawer_id);
  }
  return wallet::base_of(players::get_player(at.rows, player).id);
}

Outcome<void> set_aside(Context& at, PlayerId player, Tender tender, Money amount) {
  if (tender.method != Method::wallet || !amount.is_positive()) return {};
  return wallet::free_base(at, players::get_player(at.rows, player).id, amount);
}

Postings postings_of(const Reading& at, const TicketSold& ticket) {
  const Account from = account_of(at, ticket.player_id, ticket.tender);
  return transfer(ticket.price.pool + ticket.price.bounty, pool_of(ticket.tournament_id), from) +
         transfer(ticket.price.fee, at_venue(Ledger::tournament_fees, at.venue_id), from);
}

}  // namespace

Outcome<Tender> tender_of(const Reading& at, std::optional<Method> method,
                          std::optional<DrawerId> drawer) {
  const Method way = method.value_or(Method::cash);
  if (!is_money(way) && way != Method::wallet) {
    return refuse(Refusal::tender_not_allowed, {.field = "method"});
  }
  return drawer::find_drawer(at, drawer.value_or(drawer::cage_of(at.venue_id)))
      .map([&](const drawer::Drawer& found) { return Tender{way, found.id}; });
}

Outcome<Postings> collect(Context& at, TournamentId tournament, PlayerId player, Tender tender,
                          Money amount) {
  return set_aside(at, player, tender, amount).map([&] {
    return transfer(amount, pool_of(tournament), account_of(at, player, tender));
  });
}

Outcome<TicketId> sell(Context& at, TicketSold ticket) {
  ticket.amount = sum_of(ticket.price);
  if (sum_of(at.rows.get<Totals>(ticket.tournament_id).taken) + ticket.amount >
      Money{Money::limit}) {
    return limit_reached("prize_pool", Money::limit);
  }
  return set_aside(at, ticket.player_id, ticket.tender, ticket.amount).map([&] {
    ticket.ticket_id = at.new_id<TicketId>();
    at.record(ticket, postings_of(at, ticket));
    return ticket.ticket_id;
  });
}

void refund(Context& at, TicketId ticket) {
  const TicketSold sold = at.rows.get<Ticket>(ticket).sold;
  at.record(TicketRefunded{ticket, sold.tournament_id, sold.player_id, sold.kind, sold.amount,
                           at.approved_by()},
            reversed(postings_of(at, sold)));
}

}  // namespace baize::tournament
