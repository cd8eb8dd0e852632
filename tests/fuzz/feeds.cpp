#include "events/flat.h"
#include "gateway/importers/platform/events.h"
#include "gateway/importers/pokerstars/histories.h"
#include "projections/feed/hands.h"
#include "tests/fuzz/target.h"
#include "tests/support/histories.h"

namespace baize::fuzz {
namespace {

template <class Read>
void check(const Outcome<Read>& read) {
  ensure(read || (http_status(read.error().code) < 500 && !read.error().message.empty()),
         "a file was refused with no reason");
  // Decoding checks text and enums, as a replay of its events would.
  if (read) ensure(decode<Read>(encode(*read)) == *read, "what was read cannot be stored");
}

void check_shares(const feed::HandReport& report) {
  const feed::Hand& hand = report.hand;
  ensure(hand.parts.size() == report.people.size(), "a part has no person");
  feed::Shares sum;
  for (const feed::Shares& shares : feed::shares_of(hand))
    sum = {sum.dealt + shares.dealt, sum.contributed + shares.contributed,
           sum.weighted + shares.weighted};
  ensure(hand.parts.empty() || sum == feed::Shares{hand.rake, hand.rake, hand.rake},
         "shares miss the rake");
}

void read_lines(std::string_view input) {
  const auto read = gateway::read_event_lines({}, input, {});
  check(read);
  std::ignore = gateway::read_message("room.OnGameDone", input, {});
  if (!read) return;
  for (const feed::Report& report : read->reports) {
    if (report.hand) check_shares(*report.hand);
  }
}

void read_hands(std::string_view input) {
  const auto read = gateway::read_histories({}, input, {});
  check(read);
  ensure(gateway::start_of_last_hand(input).value_or(0) <= input.size(), "a cut is past the end");
  if (!read) return;
  for (const feed::HandReport& report : read->hands) check_shares(report);
}

}  // namespace

Target feeds() {
  const char* hand =
      R"({"event":"OnGameDone","data":{"gameId":1,"tableId":"7","totalRake":10,"rakePart":0.05,"x":[1],)"
      R"("gameStart":"2026-03-06 18:50:00","participations":[{"playerId":1,"bet":200,"isWin":1},{"pot":3}]}})";
  return {
      {hand,
       R"({"event":"OnPlayerSeatedDown","id":4,"data":{"params":{"playerId":1,"isTopUp":true,"seatAmount":5}}})",
       R"({"event":"OnPlayerLeaveTable","data":{"objectId":1,"amount":5,"standUpCause":4,"sessionTime":1.5}})",
       R"({"event":"OnGameHistoryDone","data":{"gameId":1,"events":"GS 1"}})",
       R"({"event":"OnTableCreated","data":{"tableId":1}})"},
      read_lines};
}

Target hands() {
  using testing::holdem_history;
  using testing::with;
  return {{holdem_history, with(holdem_history, "$", "\x80"),
           with(holdem_history, "Hold'em", "Tournament #1, $1+$1 Hold'em"),
           with(holdem_history, "collected $3.35 from pot",
                "cashed out the hand for $2 | Cash Out Fee $1"),
           with(with(holdem_history, "small blind $", "small & big blinds $"), "bo: bets $2",
                "bo: discards 1")},
          read_hands};
}

}  // namespace baize::fuzz
