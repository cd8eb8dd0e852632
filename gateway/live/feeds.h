#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "gateway/live/feed.h"
#include "gateway/live/wish.h"
#include "gateway/site.h"

namespace baize::gateway {

class Topic;

/// Every open feed, kept up with the engine.
class Feeds final : Engine::Watcher {
 public:
  using Opened = absl::AnyInvocable<void(Outcome<std::shared_ptr<Feed>>)>;

  explicit Feeds(Site& site);
  ~Feeds() override;

  /// Refuses what the same GET would refuse, and a caller who has too many already.
  void open(Wish wish, Opened opened);

 private:
  void row_changed(const RowKey& key) override;
  void rows_replaced() override;
  void log_grew() override;

  Outcome<Quota::Share> place_for(const Caller& caller);
  std::shared_ptr<Topic> topic_for(const Wish& wish);
  std::shared_ptr<Feed> guarded(std::shared_ptr<Feed> feed, const Wish& wish);
  void refresh();

  Site& site_;
  /// By the id of a user, a token's name, a player or a shared thing.
  std::map<std::uint64_t, Quota> sockets_;
  std::map<std::string, std::weak_ptr<Topic>> topics_;
  std::vector<std::weak_ptr<Feed>> event_feeds_;
  std::vector<RowKey> changed_;
  bool resting_ = false;
};

}  // namespace baize::gateway
