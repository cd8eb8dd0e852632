#include "gateway/live/topic.h"

#include <fmt/core.h>

#include <algorithm>

#include "events/json_writer.h"

namespace baize::gateway {
namespace {

constexpr Duration retry_delay = seconds(1);

/// Passes reads through, and notes them.
class Watched final : public RowSource {
 public:
  Watched(const RowSource& rows, std::vector<KeyRange>& reads) : rows_(rows), reads_(reads) {}

  [[nodiscard]] const void* lookup(const Type& type, const RowKey& key) const override {
    reads_.push_back({key, key});
    return rows_.lookup(type, key);
  }

  [[nodiscard]] std::vector<RowKey> keys(const Type& type, const KeyRange& range,
                                         std::size_t limit) const override {
    reads_.push_back(range);
    return rows_.keys(type, range, limit);
  }

 private:
  const RowSource& rows_;
  std::vector<KeyRange>& reads_;
};

}  // namespace

/// Every message holds the whole of the data, so one that falls behind skips to the latest.
class Topic::Follower final : public Feed {
 public:
  Follower(std::shared_ptr<Topic> topic, std::optional<Position> after, std::string known)
      : topic_(std::move(topic)),
        after_(after),
        sent_(std::make_shared<const std::string>(std::move(known))) {}

  std::shared_ptr<const std::string> next() override {
    const Topic& topic = *topic_;
    if (!topic.data_ || topic.position_ < after_ || sent_ == topic.data_) return nullptr;
    const bool first = !std::exchange(after_, topic.position_);
    if (*std::exchange(sent_, topic.data_) == *topic.data_) return nullptr;
    return first ? message_of("snapshot", topic.position_, *topic.data_) : topic.change_;
  }

 private:
  std::shared_ptr<Topic> topic_;
  std::optional<Position> after_;
  std::shared_ptr<const std::string> sent_;
};

std::shared_ptr<Feed> Topic::follow(std::optional<Position> after, std::string known) {
  auto follower = std::make_shared<Follower>(shared_from_this(), after, std::move(known));
  std::erase_if(followers_, [](const auto& other) { return other.expired(); });
  followers_.push_back(follower);
  refresh();
  return follower;
}

void Topic::notice(std::span<const RowKey> changed) {
  stale_ = stale_ || std::ranges::any_of(reads_, [&](const KeyRange& read) {
             const auto key = std::ranges::lower_bound(changed, read.first);
             return key != changed.end() && *key <= read.last;
           });
}

void Topic::refresh() {
  if (!stale_ || running_) return;
  stale_ = false;
  running_ = true;
  engine_.read(
      venue_,
      [this](const Reading& at) {
        reads_.clear();
        const Watched rows(at.rows, reads_);
        return query_({rows, at.secrets, at.memo, at.now, at.venue_id});
      },
      [self = shared_from_this()](const Answer& answer) {
        self->running_ = false;
        self->show(answer);
      });
}

void Topic::show(const Answer& answer) {
  std::string data = "null";
  bool failed = !answer.replies && http_status(answer.replies.error().code) >= 500;
  try {
    if (answer.replies) data = to_json(answer.replies->front().ref(), &engine_.secrets());
  } catch (const std::exception& error) {
    refusal_for(error);
    failed = true;
  }
  if (failed) {
    stale_ = true;
    return engine_.loop().post_after(retry_delay, [topic = weak_from_this()] {
      if (const auto self = topic.lock()) self->refresh();
    });
  }

  // Even when the data is as it was: one who resumed since may hold what it was in between.
  position_ = answer.position;
  change_ = message_of("change", position_, data);
  data_ = std::make_shared<const std::string>(std::move(data));
  wake_all(followers_);
  refresh();
}

std::shared_ptr<const std::string> message_of(std::string_view type, Position position,
                                              std::string_view data) {
  return std::make_shared<const std::string>(
      fmt::format(R"({{"type":"{}","position":{},"data":{}}})", type, position, data));
}

}  // namespace baize::gateway
