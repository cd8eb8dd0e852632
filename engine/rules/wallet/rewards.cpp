#include "engine/rules/guards.h"
#include "engine/rules/wallet/rules.h"
#include "projections/players/players.h"
#include "projections/terms/terms.h"
#include "projections/wallet/wallets.h"

namespace baize::wallet {
namespace {

/// Longer than any business day, with its clock change.
constexpr Duration day_and_more = hours(48);

std::int64_t stamps_allowed(const Context& at, PlayerId player) {
  const auto settings = terms::settings_of(at);
  if (settings.stamp_period_mode == terms::StampPeriod::none) return INT64_MAX;
  const bool by_day = settings.stamp_period_mode == terms::StampPeriod::day;
  const Duration period = by_day ? day_and_more : hours(settings.stamp_period_hours);

  std::int64_t allowed = settings.stamp_max_per_period;
  for (const PlayerId id : players::ids_of(players::get_player(at.rows, player))) {
    const auto recent = under<Award>(id).above(id, at.now + Duration{-period.micros});
    for (const Award* award : at.rows.scan(recent, no_limit)) {
      if (award->venue_id == at.venue_id && (!by_day || award->day == at.today()))
        allowed -= award->count;
    }
  }
  return std::max<std::int64_t>(allowed, 0);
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
  return show_wallet(at, {command.player_id}).map([&](const WalletView& wallet) {
    const std::int64_t awarded = earn_stamps(at, wallet.player_id, command.count, std::nullopt);
    return StampsAwarded{awarded, show_wallet(at, {wallet.player_id})->stamps};
  });
}

Outcome<WalletView> grant_rewards(Context& at, const GrantRewards& command) {
  const auto wallet =
      needs_manager(at).and_then([&] { return show_wallet(at, {command.player_id}); });
  if (!wallet) return refusal_of(wallet);
  if (command.unit != Unit::points && command.unit != Unit::tokens)
    return invalid("unit", Cause::not_allowed);

  const PlayerId player = wallet->player_id;
  change_rewards(
      at,
      {player, command.unit, command.count, Reason::granted, {}, at.seal(player, command.reason)});
  return show_wallet(at, {player});
}

}  // namespace baize::wallet
