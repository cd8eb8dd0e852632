#pragma once

#include "engine/rules/guards.h"
#include "schemas/cash.h"

namespace baize::cash {

/// Whether a bar binds the player here.
bool is_barred(const Reading& at, PlayerId player);

/// The house's rules as they bear on one player in one command. With a manager's reason, each rule
/// that would refuse is recorded as overridden instead.
class HouseRules {
 public:
  HouseRules(Context& at, PlayerId player, std::optional<std::string> override_reason)
      : at_(at), player_(player), reason_(std::move(override_reason)) {}

  /// No reason overrides a self-exclusion.
  Outcome<void> admit();
  /// For a session's first buy-in.
  Outcome<void> allow_buyin(const CashTable& table, Money amount);
  Outcome<void> allow_top_up(const CashTable& table, Money amount, std::string_view field);
  /// Baize knows no stack, so a player brings to another game what they have bought.
  Outcome<void> allow_move(const Session& session, const CashTable& table, Money added = {});

  /// The refusal, unless it is overridden.
  Outcome<void> insist(Refusal rule, Details details = {});

 private:
  [[nodiscard]] Money taken_off(const CashTable& table) const;

  Context& at_;
  PlayerId player_;
  std::optional<std::string> reason_;
};

}  // namespace baize::cash
