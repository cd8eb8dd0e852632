#include <algorithm>

#include "engine/rules/guards.h"
#include "engine/rules/rake/pot.h"
#include "engine/rules/rake/rules.h"
#include "projections/cage/accounts.h"
#include "projections/cash/floor.h"
#include "projections/organisation/organisation.h"
#include "projections/rake/takes.h"
#include "projections/spread/spread.h"

namespace baize::rake {
namespace {

using cash::CashTable;
using cash::Session;

constexpr std::int64_t longest_period_days = 31;
/// A game can go on through a power cut. After a longer gap, its players were only left seated.
constexpr Duration longest_outage_charged = days(1);

const spread::RakeStructure* terms_at(const RowSource& rows, const CashTable& table) {
  const auto id = table.setup.spread->rake_id;
  return id ? &rows.get<spread::RakeStructure>(*id) : nullptr;
}

/// Chips leave the players for the drop box.
Postings dropped(VenueId venue, CashTableId table, Drop drop) {
  return cage::hand_out(venue, -drop.rake, cage::drop_box(table), cage::revenue(venue)) +
         cage::hand_out(venue, -drop.jackpot, cage::drop_box(table), cage::jackpot(venue));
}

/// The earlier of the table's opening and its first uncounted chips, but not before the last count.
Instant usual_start(const Reading& at, const CashTable& table, Instant end) {
  const auto last = at.rows.scan(under<CountedPeriod>(table.id).reversed(), 1);
  const Instant counted = std::max(last.empty() ? Instant{} : last.front()->period_end,
                                   end + days(-longest_period_days));
  const auto takes = uncounted(at.rows, table.id, counted, end);
  return std::max(counted, std::min(*table.opened_at, takes.empty() ? end : takes.front()->at));
}

Outcome<void> check_period(const Reading& at, CashTableId table, Instant start, Instant end) {
  if (end > at.now) {
    return refuse(Refusal::invalid_request, {.field = "period_end", .cause = Cause::not_allowed},
                  "period_end must not be in the future.");
  }
  if (start >= end) {
    return refuse(Refusal::invalid_request, {.field = "period_start", .cause = Cause::not_allowed},
                  "period_start must be before period_end.");
  }
  if (end - start > days(longest_period_days)) return limit_reached("days", longest_period_days);
  const auto next = at.rows.scan(under<CountedPeriod>(table).above(table, start), 1);
  if (!next.empty() && next.front()->period_start < end)
    return refuse(Refusal::rake_period_overlaps);
  return {};
}

template <class Event>
Outcome<void> take_back(Context& at, const Envelope& then, const Event& event) {
  const auto* take = at.rows.find<Take>(event.table_id, then.at, event.take_id);
  if (!take) return {};
  if (take->count_id) return refuse(Refusal::already_counted);
  if (take->kind == TakeKind::count) {
    if (auto allowed = needs_manager(at); !allowed) return allowed;
  }
  // A charge that came with sitting or moving goes with it. One undone by itself is waived.
  const bool unplayed = take->kind == TakeKind::time && then.position != then.command;
  at.record(TakeVoided{take->id, take->table_id, take->at, take->kind, take->rake, unplayed,
                       at.approved_by()},
            reversed(then.postings));
  return {};
}

}  // namespace

Outcome<Take> enter_hand(Context& at, const EnterHand& command) {
  const auto found = cash::find_table(at, command.table_id);
  if (!found) return refusal_of(found);
  const CashTable& table = **found;
  if (table.status == cash::TableStatus::closed) return refuse(Refusal::table_not_open);

  const auto in_play = std::ranges::count_if(cash::sessions_at(at.rows, table),
                                             [](auto* session) { return !session->absence; });
  const Hand hand{command.pot, command.saw_flop, command.players_dealt.value_or(in_play)};
  const auto* terms = terms_at(at.rows, table);
  const Drop drop = terms ? drop_from(hand, *terms) : Drop{};

  const auto id = at.new_id<TakeId>();
  at.record(HandRaked{id, table.id, *table.setup.waitlist_id, hand.pot, hand.saw_flop,
                      hand.players_dealt, drop.rake, drop.jackpot},
            dropped(at.venue_id, table.id, drop));
  return at.rows.get<Take>(table.id, at.now, id);
}

Outcome<Take> count_drop(Context& at, const CountDrop& command) {
  const auto* table = at.rows.find<CashTable>(command.table_id);
  if (!table || table->venue_id != at.venue_id) return not_found("table_id");
  if (!table->opened_at) return refuse(Refusal::table_not_open);
  const Instant end = command.period_end.value_or(table->closed_at.value_or(at.now));
  const Instant start = command.period_start ? *command.period_start : usual_start(at, *table, end);
  if (!command.period_start && start >= end && start > table->opened_at)
    return refuse(Refusal::rake_period_overlaps);
  if (const auto fits = check_period(at, table->id, start, end); !fits) return refusal_of(fits);

  Drop entered;
  std::int64_t hands = 0;
  WaitlistId game = *table->setup.waitlist_id;
  if (end <= table->opened_at) game = table->previous_waitlist_id.value_or(game);
  for (const Take* take : uncounted(at.rows, table->id, start, end)) {
    entered.rake += take->rake;
    entered.jackpot += take->jackpot_drop;
    hands += take->hands_dealt;
    game = take->waitlist_id;
  }
  const Drop box{command.total_rake, command.jackpot_drop.value_or(entered.jackpot)};
  const Drop more{box.rake - entered.rake, box.jackpot - entered.jackpot};

  const Instant middle = start + Duration{(end - start).micros / 2};
  at.happened(end,
              organisation::business_day(at.rows.get<organisation::Venue>(at.venue_id), middle));
  const auto id = at.new_id<TakeId>();
  at.record(DropCounted{id, table->id, game, start, end, box.rake, box.jackpot, more.rake,
                        more.jackpot, std::max(command.hands_dealt.value_or(0), hands) - hands,
                        command.notes.value_or("")},
            dropped(at.venue_id, table->id, more) +
                transfer(box.rake + box.jackpot, cage::drop_box(table->id),
                         cage::chip_bank(at.venue_id), Unit::chips));
  return at.rows.get<Take>(command.table_id, end, id);
}

void charge_time(Context& at, AnyId session) {
  const auto& seated = at.rows.get<Session>(id_cast<SessionId>(session));
  if (seated.paid_until > at.now) return;
  const auto* terms = terms_at(at.rows, at.rows.get<CashTable>(seated.table_id));
  if (!terms || terms->type != spread::RakeType::time_rake) {
    if (seated.paid_until) at.record(TimeRanOut{seated.id, seated.player_id});
    return;
  }
  const Instant until = at.present() - at.now > longest_outage_charged
                            ? at.present()
                            : at.now + minutes(*terms->time_interval);
  at.record(TimeCharged{at.new_id<TakeId>(), seated.table_id, seated.waitlist_id, seated.id,
                        seated.player_id, *terms->time_amount, until},
            dropped(at.venue_id, seated.table_id, {*terms->time_amount}));
}

void refund_unplayed_time(Context& at, SessionId session) {
  const auto& leaving = at.rows.get<Session>(session);
  const auto charged = leaving.paid_from;
  if (!charged || charged == leaving.seniority.at) return;
  if (at.now - *charged > minutes(spread::settings_of(at).time_grace_minutes)) return;

  for (const Take* take : uncounted(at.rows, leaving.table_id, *charged, *charged)) {
    if (take->session_id != session) continue;
    return at.record(TakeVoided{take->id, take->table_id, take->at, take->kind, take->rake, true},
                     reversed(dropped(at.venue_id, take->table_id, {take->rake})));
  }
}

std::vector<Reversal> reversals() {
  return {reversal(take_back<HandRaked>), reversal(take_back<TimeCharged>),
          reversal(take_back<DropCounted>), stands<TakeVoided>(), stands<TimeRanOut>()};
}

}  // namespace baize::rake
