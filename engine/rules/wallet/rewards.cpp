#include "engine/rules/guards.h"
#include "engine/rules/roaming/rules.h"
#include "engine/rules/wallet/rules.h"
#include "projections/chain/chain.h"
#include "projections/players/players.h"
#include "projections/terms/terms.h"
#include "projections/wallet/wallets.h"

namespace baize::wallet {
namespace {

/// Longer than any business day, with its clock change.
constexpr Duration day_and_more = hours(48);

/// The stamps that this venue gave within the period, of the awards that count.
template <class Counts>
std::int64_t stamps_within(const Reading& at, PlayerId player, Duration period, Counts counts) {
  std::int64_t given = 0;
  for (const PlayerId id : players::ids_of(players::get_player(at.rows, player))) {
    const auto recent = under<Award>(id).above(id, at.now + Duration{-period.micros});
    for (const Award* award : at.rows.scan(recent, no_limit)) {
      if (award->venue_id == at.venue_id && counts(*award)) given += award->count;
    }
  }
  return given;
}

std::int64_t stamps_allowed(const Context& at, PlayerId player) {
  const auto settings = terms::settings_of(at);
  if (settings.stamp_period_mode == terms::StampPeriod::none) return INT64_MAX;
  const bool by_day = settings.stamp_period_mode == terms::StampPeriod::day;
  const auto given =
      stamps_within(at, player, by_day ? day_and_more : hours(settings.stamp_period_hours),
                    [&](const Award& award) { return !by_day || award.day == at.today(); });
  return std::max<std::int64_t>(settings.stamp_max_per_period - given, 0);
}

Outcome<void> may_hand_out(const Context& at, PlayerId player, std::int64_t count) {
  const auto given = stamps_within(at, player, day_and_more, [&](const Award& award) {
    return award.by_hand && award.day == at.today();
  });
  const bool is_many = count > 0 && given + count > terms::settings_of(at).operator_stamp_limit;
  return is_many ? needs_manager(at) : Outcome<void>{};
}

}  // namespace

Postings reward_postings(PlayerId player, Unit unit, std::int64_t count) {
  return transfer(Money{count}, rewards_of(player), rewards_issued, unit);
}

void change_rewards(Context& at, const RewardsChanged& change) {
  if (change.count != 0)
    at.record(change, reward_postings(change.player_id, change.unit, change.count));
}

Outcome<void> redeem(Context& at, PlayerId player, Unit unit, std::int64_t count,
                     InvoiceId invoice) {
  if (chain::home_of(at.rows, player)) return refuse(Refusal::wallet_elsewhere);
  if (auto may = roaming::may_spend(at, player); !may) return may;
  const auto held = std::max<std::int64_t>(wallet_of(at.rows, player).holdings.*count_of(unit), 0);
  if (count > held)
    return refuse(Refusal::insufficient_funds,
                  {.field = std::string(name_of(unit)), .limit = held});
  change_rewards(at, {player, unit, -count, Reason::payment, invoice});
  return {};
}

std::int64_t earn_stamps(Context& at, PlayerId player, std::int64_t count,
                         std::optional<InvoiceId> invoice) {
  const std::int64_t awarded = count == 0 ? 0 : std::min(count, stamps_allowed(at, player));
  change_rewards(at, {player, Unit::stamps, awarded, Reason::earned, invoice});
  return awarded;
}

Outcome<StampsAwarded> award_stamps(Context& at, const AwardStamps& command) {
  const auto wallet = show_wallet(at, {command.player_id});
  if (!wallet) return refusal_of(wallet);
  const PlayerId player = wallet->player_id;
  const std::int64_t awarded = std::min(command.count, stamps_allowed(at, player));
  if (const auto may = may_hand_out(at, player, awarded); !may) return refusal_of(may);

  change_rewards(at, {player, Unit::stamps, awarded, Reason::earned, {}, {}, at.approved_by()});
  return StampsAwarded{awarded, show_wallet(at, {player})->stamps};
}

Outcome<WalletView> grant_rewards(Context& at, const GrantRewards& command) {
  const auto wallet =
      needs_manager(at).and_then([&] { return show_wallet(at, {command.player_id}); });
  if (!wallet) return refusal_of(wallet);

  const PlayerId player = wallet->player_id;
  change_rewards(at, {player,
                      command.unit == Gift::points ? Unit::points : Unit::tokens,
                      command.count,
                      Reason::granted,
                      {},
                      at.seal(player, command.reason),
                      at.approved_by()});
  return show_wallet(at, {player});
}

}  // namespace baize::wallet
