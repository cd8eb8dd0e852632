#include "gateway/links/feed_readers.h"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>

#include "engine/rules/feed/rules.h"
#include "gateway/importers/platform/events.h"
#include "gateway/links/doorway.h"
#include "gateway/links/nats.h"
#include "schemas/organisation.h"

namespace baize::gateway {
namespace {

constexpr int most_in_a_fetch = 200;
constexpr Duration a_while{200'000};
constexpr int waits_between_checks = 25;
constexpr std::size_t most_bytes_set_aside = 256 << 10;

feed::Report set_aside(const nats::Message& message, const Refused& refused) {
  const auto text =
      fmt::format("{}\n{}", message.subject(), message.data().substr(0, most_bytes_set_aside));
  return {.unreadable = feed::Unreadable{.cause = refused.message, .message = text}};
}

/// A restored copy has a new origin, and so reads the stream again from its start.
std::string consumer_for(const Engine& engine, const feed::Feed& feed) {
  const auto origin = engine.rows().get<organisation::Organisation>().origin;
  const Digest digest = engine.secrets().digest(
      "feed.consumer", fmt::format("{} {}", origin, *feed.settings.subject));
  return fmt::format("baize-{}-{:016x}", to_text(feed.id), digest.high);
}

}  // namespace

class FeedReaders::Reader {
 public:
  Reader(Site& site, const feed::Feed& feed)
      : site_(site),
        feed_(feed),
        consumer_(consumer_for(site.engine, feed)),
        vigil_("the feed " + to_text(feed.id) + " cannot be read", [this](Vigil&) { read(); }) {}

  [[nodiscard]] bool is_for(const feed::Feed& feed) const {
    return !vigil_.is_stopping() && feed.id == feed_.id &&
           feed.settings.subject == feed_.settings.subject;
  }
  void stop() { vigil_.stop(); }
  [[nodiscard]] bool has_stopped() const { return vigil_.has_stopped(); }
  [[nodiscard]] feed::BrokerReading reading() const {
    return {feed_.id, vigil_.trouble(), waiting_};
  }

 private:
  void read() {
    const nats::Connection connection(*site_.links.nats);
    nats::Consumer consumer(connection, *feed_.settings.subject, consumer_);
    for (int waits = 0; !vigil_.is_stopping();) {
      const auto messages = consumer.fetch(most_in_a_fetch, a_while);
      if (messages.empty() && ++waits % waits_between_checks == 0) consumer.check();
      if (!messages.empty()) take(messages);
      for (const nats::Message& message : messages) message.acknowledge();
      waiting_ = messages.empty() ? 0 : messages.back().waiting();
      vigil_.note(std::nullopt);
    }
  }

  /// One message that the books refuse must not hold up the rest, nor be lost.
  void take(std::span<const nats::Message> messages) {
    std::vector<feed::Report> reports;
    for (const nats::Message& message : messages) {
      auto report = read_message(message.subject(), message.data(), message.id());
      if (!report) reports.push_back(set_aside(message, report.error()));
      if (report && *report) reports.push_back(std::move(**report));
    }
    const auto taken = commit(std::move(reports));
    if (taken) return;
    if (messages.size() == 1) {
      if (!commit({set_aside(messages.front(), taken.error())}))
        throw nats::Trouble(taken.error().message);
      return;
    }
    for (const nats::Message& message : messages) take({&message, 1});
  }

  Outcome<feed::Taken> commit(std::vector<feed::Report> reports) {
    Submission submission{.venue_id = feed_.venue_id};
    submission.commands.push_back(
        command_for<feed::take_reports>(feed::TakeReports{feed_.id, std::move(reports)}));
    return reply_in<feed::Taken>(Doorway(site_.engine, vigil_).submit(std::move(submission)));
  }

  Site& site_;
  const feed::Feed feed_;
  const std::string consumer_;
  std::atomic<std::int64_t> waiting_ = 0;
  Vigil vigil_;
};

FeedReaders::FeedReaders(Site& site) : site_(site) { keep_up_with_settings(); }

FeedReaders::~FeedReaders() {
  for (Reader& reader : readers_) reader.stop();
}

void FeedReaders::keep_up_with_settings() {
  const auto feeds = site_.engine.rows().scan(under<feed::Feed>(), no_limit);
  for (Reader& reader : readers_) {
    if (std::ranges::none_of(feeds, [&](const feed::Feed* feed) { return reader.is_for(*feed); }))
      reader.stop();
  }
  readers_.remove_if([](const Reader& reader) { return reader.has_stopped(); });

  site_.readings.clear();
  for (const feed::Feed* feed : feeds) {
    if (!feed->settings.subject) continue;
    site_.readings[feed->id] = {feed->id, "The server was started without BAIZE_NATS_URL."};
    if (!site_.links.nats) continue;
    const auto found =
        std::ranges::find_if(readers_, [&](const Reader& each) { return each.is_for(*feed); });
    site_.readings[feed->id] =
        (found == readers_.end() ? readers_.emplace_back(site_, *feed) : *found).reading();
  }
  site_.engine.loop().post_after(a_while, [this] { keep_up_with_settings(); });
}

}  // namespace baize::gateway
