#include "projections/home/fewest_transfers.h"

#include <doctest/doctest.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <random>
#include <stdexcept>
#include <string>

namespace baize::home::fewest_transfers_test {
namespace {

using Dues = std::vector<std::int64_t>;
using Plan = std::vector<std::string>;

std::vector<Money> as_money(const Dues& dues) { return {dues.begin(), dues.end()}; }

/// Clears the dues, and checks what must hold of every plan.
Clearing cleared(const Dues& dues) {
  INFO(fmt::format("dues {}", dues));
  const auto clearing = fewest_transfers(as_money(dues));
  Dues left = dues;
  for (const auto& debt : clearing.debts) {
    REQUIRE(debt.amount.is_positive());
    REQUIRE(dues.at(debt.from) < 0);
    REQUIRE(dues.at(debt.to) > 0);
    left[debt.from] += debt.amount.minor();
    left[debt.to] -= debt.amount.minor();
  }
  REQUIRE(left == Dues(dues.size()));
  return clearing;
}

Plan plan_for(const Dues& dues) {
  Plan plan;
  for (const auto& debt : cleared(dues).debts) {
    plan.push_back(fmt::format("{} pays {} {}", debt.from, debt.to, debt.amount.minor()));
  }
  std::ranges::sort(plan);
  return plan;
}

/// Knows nothing of groups: it tries handing each due in turn to every party on the other side.
std::size_t fewest_by_brute_force(Dues& dues, std::size_t first = 0) {
  if (first == dues.size()) return 0;
  if (dues[first] == 0) return fewest_by_brute_force(dues, first + 1);
  std::size_t fewest = dues.size();
  for (std::size_t other = first + 1; other < dues.size(); ++other) {
    if (dues[other] * dues[first] >= 0) continue;
    dues[other] += dues[first];
    fewest = std::min(fewest, 1 + fewest_by_brute_force(dues, first + 1));
    dues[other] -= dues[first];
  }
  return fewest;
}

Dues balanced(Dues dues) {
  dues.push_back(-std::reduce(dues.begin(), dues.end()));
  return dues;
}

Dues random_dues(std::mt19937_64& random, std::size_t count, std::int64_t largest) {
  std::uniform_int_distribution<std::int64_t> amount(-largest, largest);
  Dues dues(count - 1);
  std::ranges::generate(dues, [&] { return amount(random); });
  return balanced(dues);
}

/// Shuffled groups, with amounts so large that no other group arises by chance.
Dues hidden_groups(std::size_t group_count, std::size_t group_size) {
  std::mt19937_64 random(group_count);
  Dues dues;
  for (std::size_t group = 0; group < group_count; ++group) {
    std::ranges::copy(random_dues(random, group_size, Money::limit), std::back_inserter(dues));
  }
  std::ranges::shuffle(dues, random);
  return dues;
}

TEST_CASE("when everyone is even, nobody pays") {
  CHECK(plan_for({}).empty());
  CHECK(plan_for({0, 0, 0}).empty());
  CHECK(cleared({0, 0, 0}).proven_fewest);
}

TEST_CASE("+60 +40 -40 -30 -30 takes three transfers, where largest-pays-largest takes four") {
  CHECK(plan_for({60, 40, -40, -30, -30}) == Plan{"2 pays 1 40", "3 pays 0 30", "4 pays 0 30"});
}

TEST_CASE("within a group the largest payer pays the largest receiver") {
  CHECK(plan_for({30, -80, 0, 70, -20}) == Plan{"1 pays 0 10", "1 pays 3 70", "4 pays 0 20"});
}

TEST_CASE("of two equal payers, the earlier pays first") {
  CHECK(plan_for({-50, -50, 70, 30}) == Plan{"0 pays 2 50", "1 pays 2 20", "1 pays 3 30"});
}

TEST_CASE("dues that do not sum to zero are a broken invariant") {
  CHECK_THROWS_AS(fewest_transfers(as_money({10, -9})), std::invalid_argument);
}

TEST_CASE("1,500 random games of up to ten take as few transfers as a brute force finds") {
  std::mt19937_64 random(1);
  for (std::size_t game = 0; game < 1500; ++game) {
    Dues dues = random_dues(random, 2 + game % 9, game % 2 == 0 ? 6 : 40);
    INFO(fmt::format("dues {}", dues));
    const auto clearing = cleared(dues);
    CHECK(clearing.proven_fewest);
    CHECK(clearing.debts.size() == fewest_by_brute_force(dues));
  }
}

TEST_CASE("21 parties in three hidden groups of seven take 18 transfers, proven") {
  const auto clearing = cleared(hidden_groups(3, 7));
  CHECK(clearing.debts.size() == 18);
  CHECK(clearing.proven_fewest);
}

TEST_CASE("those who are even or have an exact opposite do not count towards the 21") {
  Dues dues = hidden_groups(2, 6);
  for (std::int64_t amount = 1; amount <= 100; ++amount)
    dues.insert(dues.end(), {amount, 0, -amount});
  const auto clearing = cleared(dues);
  CHECK(clearing.debts.size() == 10 + 100);
  CHECK(clearing.proven_fewest);
}

TEST_CASE("above 21 parties, hidden groups are still found") {
  CHECK(cleared(hidden_groups(167, 3)).debts.size() == 167 * 2);
  CHECK(cleared(hidden_groups(25, 4)).debts.size() == 25 * 3);
  CHECK(cleared(hidden_groups(6, 6)).debts.size() == 6 * 5);
}

TEST_CASE("above 21 parties, a plan is proven only when it meets a bound") {
  CHECK(cleared(balanced(Dues(500, -20))).proven_fewest);
  CHECK(cleared(hidden_groups(10, 3)).proven_fewest);
  CHECK_FALSE(cleared(hidden_groups(2, 60)).proven_fewest);
}

TEST_CASE("a plan that took the wrong small group first does not claim to be the fewest") {
  // 1000, -700 and -300 sum to zero, but taking them breaks up three groups of four.
  Dues dues{1000, -700, -300, -11, -23, -966, 47, 95, 558, 191, 383, -274};
  std::ranges::copy(hidden_groups(3, 4), std::back_inserter(dues));
  const auto clearing = cleared(dues);
  CHECK(clearing.debts.size() > 6 * 3);
  CHECK_FALSE(clearing.proven_fewest);
}

TEST_CASE("501 parties are cleared in at most 500 transfers, whatever the amounts") {
  std::mt19937_64 random(2);
  for (const std::int64_t largest : {std::int64_t{3}, std::int64_t{50'000}, Money::limit}) {
    CHECK(cleared(random_dues(random, 501, largest)).debts.size() <= 500);
  }
}

TEST_CASE("up to 14 parties who pay or receive are quick to clear") {
  Dues dues = balanced(Dues(13, -20));
  dues.resize(400);
  CHECK(is_quick_to_clear(as_money(dues)));
  CHECK_FALSE(is_quick_to_clear(as_money(balanced(Dues(14, -20)))));
}

}  // namespace
}  // namespace baize::home::fewest_transfers_test
