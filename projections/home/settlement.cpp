#include "projections/home/settlement.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "projections/home/fewest_transfers.h"
#include "projections/home/figures.h"
#include "projections/home/games.h"
#include "projections/memo.h"
#include "projections/players/players.h"

namespace baize::home {
namespace {

/// What each party has yet to receive: the players in the order they joined, then the table.
/// The table also stands in for whoever is still playing, so the dues always sum to zero. Seats
/// whose players have been merged are one party.
class Dues {
 public:
  Dues(const RowSource& rows, const Game& game) {
    Money table;
    std::map<PlayerId, std::size_t> people;
    for (const Seat* seat : seats_of(rows, game.id)) {
      if (!seat->chips && seat->player_id != game.banker_id) continue;
      const auto [person, is_new] =
          people.try_emplace(players::get_player(rows, seat->player_id).id, parties.size());
      if (is_new) {
        parties.push_back(seat->player_id);
        amounts.emplace_back();
      }
      places_[seat->player_id] = person->second;
      const Money amount = seat->chips ? due(*seat) : Money{};
      amounts[person->second] += amount;
      table -= amount;
    }
    parties.push_back(the_table);
    amounts.push_back(table);
  }

  [[nodiscard]] std::size_t place(PlayerId party) const {
    const auto found = places_.find(party);
    return found == places_.end() ? parties.size() - 1 : found->second;
  }
  [[nodiscard]] Money of(PlayerId party) const { return amounts[place(party)]; }

  void pay(const Transfer& transfer) {
    amounts[place(transfer.from)] += transfer.amount;
    amounts[place(transfer.to)] -= transfer.amount;
  }

  std::vector<PlayerId> parties;
  std::vector<Money> amounts;

 private:
  std::map<PlayerId, std::size_t> places_;
};

struct Proposal {
  Method method;
  std::vector<Transfer> transfers;
};

auto between(const Transfer& wanted) {
  return [wanted](const Transfer& other) {
    return other.from == wanted.from && other.to == wanted.to;
  };
}

void add_to(std::vector<Transfer>& plan, const Transfer& transfer) {
  const auto found = std::ranges::find_if(plan, between(transfer));
  if (found == plan.end()) {
    plan.push_back(transfer);
  } else {
    found->amount += transfer.amount;
  }
}

Outcome<Proposal> solve(const Reading& at, const Dues& dues) {
  const auto& amounts = dues.amounts;
  std::string key = "home.clearing";
  for (const Money amount : amounts) key += " " + std::to_string(amount.minor());
  const Outcome<Clearing> clearing =
      is_quick_to_clear(amounts)
          ? fewest_transfers(amounts)
          : at.memo.slowly(key, [amounts] { return fewest_transfers(amounts); });
  if (!clearing) return refusal_of(clearing);

  Proposal plan{clearing->proven_fewest ? Method::fewest : Method::heuristic};
  for (const Debt& debt : clearing->debts) {
    plan.transfers.push_back({dues.parties[debt.from], dues.parties[debt.to], debt.amount});
  }
  return plan;
}

Proposal through_banker(const Dues& dues, PlayerId banker) {
  Proposal plan{Method::banker};
  for (const PlayerId party : dues.parties) {
    const Money amount = dues.place(party) == dues.place(banker) ? Money{} : dues.of(party);
    if (amount.is_positive()) plan.transfers.push_back({banker, party, amount});
    if (amount.is_negative()) plan.transfers.push_back({party, banker, -amount});
  }
  return plan;
}

Outcome<Proposal> current_plan(const Reading& at, const Game& game, const Dues& dues) {
  if (game.banker_id) return through_banker(dues, *game.banker_id);
  if (!game.announced) return solve(at, dues);
  Proposal plan{Method::announced, at.rows.get<Plan>(game.id).transfers};
  std::erase_if(plan.transfers, [&](const Transfer& transfer) {
    return dues.place(transfer.from) == dues.place(transfer.to);
  });
  return plan;
}

}  // namespace

Outcome<Settlement> show_settlement(const Reading& at, const ShowSettlement& query) {
  const auto found = find_game(at, query.session_id);
  if (!found) return refusal_of(found);
  const Game& game = **found;
  const Dues dues(at.rows, game);
  auto plan = current_plan(at, game, dues);
  if (!plan) return refusal_of(plan);
  std::ranges::sort(plan->transfers, {}, [&](const Transfer& transfer) {
    return std::tuple(-transfer.amount, dues.place(transfer.from), dues.place(transfer.to));
  });

  Settlement view{.session_id = game.id,
                  .complete = is_complete(game),
                  .method = plan->method,
                  .chip_difference = chip_difference(game),
                  .sharing = game.sharing,
                  .banker_id = game.banker_id,
                  .transfers = std::move(plan->transfers)};
  for (const Seat* seat : seats_of(at.rows, game.id)) {
    view.players.push_back({.id = seat->player_id,
                            .name = players::get_player(at.rows, seat->player_id).name,
                            .payout = payout(*seat),
                            .share = seat->share,
                            .paid = seat->paid,
                            .due = seat->chips ? std::optional(due(*seat)) : std::nullopt});
  }
  for (const Payment* payment : at.rows.scan(under<Payment>(game.id), no_limit)) {
    view.payments.push_back(*payment);
  }
  return view;
}

Outcome<std::optional<std::vector<Transfer>>> plan_after(const Reading& at, const Game& game,
                                                         const Transfer& payment) {
  if (game.banker_id || !is_complete(game)) return std::nullopt;
  Dues dues(at.rows, game);
  auto before = current_plan(at, game, dues);
  if (!before) return refusal_of(before);
  const bool follows_plan =
      payment.amount.is_positive() && std::ranges::any_of(before->transfers, between(payment));
  if (!follows_plan && !game.announced) return std::nullopt;

  dues.pay(payment);
  add_to(before->transfers, {payment.from, payment.to, -payment.amount});
  std::vector<Transfer> plan;
  for (Transfer kept : before->transfers) {
    kept.amount = std::min({kept.amount, -dues.of(kept.from), dues.of(kept.to)});
    if (!kept.amount.is_positive()) continue;
    dues.pay(kept);
    plan.push_back(kept);
  }
  const auto rest = solve(at, dues);
  if (!rest) return refusal_of(rest);
  for (const Transfer& transfer : rest->transfers) add_to(plan, transfer);
  return plan;
}

}  // namespace baize::home
