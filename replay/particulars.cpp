#include "replay/particulars.h"

#include "events/flat.h"
#include "events/json_writer.h"
#include "projections/feed/feeds.h"
#include "schemas/platform.h"

namespace baize::feed {
namespace {

std::string json_of(const Secrets& secrets, const std::string& kept, const Type& type) {
  if (kept.empty()) return to_json(Value(type).ref());
  const auto opened = secrets.open({kept});
  return opened ? to_json(decode(*opened, type).ref()) : "null";
}

const std::vector<Kept>& kept_in(Ref event) {
  const auto* first = event.get_if<HandPlayed>();
  return first ? first->kept : event.get_if<HandDisputed>()->kept;
}

}  // namespace

Outcome<Particulars> show_particulars(const Study& books, const ShowParticulars& query) {
  const auto rows = books.rows();
  if (const auto feed = known_feed(*rows, query.feed_id); !feed) return refusal_of(feed);
  const auto* played = rows->find<Played>(query.feed_id, query.number);
  const auto histories = rows->scan(under<HistoryOf>(query.feed_id, query.number), no_limit);
  if (!played && histories.empty()) return not_found("number");

  Particulars particulars;
  EventReader events = books.events();
  for (const Version& version : played ? std::span(played->versions) : std::span<const Version>()) {
    const auto& kept = kept_in(events.at(version.position).body);
    auto& opened = particulars.versions.emplace_back();
    opened.hand = json_of(books.secrets, kept.front().particulars, platform::GameDone::schema);
    for (const Kept& part : std::span(kept).subspan(1))
      opened.parts.push_back(
          json_of(books.secrets, part.particulars, platform::Participation::schema));
  }
  for (const HistoryOf* history : histories) {
    const auto* reported = events.at(history->position).body.get_if<HistoryReported>();
    particulars.history.push_back(
        json_of(books.secrets, reported->particulars, platform::GameHistoryDone::schema));
  }
  return particulars;
}

}  // namespace baize::feed
