#include "gateway/live/feeds.h"

#include <algorithm>

#include "events/compare.h"
#include "events/json_writer.h"
#include "gateway/live/event_feed.h"
#include "gateway/live/topic.h"
#include "replay/past.h"

namespace baize::gateway {
namespace {

/// The first change goes out at once. Those on its heels wait this long, and go out as one.
constexpr Duration rest{20'000};

/// A wall of screens shares one token, and a player has only a phone or two.
std::size_t most_sockets(const Caller& caller) {
  if (caller.role == Role::display) return 2048;
  return caller.player_id ? 32 : 256;
}

/// What the client has, or nothing when that cannot be told and it had better be sent again.
std::string data_of(const Answer& answer, const Secrets& secrets) try {
  return answer.replies ? to_json(answer.replies->front().ref(), &secrets) : "";
} catch (const Damage&) {
  return "";
}

}  // namespace

Feeds::Feeds(Site& site) : site_(site) { site_.engine.watch(this); }
Feeds::~Feeds() { site_.engine.watch(nullptr); }

void Feeds::open(Wish wish, Opened opened) {
  Engine& engine = site_.engine;
  auto place = place_for(wish.caller);
  if (!place) return opened(refusal_of(place));
  wish.place = std::move(*place);
  if (!wish.route) {
    auto filter = EventFilter::of(wish.input.as<audit::ListEvents>(), wish.caller.venue_ids,
                                  engine.catalogue());
    if (!filter) return opened(refusal_of(filter));
    const auto feed = follow_events(engine, std::move(*filter), wish.after);
    event_feeds_.push_back(feed);
    return opened(guarded(feed, wish));
  }

  const VenueId venue = wish.venue_id;
  const Query query = bind_query(*wish.route, Value::copy_of(wish.input.ref()));
  engine.read(venue, query,
              [this, &engine, query, wish = std::move(wish),
               opened = std::move(opened)](const Answer& now) mutable {
                if (!now.replies) return opened(refusal_of(now.replies));
                const auto after = wish.after;
                const VenueId at_venue = wish.venue_id;
                auto follow = [this, &engine, wish = std::move(wish),
                               opened = std::move(opened)](const Answer& then) mutable {
                  auto known = wish.after ? data_of(then, engine.secrets()) : "";
                  opened(guarded(topic_for(wish)->follow(wish.after, std::move(known)), wish));
                };
                if (!after || *after == now.position) return follow(now);
                read_past(engine, *after, at_venue, query, std::move(follow));
              });
}

Outcome<Quota::Share> Feeds::place_for(const Caller& caller) {
  std::erase_if(sockets_, [](const auto& entry) { return entry.second.is_unused(); });
  const auto who = caller.shared ? caller.shared->bits : caller.actor_id.bits;
  const auto most = most_sockets(caller);
  if (auto place = sockets_.try_emplace(who, most).first->second.take(1)) return place;
  return refuse(Refusal::too_many_connections,
                {.field = "sockets", .limit = static_cast<std::int64_t>(most)});
}

std::shared_ptr<Topic> Feeds::topic_for(const Wish& wish) {
  std::string name = to_text(wish.venue_id).append(wish.route->path).append("\n");
  append_canonical(name, wish.input.ref());
  std::erase_if(topics_, [](const auto& entry) { return entry.second.expired(); });
  auto topic = topics_[name].lock();
  if (!topic) {
    topic = std::make_shared<Topic>(site_.engine, wish.venue_id,
                                    bind_query(*wish.route, Value::copy_of(wish.input.ref())));
    topics_[name] = topic;
  }
  return topic;
}

std::shared_ptr<Feed> Feeds::guarded(std::shared_ptr<Feed> feed, const Wish& wish) {
  feed->place = wish.place;
  feed->is_allowed = [&site = site_, caller = wish.caller] {
    const auto now = holder_of(caller.credential_id, site.credentials, site.engine.rows());
    return now && now->role == caller.role && now->player_id == caller.player_id &&
           now->venue_ids == caller.venue_ids;
  };
  return feed;
}

void Feeds::row_changed(const RowKey& key) {
  if (!topics_.empty()) changed_.push_back(key);
}

void Feeds::rows_replaced() {
  for (const auto& [name, weak] : topics_) {
    if (const auto topic = weak.lock()) topic->go_stale();
  }
  refresh();
}

void Feeds::log_grew() {
  wake_all(event_feeds_);
  if (!resting_ && !changed_.empty()) refresh();
}

void Feeds::refresh() {
  auto changed = std::exchange(changed_, {});
  std::ranges::sort(changed);
  std::erase_if(topics_, [](const auto& entry) { return entry.second.expired(); });
  for (const auto& [name, weak] : topics_) {
    if (const auto topic = weak.lock()) {
      topic->notice(changed);
      topic->refresh();
    }
  }
  if (std::exchange(resting_, true)) return;
  site_.engine.loop().post_after(rest, [this] {
    resting_ = false;
    if (!changed_.empty()) refresh();
  });
}

}  // namespace baize::gateway
