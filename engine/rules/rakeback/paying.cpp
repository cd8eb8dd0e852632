#include <map>
#include <set>

#include "engine/rules/rakeback/rules.h"
#include "projections/feed/feeds.h"
#include "projections/feed/flows.h"
#include "projections/organisation/organisation.h"
#include "projections/players/players.h"
#include "projections/rakeback/rakeback.h"
#include "projections/reports/days.h"
#include "projections/wallet/wallets.h"
#include "schemas/cash.h"

namespace baize::rakeback {
namespace {

constexpr std::int64_t most_lines_in_a_reply = 1000;

Money back_on(Money rake, const Terms& terms) {
  return scale(rake, terms.rate.millionths, Rate::whole, Rounding::down);
}

/// What every player has played for since the last payout.
class Reckoning {
 public:
  Reckoning(const Reading& at, RakebackPeriodId period, const Terms& terms)
      : at_(at), period_(period), terms_(terms) {
    const reports::Days days{terms.from, terms.to};
    for (const auto* feed : at.rows.scan(under<feed::Feed>(), no_limit)) {
      for (const auto* day : days.scan<feed::PlayerDay>(at.rows, feed->id))
        add_rake(period, day->player_id, day->money_type,
                 feed::share_by(terms.method, day->shares));
    }
    for (const LateRake* late : at.rows.scan(under<LateRake>(), no_limit))
      add_rake(late->period_id, late->player_id, late->money_type, late->rake);
    if (terms.per_hour.is_zero()) return;
    for (const VenueId venue : at.rows.get<organisation::Organisation>().venue_ids) {
      for (const auto* listed : days.scan<cash::SessionOn>(at.rows, venue))
        add_seat_time(at.rows.get<cash::Session>(listed->session_id));
    }
  }

  [[nodiscard]] std::vector<RakebackCounted> counts() const {
    std::vector<RakebackCounted> counts;
    counts.reserve(play_.size());
    for (const auto& [player, play] : play_) counts.push_back(count(player, play));
    return counts;
  }

  [[nodiscard]] Payout unlinked() const {
    return {.unlinked_players = std::ssize(unlinked_), .unlinked_rake = unlinked_rake_};
  }

 private:
  struct Play {
    std::map<RakebackPeriodId, Money> rake;
    Duration seated;
  };

  void add_rake(RakebackPeriodId period, OutsiderId outsider, std::int32_t money_type, Money rake) {
    if (outsider.is_nobody() || rake.is_zero()) return;
    const auto& feed = at_.rows.get<feed::Feed>(at_.rows.get<feed::Outsider>(outsider).feed_id);
    const auto* mapping = feed::mapping_of(feed, money_type);
    if (!mapping || mapping->unit != Unit::money) return;
    if (const auto* member = feed::member_of(at_.rows, outsider)) {
      play_[member->id].rake[period] += rake;
    } else {
      unlinked_.insert(outsider);
      unlinked_rake_ += rake;
    }
  }

  void add_seat_time(const cash::Session& session) {
    const auto& player = players::get_player(at_.rows, session.player_id);
    if (session.voided || player.erased) return;
    Duration& seated = play_[player.id].seated;
    seated = seated + (session.ended_at.value_or(at_.now) - session.started_at);
  }

  /// As though the rake had come in time, so that rounding costs the player nothing.
  [[nodiscard]] Earning late_earning(PlayerId player, RakebackPeriodId period, Money rake) const {
    const Terms& terms = at_.rows.get<Period>(period).terms;
    const auto* earned = at_.rows.find<Earned>(period, player);
    const Money before = earned ? earned->rake : Money{};
    return {period, rake, 0, back_on(before + rake, terms) - back_on(before, terms)};
  }

  [[nodiscard]] RakebackCounted count(PlayerId player, const Play& play) const {
    RakebackCounted counted{period_, player};
    Earning own{.period_id = period_, .seat_minutes = in_minutes(play.seated)};
    for (const auto& [period, rake] : play.rake) {
      if (period == period_) {
        own.rake = rake;
      } else {
        counted.earnings.push_back(late_earning(player, period, rake));
      }
    }
    own.amount =
        back_on(own.rake, terms_) + scale(terms_.per_hour, own.seat_minutes, 60, Rounding::down);
    counted.earnings.push_back(own);

    Money due;
    for (const Earning& earning : counted.earnings) due += earning.amount;
    for (const PlayerId id : players::ids_of(at_.rows.get<players::Player>(player))) {
      if (const auto* overpaid = at_.rows.find<Overpaid>(id)) due -= overpaid->amount;
    }
    counted.paid = std::max(due, Money{});
    counted.overpaid = counted.paid - due;
    return counted;
  }

  const Reading& at_;
  RakebackPeriodId period_;
  Terms terms_;
  std::map<PlayerId, Play> play_;
  std::set<OutsiderId> unlinked_;
  Money unlinked_rake_;
};

Outcome<Terms> terms_of(const Context& at, const PayRakeback& command) {
  if (const auto days = reports::days_of(at, command.from, command.to); !days)
    return refusal_of(days);
  if (!command.rate && !command.per_hour) return invalid("rate", Cause::missing);
  if (command.to >= at.today()) return refuse(Refusal::period_not_over, {.field = "to"});
  const auto* until = at.rows.find<PaidUntil>();
  if (until && command.from <= until->day) return refuse(Refusal::rakeback_paid, {.field = "from"});
  return Terms{command.from, command.to, command.method.value_or(Method::weighted),
               command.rate.value_or(Rate{}), command.per_hour.value_or(Money{})};
}

}  // namespace

Outcome<Payout> pay_rakeback(Context& at, const PayRakeback& command) {
  const auto terms = terms_of(at, command);
  if (!terms) return refusal_of(terms);

  PeriodClosed closed{at.new_id<RakebackPeriodId>(), terms->from, terms->to, *terms};
  const Reckoning reckoning(at, closed.period_id, *terms);
  const auto counts = reckoning.counts();
  for (const RakebackCounted& counted : counts) {
    closed.total += counted.paid;
    closed.players += counted.paid.is_positive() ? 1 : 0;
  }
  if (command.expected_total && command.expected_total != closed.total)
    return refuse(Refusal::total_changed, {.field = "expected_total"});

  at.record(closed);
  for (const RakebackCounted& counted : counts) {
    at.record(counted);
    if (counted.paid.is_zero()) continue;
    at.record(
        wallet::RakebackPaid{counted.player_id, closed.period_id, counted.paid},
        transfer(counted.paid, wallet::base_of(counted.player_id), {Ledger::promotion_rakeback}));
  }
  Payout payout = reckoning.unlinked();
  payout.period = at.rows.get<Period>(closed.period_id);
  payout.rows = lines_of(at.rows, closed.period_id);
  cut_to_page(payout.rows, most_lines_in_a_reply);
  return payout;
}

}  // namespace baize::rakeback
