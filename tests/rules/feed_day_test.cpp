#include <algorithm>

#include "tests/support/online.h"
#include "tests/support/online_room.h"

namespace baize::testing::feed_day_test {
namespace {

using namespace feed;
using Fault = OnlineRoom::Fault;

struct PlayedDay {
  PlayedDay(std::uint64_t seed, const OnlineRoom::Layout& layout,
            const std::vector<Fault>& faults = {}) {
    OnlineRoom room(seed, layout,
                    [&](const OnlineRoom::Sent& sent) { lines.push_back(sent.line()); });
    const auto play = [&](std::size_t hands) {
      for (; hands > 0; --hands) room.play_hand();
    };
    for (const Fault fault : faults) {
      play(200 / faults.size());
      room.play_hand(fault);
    }
    play(faults.empty() ? 300 : 100);
    room.close();
    totals = room.totals;
  }

  /// With a third of its events twice.
  [[nodiscard]] Lines shuffled(std::uint64_t seed) const {
    std::mt19937_64 random(seed);
    Lines mixed = lines;
    std::ranges::sample(lines, std::back_inserter(mixed), std::ssize(lines) / 3, random);
    std::ranges::shuffle(mixed, random);
    return mixed;
  }

  Lines lines;
  std::map<std::int64_t, OnlineRoom::Totals> totals;
};

struct Listener : Online {
  explicit Listener(const Lines& lines) {
    for (std::size_t at = 0; at < lines.size(); at += 7)
      import(fmt::format(
          "{}", fmt::join(std::span(lines).subspan(at, std::min<std::size_t>(7, lines.size() - at)),
                          "")));
  }

  /// Everything that a person can see, without the ids that we gave.
  Lines everything() {
    Lines seen;
    const FeedReport report = books();
    for (const Totals& totals : report.totals) seen.push_back(to_json(totals));
    for (const FindingView& finding : report.findings) seen.push_back(finding.message);
    for (const TableView& table : see(list_tables, {id}).tables) seen.push_back(to_json(table));
    for (const Balance* balance : engine().rows().scan(under<Balance>(), no_limit)) {
      if (!balance->amount.is_zero())
        seen.push_back(fmt::format("{} {} {}", name_of(balance->ledger), name_of(balance->unit),
                                   balance->amount.minor()));
    }
    for (const Choice& method : rakeback::Method_choices.values) {
      const auto rake =
          see(report_rake, {id, date("2026-03-01"), date("2026-03-02"), RakeGrouping::player,
                            static_cast<rakeback::Method>(method.value)});
      std::map<std::string, Money> sums;
      for (const RakeRow& row : rake.rows) {
        sums[row.currency.value()] += row.rake;
        seen.push_back(fmt::format("{} {} {} {}", method.name, open(row.player_name.value()),
                                   row.hands, row.rake.minor()));
      }
      for (const RakeRow& total : rake.totals) CHECK(sums[total.currency.value()] == total.rake);
    }
    std::ranges::sort(seen);
    return seen;
  }
};

}  // namespace

TEST_CASE("a clean day gives the platform's own totals and no finding, in any order") {
  // The last has sittings of hundreds of hands.
  const std::array<OnlineRoom::Layout, 4> layouts{{{},
                                                   {.players = 9, .restlessness = 8},
                                                   {.hands_name_sittings = false},
                                                   {.tables = 1, .restlessness = 400}}};
  for (std::uint64_t seed = 0; seed < layouts.size(); ++seed) {
    INFO("seed ", seed);
    const PlayedDay day(seed, layouts.at(seed));
    Listener in_order(day.lines);
    CHECK(in_order.findings().empty());
    REQUIRE(in_order.books().totals.size() == day.totals.size());
    for (const Totals& totals : in_order.books().totals) {
      const auto& [hands, rake, bought_in, cashed_out] =
          day.totals.at(totals.currency == "USD" ? 2 : 0);
      CHECK(to_json(totals) ==
            to_json(Totals{
                totals.currency, {}, hands, cents(rake), cents(bought_in), cents(cashed_out)}));
    }
    Listener mixed(day.shuffled(seed));
    CHECK(mixed.everything() == in_order.everything());
    mixed.check_books();
  }
}

TEST_CASE("each planted discrepancy is found, and is the only finding") {
  const std::map<Fault, std::string> codes{
      {Fault::over_cap, "rake_above_cap"},     {Fault::over_rate, "rake_above_rate"},
      {Fault::shares, "shares_mismatch"},      {Fault::chips_made, "chips_mismatch"},
      {Fault::jump, "stack_mismatch"},         {Fault::leaving, "stack_mismatch"},
      {Fault::second_version, "hand_conflict"}};
  for (const auto& [fault, code] : codes) {
    const auto seed = static_cast<std::uint64_t>(fault);
    CHECK(Listener(PlayedDay(seed, {}, {fault}).shuffled(seed)).findings() == Lines{code + " 37"});
  }
}

TEST_CASE("a day with faults and lost events gives the same books in any order") {
  for (std::uint64_t seed = 10; seed < 13; ++seed) {
    INFO("seed ", seed);
    using enum Fault;
    PlayedDay day(seed, {.players = 12, .hands_name_sittings = seed != 12},
                  {over_cap, jump, second_version, leaving, chips_made, jump, shares});
    for (std::size_t lost = 1; lost <= 10; ++lost)
      day.lines.erase(day.lines.begin() + std::ptrdiff_t(lost * 31));
    Listener in_order(day.lines);
    CHECK(in_order.findings().size() > 7);
    Listener mixed(day.shuffled(seed));
    CHECK(mixed.everything() == in_order.everything());
    mixed.check_books();
  }
}

}  // namespace baize::testing::feed_day_test
