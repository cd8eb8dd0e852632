#include <map>

#include "engine/rules/moving_in/effects.h"
#include "engine/rules/moving_in/recognising.h"
#include "engine/rules/moving_in/rules.h"
#include "engine/rules/offers/rules.h"
#include "engine/rules/players/rules.h"
#include "engine/rules/roaming/rules.h"
#include "engine/rules/wallet/rules.h"
#include "events/text.h"
#include "projections/chain/chain.h"
#include "projections/moving_in/moving_in.h"
#include "projections/players/players.h"
#include "projections/wallet/wallets.h"

namespace baize::moving_in {
namespace {

struct MemberPlan {
  const MemberLine* given;
  Arrival was;
  Arrival next;
  Effect effect = Effect::unchanged;

  [[nodiscard]] std::int64_t line() const { return given->line; }

  /// The file's value, when it is news.
  [[nodiscard]] std::optional<std::string> news(std::optional<Digest> Marks::* mark,
                                                const std::optional<std::string>& value) const {
    return was.marks.*mark != next.marks.*mark ? value : std::nullopt;
  }
};

MemberPlan plan_member(const Reading& at, const MemberLine& line, const Arrival& was) {
  MemberPlan plan{&line, was, was};
  const Marks marks = marks_of(at.secrets, line);
  for (const auto mark :
       {&Marks::id, &Marks::name, &Marks::phone, &Marks::email, &Marks::card, &Marks::tier})
    take_in(plan.next.marks.*mark, marks.*mark, plan.effect);
  take_in(plan.next.credit, line.credit, plan.effect);
  take_in(plan.next.points, line.points, plan.effect);
  take_in(plan.next.stamps, line.stamps, plan.effect);

  if (was.player_id.is_nobody()) {
    plan.effect = Effect::added;
  } else if (players::get_player(at.rows, was.player_id).erased) {
    plan.effect = Effect::erased;
  } else if (was.id.is_nobody()) {
    plan.effect = std::min(plan.effect, Effect::extended);
  }
  return plan;
}

/// Two lines that only their balances tell apart would swap them when the file is sorted.
Outcome<void> check_distinct(const std::vector<MemberPlan>& plans, const Secrets& secrets) {
  std::map<std::vector<Digest>, std::int64_t> seen;
  for (const MemberPlan& plan : plans) {
    const Marks marks = marks_of(secrets, *plan.given);
    const auto is_repeat = [&](std::vector<Digest> key) {
      return seen.try_emplace(std::move(key), plan.line()).first->second != plan.line();
    };
    const auto refuse_repeat = [&](const char* column, const std::vector<Digest>& key) {
      return refuse(Refusal::invalid_file, {.cause = Cause::duplicate_row,
                                            .line = plan.line(),
                                            .column = column,
                                            .lines = std::vector{seen.at(key), plan.line()}});
    };
    if (marks.id && is_repeat({*marks.id})) return refuse_repeat("id", {*marks.id});
    if (marks.card && is_repeat({*marks.card})) return refuse_repeat("card", {*marks.card});
    if (const auto all = handles_of(secrets, marks); is_repeat(all))
      return refuse_repeat("name", all);
  }
  return {};
}

class Admissions {
 public:
  explicit Admissions(Context& at) : at_(at) {
    for (const auto* tier : at.rows.scan(under<offers::Tier>(), no_limit))
      tiers_.try_emplace(folded(tier->name), tier->id);
  }

  Outcome<void> admit(MemberPlan& plan) {
    const auto player = enrol(plan);
    if (!player) return refusal_of(player);
    Arrival& next = plan.next;
    next.player_id = *player;
    return link_id(plan)
        .and_then([&] { return hand_over_card(plan); })
        .and_then([&] { return give_tier(plan); })
        .and_then([&] { return bring_forward(plan); })
        .map([&] {
          if (next.id.is_nobody()) next.id = at_.new_id<ArrivalId>();
          std::vector<Handle> handles{{handle_of(at_.secrets, next.player_id)}};
          for (const Digest handle : handles_of(at_.secrets, next.marks))
            handles.push_back({handle});
          at_.record(MemberImported{next.id, next.player_id, next.marks, std::move(handles),
                                    next.credit, next.points, next.stamps});
        });
  }

  std::vector<std::string> new_tiers;

 private:
  Outcome<PlayerId> enrol(const MemberPlan& plan) {
    const MemberLine& line = *plan.given;
    const auto player =
        plan.effect == Effect::added
            ? players::register_player(
                  at_, {.name = line.name, .email = line.email, .phone = line.phone})
            : players::change_player(at_, {.player_id = plan.was.player_id,
                                           .name = plan.news(&Marks::name, line.name),
                                           .email = plan.news(&Marks::email, line.email),
                                           .phone = plan.news(&Marks::phone, line.phone)});
    return player.map([](const players::PlayerView& view) { return view.id; });
  }

  Outcome<void> link_id(const MemberPlan& plan) {
    const auto id = plan.news(&Marks::id, plan.given->id);
    if (!id) return {};
    return players::link_external_id(at_, {plan.next.player_id, std::string(old_till_system), *id})
        .map([](const auto&) {});
  }

  /// A card that the file has replaced stops working.
  Outcome<void> hand_over_card(const MemberPlan& plan) {
    const auto number = plan.news(&Marks::card, plan.given->card);
    if (!number) return {};
    const PlayerId player = plan.next.player_id;
    bool has_it = false;
    for (const players::Card& card : std::vector(players::get_player(at_.rows, player).cards)) {
      has_it |= card.handle == plan.next.marks.card;
      if (card.handle != plan.was.marks.card) continue;
      if (const auto revoked = players::revoke_card(at_, {player, card.id}); !revoked)
        return refusal_of(revoked);
    }
    if (has_it) return {};
    return players::issue_card(at_, {player, number}).map([](const auto&) {});
  }

  Outcome<void> give_tier(const MemberPlan& plan) {
    const auto name = plan.news(&Marks::tier, plan.given->tier);
    if (!name) return {};
    if (!tiers_.contains(folded(*name))) {
      const auto added = offers::add_tier(at_, {.name = *name});
      if (!added) return refusal_of(added);
      tiers_[folded(*name)] = added->id;
      new_tiers.push_back(*name);
    }
    return players::set_tier(at_, plan.next.player_id, tiers_.at(folded(*name)), std::nullopt);
  }

  /// Points and stamps that were spent meanwhile come to be owed. Credit cannot be.
  Outcome<void> bring_forward(const MemberPlan& plan) {
    const auto& [given, was, next, effect] = plan;
    const PlayerId player = next.player_id;
    const BalancesBroughtForward change{
        player, next.credit.value_or(Money{}) - was.credit.value_or(Money{}),
        next.points.value_or(0) - was.points.value_or(0),
        next.stamps.value_or(0) - was.stamps.value_or(0)};
    if (change == BalancesBroughtForward{player}) return {};
    // Only their home knows whether it has brought this forward already.
    if (chain::home_of(at_.rows, player)) return refuse(Refusal::wallet_elsewhere);
    if (change.credit.is_negative()) {
      if (auto may = roaming::may_spend(at_, player); !may) return may;
      const Money free = wallet::free_credit(wallet::wallet_of(at_.rows, player));
      if (free < -change.credit) return refuse(Refusal::insufficient_funds, {.column = "credit"});
    }
    at_.record(change, transfer(change.credit, wallet::base_of(player), before_these_books) +
                           wallet::reward_postings(player, Unit::points, change.points) +
                           wallet::reward_postings(player, Unit::stamps, change.stamps));
    return {};
  }

  Context& at_;
  /// By their folded names.
  std::map<std::string, TierId> tiers_;
};

MembersReport report_members(const Reading& at, const std::vector<MemberPlan>& plans) {
  MembersReport report{.tally = tally_of(plans)};
  for (const MemberPlan& plan : plans) {
    if (plan.effect == Effect::erased) continue;
    ++report.members;
    report.credit += plan.given->credit.value_or(Money{});
    report.points += plan.given->points.value_or(0);
    report.stamps += plan.given->stamps.value_or(0);
  }
  for (const MemberPlan* plan : worth_showing(plans)) {
    const MemberLine& line = *plan->given;
    const auto& player = players::get_player(at.rows, plan->next.player_id);
    report.preview.push_back({line.line, plan->effect, player.name, player.phone, line.tier,
                              line.credit.value_or(Money{}), line.points.value_or(0),
                              line.stamps.value_or(0)});
  }
  return report;
}

}  // namespace

Outcome<MembersReport> import_members(Context& at, const ImportMembers& command) {
  const auto known = recognise(at, command.lines);
  std::vector<MemberPlan> plans;
  plans.reserve(known.size());
  for (std::size_t index = 0; index < known.size(); ++index)
    plans.push_back(plan_member(at, command.lines[index], known[index]));
  const auto sound = check_distinct(plans, at.secrets).and_then([&] {
    return check_replacing(plans, command.replace);
  });
  if (!sound) return refusal_of(sound);

  Admissions admissions(at);
  for (MemberPlan& plan : plans) {
    if (plan.effect > Effect::added) continue;
    if (const auto admitted = admissions.admit(plan); !admitted)
      return at_line(plan.line(), admitted.error());
  }
  MembersReport report = report_members(at, plans);
  report.new_tiers = std::move(admissions.new_tiers);
  report.unread = command.unread;
  return report;
}

}  // namespace baize::moving_in
