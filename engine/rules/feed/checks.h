#pragma once

#include <map>
#include <set>

#include "engine/rules/context.h"
#include "schemas/feed.h"

namespace baize::feed {

// Each of these raises the findings that the rows now call for, and clears those that they do not.

void review_hand(Context& at, const Feed& feed, std::int64_t number);
void review_stay(Context& at, const Feed& feed, std::int64_t table, OutsiderId player);
void review_purse(Context& at, const Feed& feed, std::int32_t money_type);

/// The stays that a command's events disturb. They are reviewed once, at its end, so that reports
/// which came together in any order raise no finding between them.
class Disturbed {
 public:
  Disturbed(Context& at, const Feed& feed) : at_(at), feed_(feed) {}

  // Call these before the event is recorded.
  void by_hand(const Hand& hand);
  void by_seat(const SeatReported& seat);

  void review();

 private:
  void note_table(std::int64_t table);
  void note_sitting(OutsiderId player, std::int64_t number);

  Context& at_;
  const Feed& feed_;
  /// As they were before.
  std::map<std::int64_t, Table> tables_;
  std::set<std::pair<OutsiderId, std::int64_t>> sittings_;
  std::set<std::pair<std::int64_t, OutsiderId>> stays_;
  std::set<std::int32_t> money_types_;
};

}  // namespace baize::feed
