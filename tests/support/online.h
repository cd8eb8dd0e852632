#pragma once

#include <fmt/ranges.h>

#include "engine/rules/feed/rules.h"
#include "gateway/importers/platform/events.h"
#include "projections/feed/feeds.h"
#include "tests/support/house.h"

namespace baize::testing {

/// A manager, and a feed in euros whose money type 2 is dollars. Its players are numbers.
struct Online : House {
  struct Turn {
    int player;
    std::int64_t before;
    std::int64_t after;
    std::int64_t bet = 0;
    /// More members, each after a comma.
    std::string more;
  };

  Online() : House({.span = 500}) {
    by_manager = true;
    id = given(feed::add_feed, {.name = "Online", .currencies = {{2, "USD"}}}).id;
  }

  Outcome<feed::Taken> report(const std::string& event, const std::string& json,
                              std::optional<std::string> key = {}) {
    return gateway::read_event({id, event, std::move(key)}, json, {}).and_then([&](auto command) {
      return when(feed::take_reports, std::move(command));
    });
  }
  feed::Taken import(const std::string& lines) {
    return given(feed::take_reports, accepted(gateway::read_event_lines({id}, lines, {})));
  }

  feed::Taken sit(int player, std::int64_t amount, const std::string& more = "") {
    return accepted(
        report("OnPlayerSeatedDown",
               fmt::format(
                   R"({{"playerId":{0},"tableId":70,"playerOnTableId":50{0},"seatAmount":{1}{2}}})",
                   player, amount, more)));
  }
  feed::Taken top_up(int player, std::int64_t amount, std::optional<std::string> key = {}) {
    return accepted(
        report("OnPlayerSeatedDown",
               fmt::format(R"({{"playerId":{},"tableId":70,"isTopUp":true,"seatAmount":{}}})",
                           player, amount),
               std::move(key)));
  }
  feed::Taken leave(int player, std::int64_t amount, int cause = 18) {
    return accepted(
        report("OnPlayerLeaveTable",
               fmt::format(R"({{"playerId":{},"tableId":70,"amount":{},"standUpCause":{}}})",
                           player, amount, cause)));
  }
  feed::Taken hand(std::int64_t number, std::int64_t rake, const std::vector<Turn>& turns,
                   const std::string& more = "") {
    std::vector<std::string> parts;
    parts.reserve(turns.size());
    for (const Turn& turn : turns) {
      parts.push_back(
          fmt::format(R"({{"playerId":{0},"externalId":"x{0}","playerOnTableId":50{0},"bet":{1},)"
                      R"("stackAtHandBegin":{2},"stackAtHandEnd":{3}{4}}})",
                      turn.player, turn.bet, turn.before, turn.after, turn.more));
    }
    return accepted(
        report("OnGameDone",
               fmt::format(R"({{"gameId":{},"tableId":70,"totalRake":{},"participations":[{}]{}}})",
                           number, rake, fmt::join(parts, ","), more)));
  }

  feed::FeedReport books() { return see(feed::show_report, {id}); }
  /// Such as "stack_mismatch 500".
  Lines findings() {
    Lines lines;
    for (const auto& finding : books().findings)
      lines.push_back(fmt::format("{} {}", name_of(finding.code), finding.difference.minor()));
    return lines;
  }
  /// Of the first finding.
  Outcome<feed::FeedView> decide(feed::Decision decision,
                                 std::optional<std::int64_t> version = {}) {
    return when(feed::decide_finding,
                {id, books().findings.at(0).id, decision, version, "Asked the platform"});
  }
  std::int64_t balance(Ledger ledger, Unit unit = Unit::money) {
    const auto* row = engine().rows().find<Balance>(ledger, id_cast(id), unit);
    return row ? row->amount.minor() : 0;
  }

  FeedId id;
};

}  // namespace baize::testing
