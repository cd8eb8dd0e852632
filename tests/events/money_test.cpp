#include "events/money.h"

#include <array>
#include <numeric>
#include <random>

#include "events/postings.h"
#include "tests/support/printing.h"

namespace baize::testing {

TEST_CASE("money that would wrap throws instead") {
  CHECK_THROWS_AS(cents(INT64_MAX) + cents(1), std::overflow_error);
  CHECK_THROWS_AS(-cents(INT64_MIN), std::overflow_error);
  CHECK_THROWS_AS(scale(cents(INT64_MAX), 2, 1, Rounding::down), std::overflow_error);
  CHECK(scale(cents(INT64_MAX), 1'000'000, 1'000'000, Rounding::down) == cents(INT64_MAX));
}

TEST_CASE("a half rounds to even, up or down as told, and a refund mirrors its charge") {
  struct Case {
    std::int64_t tenths, even, up, down;
  };
  for (const auto [tenths, even, up, down] :
       {Case{25, 2, 3, 2}, {35, 4, 4, 3}, {24, 2, 2, 2}, {26, 3, 3, 2}, {30, 3, 3, 3}}) {
    for (const int sign : {1, -1}) {
      CHECK(scale(cents(sign * tenths), 1, 10, Rounding::half_even) == cents(sign * even));
      CHECK(scale(cents(sign * tenths), 1, 10, Rounding::half_up) == cents(sign * up));
      CHECK(scale(cents(sign * tenths), 1, 10, Rounding::down) == cents(sign * down));
    }
  }
}

TEST_CASE("what is left of a share goes to the largest remainders, and ties to the earlier") {
  using Weights = std::array<std::int64_t, 3>;
  CHECK(share_out(cents(100), Weights{1, 1, 1}) == std::vector{cents(34), cents(33), cents(33)});
  CHECK(share_out(cents(-101), Weights{1, 1, 1}) ==
        std::vector{cents(-34), cents(-34), cents(-33)});
  CHECK(share_out(cents(10), Weights{1, 0, 2}) == std::vector{cents(3), cents(0), cents(7)});
  CHECK_THROWS_AS(share_out(cents(10), Weights{0, 0, 0}), std::logic_error);
}

TEST_CASE("shares add up, and each is within a unit of exact") {
  std::mt19937_64 random(1);
  for (int round = 0; round < 500; ++round) {
    const auto amount =
        cents(static_cast<std::int64_t>(random() % (2 * Money::limit)) - Money::limit);
    std::vector<std::int64_t> weights(1 + (random() % 9));
    for (auto& weight : weights) weight = 1 + static_cast<std::int64_t>(random() % Money::limit);
    const auto total = std::reduce(weights.begin(), weights.end());

    const auto parts = share_out(amount, weights);
    REQUIRE(std::reduce(parts.begin(), parts.end()) == amount);
    for (std::size_t part = 0; part < parts.size(); ++part) {
      REQUIRE(
          std::abs((parts[part] - scale(amount, weights[part], total, Rounding::down)).minor()) <=
          1);
    }
  }
}

TEST_CASE("an amount is written with its currency's own exponent") {
  CHECK(to_text(cents(-123456750), *find_currency("EUR")) == "-1,234,567.50");
  CHECK(to_text(cents(5), *find_currency("EUR")) == "0.05");
  CHECK(to_text(cents(1000), *find_currency("JPY")) == "1,000");
  CHECK(to_text(cents(1000), *find_currency("KWD")) == "1.000");
  CHECK(to_text(cents(INT64_MIN), *find_currency("JPY")) == "-9,223,372,036,854,775,808");
  CHECK_FALSE(find_currency("eur"));
  CHECK_FALSE(find_currency("R E"));
}

TEST_CASE("postings balance in each unit by itself") {
  const Account ana{Ledger::home_players, {7}};
  const Account table{Ledger::home_tables, {9}};
  auto postings = transfer(cents(50), table, ana);
  CHECK(postings == Postings{{ana.ledger, ana.holder, Unit::money, cents(50)},
                             {table.ledger, table.holder, Unit::money, cents(-50)}});
  CHECK(are_balanced(postings));
  postings[0].unit = Unit::points;
  CHECK_FALSE(are_balanced(postings));

  CHECK(name_of(ana) == "home:players:0000000000007");
  CHECK(parse_account(name_of(ana)) == ana);
  CHECK_FALSE(parse_account("home:guests:0000000000007"));
}

}  // namespace baize::testing
