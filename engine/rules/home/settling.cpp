#include <algorithm>

#include "engine/rules/home/guards.h"
#include "engine/rules/home/rules.h"
#include "projections/home/figures.h"
#include "projections/home/games.h"
#include "projections/home/settlement.h"

namespace baize::home {
namespace {

constexpr std::int64_t most_payments = 2000;

Outcome<PlayerId> party(const Reading& at, GameId game, PlayerId id, std::string_view field) {
  if (id == the_table) return id;
  return seated(at, game, id, field).map([](const Seat* seat) { return seat->player_id; });
}

std::int64_t weight_of(const Seat& seat, Sharing sharing) {
  if (sharing == Sharing::by_buy_in) return seat.buy_ins.minor();
  if (sharing == Sharing::by_winnings) return std::max(*payout(seat), Money{}).minor();
  return 1;
}

Outcome<void> share_difference(Context& at, const Game& game, Sharing sharing) {
  if (sharing == game.sharing) return {};
  withdraw_sharing(at, game);
  if (sharing == Sharing::none) return {};
  const auto difference = chip_difference(game);
  if (!difference) return refuse(Refusal::players_still_playing);
  if (difference->is_zero()) return {};

  const auto seats = seats_of(at.rows, game.id);
  std::vector<std::int64_t> weights(seats.size());
  std::ranges::transform(seats, weights.begin(),
                         [&](const Seat* seat) { return weight_of(*seat, sharing); });
  if (std::ranges::max(weights) == 0) return refuse(Refusal::nobody_to_share);

  // Extra chips were never bought, so each gives some back; missing ones are made up to each.
  const auto parts = share_out(-*difference, weights);
  DifferenceShared event{game.id, sharing, *difference};
  Postings postings;
  for (std::size_t place = 0; place < seats.size(); ++place) {
    event.shares.push_back({seats[place]->player_id, parts[place]});
    postings += owes(game.id, the_table, seats[place]->player_id, parts[place]);
  }
  at.record(std::move(event), std::move(postings));
  return {};
}

Outcome<void> name_banker(Context& at, const Game& game, PlayerId wanted) {
  const auto banker = party(at, game.id, wanted, "banker_id");
  if (!banker) return refusal_of(banker);
  if (*banker == game.banker_id.value_or(the_table)) return {};

  if (*banker == the_table) {
    at.record(BankerDismissed{game.id, *game.banker_id});
  } else {
    at.record(BankerNamed{game.id, *banker});
  }
  return {};
}

}  // namespace

Outcome<Settlement> arrange_settlement(Context& at, const ArrangeSettlement& command) {
  const auto found = live_game(at, command.session_id);
  if (!found) return refusal_of(found);
  const Game game = **found;

  const auto shared = share_difference(at, game, command.sharing.value_or(game.sharing));
  if (!shared) return refusal_of(shared);
  if (command.banker_id) {
    if (const auto named = name_banker(at, game, *command.banker_id); !named)
      return refusal_of(named);
  }
  return show_settlement(at, {game.id});
}

Outcome<Payment> record_payment(Context& at, const RecordPayment& command) {
  const GameId game = command.session_id;
  const auto live = live_game(at, game);
  if (!live) return refusal_of(live);
  if ((*live)->payments >= most_payments) return limit_reached("payments", most_payments);
  const auto from = party(at, game, command.from, "from");
  if (!from) return refusal_of(from);
  const auto to = party(at, game, command.to, "to");
  if (!to) return refusal_of(to);
  if (*from == *to) return refuse(Refusal::same_player);
  const auto plan = plan_after(at, **live, {*from, *to, command.amount});
  if (!plan) return refusal_of(plan);

  const auto id = at.new_id<PaymentId>();
  at.record(PaymentRecorded{game, id, *from, *to, command.amount, *plan},
            owes(game, *to, *from, command.amount));
  return at.rows.get<Payment>(game, id);
}

Outcome<Payment> void_payment(Context& at, const VoidPayment& command) {
  const GameId game = command.session_id;
  const auto live = live_game(at, game);
  if (!live) return refusal_of(live);
  const auto* payment = at.rows.find<Payment>(game, command.payment_id);
  if (!payment) return not_found("payment_id");
  const auto plan = plan_after(at, **live, {payment->from, payment->to, -payment->amount});
  if (!plan) return refusal_of(plan);

  at.record(PaymentVoided{game, payment->id, payment->from, payment->to, payment->amount, *plan},
            owes(game, payment->from, payment->to, payment->amount));
  return *payment;
}

}  // namespace baize::home
