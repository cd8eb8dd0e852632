#include <map>
#include <random>

#include "projections/home/figures.h"
#include "tests/support/home_game.h"

namespace baize::testing::home_nights_test {
namespace {

using namespace home;

/// Tries anything at all, and keeps its own account of what was accepted.
class RandomNight {
 public:
  RandomNight(House& house, unsigned seed) : house_(house), game_(house), random_(seed) {
    for (const char* name : {"Ana", "Bo", "Cy", "Di", "Ed"}) players_.push_back(game_.join(name));
  }

  void act() {
    const GameId id = game_.id;
    const PlayerId one = pick(players_);
    const PlayerId other = pick(players_);
    const Money amount = cents(100 * (1 + static_cast<std::int64_t>(random_() % 9)));
    switch (random_() % 11) {
      case 0:
        return enter(house_.when(buy_in, {id, one, amount}));
      case 1:
        return enter(house_.when(lend_chips, {id, one, other, amount}));
      case 2:
        return correct(amount);
      case 3:
      case 4:
      case 5:
        if (house_.when(cash_out, {id, one, amount})) chips_[one] = amount;
        return;
      case 6:
        if (random_() % 3 == 0 && house_.when(undo_cash_out, {id, one})) chips_.erase(one);
        return;
      case 7:
        return pay({one, random_() % 3 == 0 ? the_table : other, amount});
      case 8:
        if (const auto plan = game_.settlement().transfers; !plan.empty()) pay(pick(plan));
        return;
      case 9:
        return unpay();
      default:
        std::ignore = house_.when(arrange_settlement, {id, random_() % 3 == 0 ? one : the_table,
                                                       static_cast<Sharing>(random_() % 4)});
    }
  }

  /// Paying the plan must clear everyone who has cashed out.
  void check() {
    std::map<PlayerId, Money> due = chips_;
    for (const Movement& entry : entries_) {
      due[entry.player_id] -= entry.amount;
      due[entry.from_player_id.value_or(the_table)] += entry.amount;
    }
    const auto settlement = game_.settlement();
    auto transfers = settlement.transfers;
    for (const Payment& payment : payments_)
      transfers.push_back({payment.from, payment.to, payment.amount});
    for (const auto& [from, to, amount] : transfers) {
      REQUIRE(amount.is_positive());
      due[from] += amount;
      due[to] -= amount;
    }
    Money shared;
    for (const Party& player : settlement.players) {
      shared += player.share;
      if (chips_.contains(player.id)) REQUIRE(due[player.id] + player.share == Money{});
    }
    REQUIRE(shared ==
            (settlement.sharing == Sharing::none ? Money{} : -*settlement.chip_difference));
  }

 private:
  template <class Item>
  Item pick(const std::vector<Item>& items) {
    return items[random_() % items.size()];
  }

  void enter(const Outcome<Movement>& entry) {
    if (entry) entries_.push_back(*entry);
  }

  void correct(Money amount) {
    if (entries_.empty()) return;
    const Movement entry = pick(entries_);
    const bool lent = entry.kind == MovementKind::credit;
    std::erase(entries_, entry);
    if (random_() % 2 == 0) {
      house_.given(lent ? void_credit : void_buy_in, {game_.id, entry.id});
    } else {
      enter(house_.given(lent ? correct_credit : correct_buy_in, {game_.id, entry.id, amount}));
    }
  }

  void pay(const Transfer& transfer) {
    const auto paid =
        house_.when(record_payment, {game_.id, transfer.from, transfer.to, transfer.amount});
    if (paid) payments_.push_back(*paid);
  }

  void unpay() {
    if (!payments_.empty())
      std::erase(payments_, house_.given(void_payment, {game_.id, pick(payments_).id}));
  }

  House& house_;
  HomeGame game_;
  std::mt19937 random_;
  std::vector<PlayerId> players_;
  std::vector<Movement> entries_;
  std::vector<Payment> payments_;
  std::map<PlayerId, Money> chips_;
};

}  // namespace

TEST_CASE("whatever happens in a night, the plan clears everyone and the journal agrees") {
  House house({.span = 200});
  for (unsigned seed = 1; seed <= 12; ++seed) {
    CAPTURE(seed);
    RandomNight night(house, seed);
    for (int step = 0; step < 120; ++step) {
      night.act();
      night.check();
    }
  }
  house.check_books();
}

}  // namespace baize::testing::home_nights_test
