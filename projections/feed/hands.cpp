#include "projections/feed/hands.h"

#include <algorithm>

#include "projections/feed/sittings.h"

namespace baize::feed {
namespace {

/// Its own, or else those of the first of its sittings that has any.
RakeTerms terms_of(const RowSource& rows, const Hand& hand) {
  RakeTerms terms = hand.terms;
  for (const Part& part : hand.parts) {
    if ((terms.rate && terms.cap) || hand.tournament != 0) break;
    // A sitting that is reported late reviews only the hands that are among its steps.
    const auto* sitting = rows.find<Sitting>(part.player_id, sitting_of(hand, part));
    if (!sitting || !result_of(part)) continue;
    if (!terms.rate) terms.rate = sitting->terms.rate;
    if (!terms.cap) terms.cap = sitting->terms.cap;
  }
  return terms;
}

/// Platforms round in different ways, so a part of a cent counts as one.
Money most_at(Rate rate, Money pot) {
  const Money most = scale(pot, rate.millionths, Rate::whole, Rounding::down);
  const bool is_exact = pot.minor() % Rate::whole * rate.millionths % Rate::whole == 0;
  return is_exact ? most : most + Money{1};
}

class Checker {
 public:
  explicit Checker(const Hand& hand) : hand_(hand) {}

  void check_chips() {
    const Flows taken = flows_of(hand_);
    Money sum;
    for (const Part& part : hand_.parts) {
      const auto result = result_of(part);
      if (!result) return;
      sum += *result;
    }
    if (!hand_.parts.empty()) expect(Code::chips_mismatch, on_tables(taken), sum);
  }

  /// A cap of zero is no cap.
  void check_rake(const RakeTerms& terms) {
    const Money pot = pot_of(hand_);
    const Money by_rate = terms.rate && pot.is_positive() ? most_at(*terms.rate, pot) : hand_.rake;
    const Money by_cap = terms.cap && terms.cap->is_positive() ? *terms.cap : hand_.rake;
    if (hand_.rake <= std::min(by_rate, by_cap)) return;
    expect(by_cap <= by_rate ? Code::rake_above_cap : Code::rake_above_rate,
           std::min(by_rate, by_cap), hand_.rake);
  }

  void check_sums() {
    std::optional<Money> shares;
    for (const Part& part : hand_.parts) {
      if (part.share) shares = shares.value_or(Money{}) + *part.share;
    }
    if (shares) expect(Code::shares_mismatch, hand_.rake, *shares);
    if (hand_.stated_pot) expect(Code::pot_mismatch, *hand_.stated_pot, pot_of(hand_));
  }

  void check_versions(const Played& played) {
    if (std::ssize(played.versions) <= std::max<std::int64_t>(played.decided, 1)) return;
    Money most = hand_.rake;
    for (const Version& rival : std::span(played.versions).subspan(played.decided)) {
      if (money_type_of(rival.hand) == money_type_of(hand_)) most = std::max(most, rival.hand.rake);
    }
    add(Code::hand_conflict, hand_.rake, most);
  }

  std::vector<Discrepancy> found() && { return std::move(found_); }

 private:
  void expect(Code code, Money expected, Money found) {
    if (expected != found) add(code, expected, found);
  }

  void add(Code code, Money expected, Money found) {
    found_.push_back({.code = code,
                      .money_type = money_type_of(hand_),
                      .difference = found - expected,
                      .expected = expected,
                      .found = found,
                      .table_number = hand_.table_number,
                      .hand = hand_.number});
  }

  const Hand& hand_;
  std::vector<Discrepancy> found_;
};

}  // namespace

Money pot_of(const Hand& hand) {
  Money pot;
  for (const Part& part : hand.parts) pot += part.contributed;
  return pot;
}

std::optional<Money> result_of(const Part& part) {
  if (!part.stack_before || !part.stack_after) return std::nullopt;
  return *part.stack_after - *part.stack_before;
}

std::vector<Shares> shares_of(const Hand& hand) {
  std::vector<Shares> shares(hand.parts.size());
  if (shares.empty() || hand.rake.is_zero()) return shares;

  const bool has_pot = std::ranges::any_of(hand.parts, &Money::is_positive, &Part::contributed);
  std::vector<std::int64_t> weights(shares.size());
  const auto share = [&](Money Shares::* method, std::int64_t least, std::int64_t most) {
    std::ranges::transform(hand.parts, weights.begin(), [&](const Part& part) {
      return has_pot ? std::clamp(part.contributed.minor(), least, most) : 1;
    });
    const auto amounts = share_out(hand.rake, weights);
    for (std::size_t at = 0; at < shares.size(); ++at) shares[at].*method = amounts[at];
  };
  share(&Shares::dealt, 1, 1);
  share(&Shares::contributed, 0, 1);
  share(&Shares::weighted, 0, INT64_MAX);
  return shares;
}

std::vector<Discrepancy> check_hand(const RowSource& rows, const Played& played) {
  Checker checker(booked(played));
  checker.check_chips();
  checker.check_rake(terms_of(rows, booked(played)));
  checker.check_sums();
  checker.check_versions(played);
  return std::move(checker).found();
}

}  // namespace baize::feed
