#include <algorithm>

#include "projections/players/players.h"
#include "projections/staff/staff.h"
#include "projections/tournament/clock.h"
#include "projections/tournament/views.h"
#include "schemas/organisation.h"

namespace baize::tournament {
namespace {

constexpr std::size_t most_deeds = 1000;

Standing standing_of(const Tournament& tournament, const Entrant& entrant) {
  if (entrant.entries.empty() || tournament.status == Status::cancelled) {
    return Standing::unregistered;
  }
  if (!is_in(entrant)) return Standing::busted;
  if (tournament.status == Status::finished) return Standing::finished;
  if (entrant.seat || tournament.status == Status::bagged) return Standing::active;
  return tournament.started_at ? Standing::alternate : Standing::registered;
}

Eligibility eligibility_of(std::optional<Refusal> why_not) {
  if (!why_not) return Eligibility::yes;
  return why_not == Refusal::stack_too_large ? Eligibility::stack_too_large : Eligibility::no;
}

void add_entry(const RowSource& rows, const Entry& entry, std::int64_t played, EntrantView& view) {
  if (entry.played_from) {
    view.playing_seconds +=
        in_seconds({std::max(entry.played_until.value_or(played) - *entry.played_from, 0L)});
  }
  for (const TicketId id : entry.ticket_ids) {
    const TicketSold& sold = rows.get<Ticket>(id).sold;
    if (sold.kind == TicketKind::rebuy) {
      ++view.rebuys;
      view.rebuy_total += sold.amount;
    } else if (sold.kind == TicketKind::addon) {
      ++view.addons;
      view.addon_total += sold.amount;
    }
  }
}

void add_bust(const RowSource& rows, const Bust& bust, EntrantView& view) {
  view.bust_id = bust.id;
  view.busted_at = bust.at;
  const auto own = std::ranges::find(bust.knockouts, view.player_id, &Knockout::player_id);
  for (const PlayerId hitman : own->hitmen) {
    view.hitmen.push_back({hitman, name_of_player(rows, hitman)});
  }
}

DeedView view_of(const RowSource& rows, Standings& standings, const Deed& deed) {
  DeedView view{.position = deed.position,
                .kind = deed.kind,
                .at = deed.at,
                .by = staff::name_of_actor(rows, deed.actor_id),
                .seat = deed.seat,
                .chips = deed.chips};
  if (deed.kind == DeedKind::ticket) {
    view.ticket = view_of(rows, rows.get<Ticket>(id_cast<TicketId>(deed.subject)));
  } else if (deed.kind == DeedKind::paid) {
    view.payout = view_of(rows.get<Payout>(id_cast<PayoutId>(deed.subject)));
  } else if (deed.kind == DeedKind::busted || deed.kind == DeedKind::knockout) {
    const auto& bust = rows.get<Bust>(deed.tournament_id, id_cast<BustId>(deed.subject));
    view.bust = view_of(rows, standings, bust);
  }
  return view;
}

}  // namespace

const Sealed& name_of_player(const RowSource& rows, PlayerId player) {
  return players::get_player(rows, player).name;
}

EntrantView view_of(const Reading& at, Standings& standings, const Entrant& entrant) {
  const auto& tournament = at.rows.get<Tournament>(entrant.tournament_id);
  const Finish finish = standings.of(entrant);
  const Money balance = finish.prize + finish.bounty_won - entrant.paid;
  EntrantView view{.player_id = entrant.player_id,
                   .name = name_of_player(at.rows, entrant.player_id),
                   .number = entrant.number,
                   .status = standing_of(tournament, entrant),
                   .seat = entrant.seat,
                   .entries = std::ssize(entrant.entries),
                   .knockouts = finish.knockouts,
                   .bounty = finish.head,
                   .bounty_won = finish.bounty_won,
                   .place = finish.place,
                   .tied = finish.tied,
                   .prize = finish.prize,
                   .points = finish.points,
                   .spent = entrant.spent,
                   .net = finish.prize + finish.bounty_won - entrant.spent,
                   .paid = entrant.paid,
                   .due = std::max(balance, Money{}),
                   .owed_back = std::max(-balance, Money{})};
  view.nickname = players::get_player(at.rows, entrant.player_id).nickname;
  if (entrant.entries.empty()) return view;

  const std::int64_t played = advanced(tournament.clock, at.now).played;
  for (const Entry& entry : entrant.entries) add_entry(at.rows, entry, played, view);
  view.entered_at = entrant.entries.front().at;

  const Entry& latest = entrant.entries.back();
  if (latest.bust_id) {
    add_bust(at.rows, at.rows.get<Bust>(tournament.id, *latest.bust_id), view);
    view.may_reenter = view.entries <= tournament.setup.pricing.max_reentries.value_or(0) &&
                       registration_of(tournament, at.now).open;
    return view;
  }
  view.chips = latest.chips;
  view.counted_at = latest.counted_at;
  if (!entrant.seat) return view;
  view.may_rebuy = eligibility_of(why_not_buy(at.rows, tournament, latest, TicketKind::rebuy));
  view.may_add_on = eligibility_of(why_not_buy(at.rows, tournament, latest, TicketKind::addon));
  return view;
}

MoveView view_of(const RowSource& rows, const Move& move) {
  return {move.player_id, name_of_player(rows, move.player_id), move.from, move.to};
}

TicketView view_of(const RowSource& rows, const Ticket& ticket) {
  const TicketSold& sold = ticket.sold;
  const auto& tournament = rows.get<Tournament>(sold.tournament_id);
  return {.id = ticket.id,
          .number = ticket.number,
          .tournament_id = tournament.id,
          .tournament = tournament.setup.name,
          .venue = rows.get<organisation::Venue>(tournament.venue_id).name,
          .player_id = sold.player_id,
          .name = name_of_player(rows, sold.player_id),
          .kind = sold.kind,
          .amount = sold.amount,
          .price = sold.price,
          .chips = sold.chips,
          .early_bonus = sold.early_bonus,
          .punctuality_bonus = sold.punctuality_bonus,
          .method = sold.tender.method,
          .seat = sold.seat,
          .at = ticket.at,
          .refunded = ticket.refunded};
}

BustView view_of(const RowSource& rows, Standings& standings, const Bust& bust) {
  BustView view{.id = bust.id,
                .at = bust.at,
                .undone = bust.undone,
                .remaining = rows.get<Totals>(bust.tournament_id).remaining};
  for (const Knockout& knockout : bust.knockouts) {
    const auto& entrant = rows.get<Entrant>(knockout.player_id, bust.tournament_id);
    const bool gives_place = !entrant.entries.empty() && entrant.entries.back().bust_id == bust.id;
    const Finish finish = gives_place ? standings.of(entrant) : Finish{};
    view.players.push_back({knockout.player_id, name_of_player(rows, knockout.player_id),
                            finish.place, finish.prize, knockout.head});
    if (knockout.hitmen.empty()) continue;
    for (const Award& award : knockout.awards) {
      view.players.back().awards.push_back(
          {award.player_id, name_of_player(rows, award.player_id), award.cash, award.onto_head});
    }
  }
  return view;
}

PayoutView view_of(const Payout& payout) {
  const WinningsPaid& paid = payout.paid;
  return {payout.id, paid.player_id, paid.amount, paid.tender.method, payout.voided};
}

Outcome<const Ticket*> find_ticket(const Reading& at, TournamentId tournament, TicketId id) {
  if (const auto found = find_tournament(at, tournament); !found) return refusal_of(found);
  const auto* ticket = at.rows.find<Ticket>(id);
  if (!ticket || ticket->sold.tournament_id != tournament) return not_found("ticket_id");
  return ticket;
}

Outcome<TicketView> show_ticket(const Reading& at, const ShowTicket& query) {
  return find_ticket(at, query.tournament_id, query.ticket_id).map([&](const Ticket* ticket) {
    return view_of(at.rows, *ticket);
  });
}

Outcome<EntrantDetail> show_entrant(const Reading& at, const ShowEntrant& query) {
  const auto tournament = find_tournament(at, query.tournament_id);
  if (!tournament) return refusal_of(tournament);
  const Entrant* entrant = find_entrant(at.rows, query.tournament_id, query.player_id);
  if (!entrant) return not_found("player_id");

  Standings standings(at.rows, **tournament);
  EntrantDetail detail{view_of(at, standings, *entrant)};
  const auto deeds = under<Deed>(entrant->player_id, query.tournament_id).reversed();
  for (const Deed* deed : at.rows.scan(deeds, most_deeds)) {
    detail.history.push_back(view_of(at.rows, standings, *deed));
  }
  std::ranges::reverse(detail.history);
  return detail;
}

}  // namespace baize::tournament
