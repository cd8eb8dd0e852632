#include "gateway/live/event_feed.h"

#include <algorithm>
#include <deque>

#include "events/json_writer.h"
#include "gateway/live/topic.h"
#include "replay/story.h"

namespace baize::gateway {
namespace {

/// Catching up is done this many events at a time, so that commands get their turn in between.
constexpr Position stride = 64;

class EventFeed final : public Feed, public std::enable_shared_from_this<EventFeed> {
 public:
  EventFeed(Engine& engine, EventFilter filter, std::optional<Position> after)
      : engine_(engine), filter_(std::move(filter)), read_(after.value_or(engine.durable())) {
    if (!after) ready_.push_back(message_of("snapshot", read_, "null"));
  }

  std::shared_ptr<const std::string> next() override {
    if (ready_.empty()) {
      if (!reading_ && read_ < engine_.durable()) read_on();
      return nullptr;
    }
    auto message = std::move(ready_.front());
    ready_.pop_front();
    return message;
  }

 private:
  void read_on() {
    const Archive archive = engine_.archive();
    EventReader log(archive.log, archive.catalogue);
    std::deque<std::shared_ptr<const std::string>> messages;
    for (const Position last = std::min(read_ + stride, archive.position); read_ < last;) {
      const Event event = log.at(++read_);
      if (!filter_.matches(event)) continue;
      const auto told =
          tell(event, glossary_of(archive.catalogue, engine_.rows(), archive.secrets));
      messages.push_back(message_of("change", read_, to_json(told)));
    }

    // The names in them came from rows that may be ahead of the disk.
    reading_ = true;
    engine_.when_durable(
        [self = shared_from_this(), messages = std::move(messages)](bool durable) mutable {
          if (!durable) return;
          self->engine_.loop().post([self, messages = std::move(messages)]() mutable {
            self->ready_ = std::move(messages);
            self->reading_ = false;
            if (self->wake) self->wake();
          });
        });
  }

  Engine& engine_;
  EventFilter filter_;
  Position read_;
  bool reading_ = false;
  std::deque<std::shared_ptr<const std::string>> ready_;
};

}  // namespace

std::shared_ptr<Feed> follow_events(Engine& engine, EventFilter filter,
                                    std::optional<Position> after) {
  return std::make_shared<EventFeed>(engine, std::move(filter), after);
}

}  // namespace baize::gateway
