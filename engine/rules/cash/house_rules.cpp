#include "engine/rules/cash/house_rules.h"

#include "engine/rules/players/rules.h"
#include "projections/cash/views.h"
#include "projections/players/players.h"
#include "projections/spread/spread.h"

namespace baize::cash {
namespace {

/// More sessions than anyone plays within the longest `return_minutes`.
constexpr std::size_t recent_sessions = 50;

Details bound(std::string_view field, Cause cause, Money limit) {
  return {.field = std::string(field), .cause = cause, .limit = limit.minor()};
}

}  // namespace

bool is_barred(const Reading& at, PlayerId player) {
  return players::get_player(at.rows, player).bar_reason && spread::settings_of(at).enforce_bars;
}

Outcome<void> HouseRules::admit() {
  if (auto allowed = players::may_play(at_, player_); !allowed) return allowed;
  return is_barred(at_, player_) ? insist(Refusal::player_barred) : Outcome<void>{};
}

Outcome<void> HouseRules::allow_buyin(const CashTable& table, Money amount) {
  const Money least = table.setup.spread->min_buyin;
  const Money stack = taken_off(table);
  if (stack > least && amount < stack) {
    auto brought = insist(Refusal::must_bring_back, {.field = "buyin", .limit = stack.minor()});
    if (!brought) return brought;
  }
  if (amount < least) {
    return insist(Refusal::buyin_out_of_range, bound("buyin", Cause::too_small, least));
  }
  // What must be brought back may be more than anyone else could buy.
  return amount <= stack ? Outcome<void>{} : allow_top_up(table, amount, "buyin");
}

Outcome<void> HouseRules::allow_top_up(const CashTable& table, Money amount,
                                       std::string_view field) {
  const auto most = table.setup.spread->max_buyin;
  if (!most || amount <= *most) return {};
  return insist(Refusal::buyin_out_of_range, bound(field, Cause::too_large, *most));
}

Outcome<void> HouseRules::allow_move(const Session& session, const CashTable& table, Money added) {
  const Money stack = session.waitlist_id == table.setup.waitlist_id ? Money{} : taken_off(table);
  if (buyin_total(session) + added >= stack) return {};
  return insist(Refusal::must_bring_back, {.field = "buyin", .limit = stack.minor()});
}

Outcome<void> HouseRules::insist(Refusal rule, Details details) {
  if (!reason_) return refuse(rule, std::move(details));
  if (!at_.by_manager()) return refuse(Refusal::forbidden, {.field = "override_reason"});
  at_.record(RuleOverridden{player_, rule, at_.seal(player_, *reason_)});
  return {};
}

/// What the player left this game with, if that was too recent to be forgotten.
Money HouseRules::taken_off(const CashTable& table) const {
  const Duration memory = minutes(spread::settings_of(at_).return_minutes);
  if (memory == Duration{}) return {};
  for (const Session* session : sessions_of(at_.rows, player_, std::nullopt, recent_sessions)) {
    if (is_live(*session) || session->waitlist_id != table.setup.waitlist_id) continue;
    return *session->ended_at + memory > at_.now ? session->cashout.value_or(Money{}) : Money{};
  }
  return {};
}

}  // namespace baize::cash
