#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "engine/engine.h"
#include "gateway/live/feed.h"

namespace baize::gateway {

/// One query that sockets follow. It notes which rows the query reads, and runs it again when one
/// of them changes, so any GET can be live with no word from its area. However many follow it, a
/// change is worked out and serialised once.
class Topic : public std::enable_shared_from_this<Topic> {
 public:
  Topic(Engine& engine, VenueId venue, Query query)
      : engine_(engine), venue_(venue), query_(std::move(query)) {}

  /// With `after`, the feed starts with no snapshot, and stays silent while the data is `known`.
  std::shared_ptr<Feed> follow(std::optional<Position> after, std::string known);

  /// `changed` is sorted.
  void notice(std::span<const RowKey> changed);
  void go_stale() { stale_ = true; }
  /// Runs the query again if it is stale.
  void refresh();

 private:
  class Follower;

  void show(const Answer& answer);

  Engine& engine_;
  VenueId venue_;
  Query query_;
  std::vector<KeyRange> reads_;
  bool stale_ = true;
  bool running_ = false;

  Position position_ = 0;
  std::shared_ptr<const std::string> data_;
  std::shared_ptr<const std::string> change_;
  std::vector<std::weak_ptr<Feed>> followers_;
};

/// `type` is "snapshot" or "change".
std::shared_ptr<const std::string> message_of(std::string_view type, Position position,
                                              std::string_view data);

}  // namespace baize::gateway
