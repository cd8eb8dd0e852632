#include <algorithm>

#include "engine/rules/feed/checks.h"
#include "engine/rules/feed/rules.h"
#include "engine/rules/guards.h"
#include "events/text.h"
#include "projections/feed/feeds.h"
#include "projections/feed/flows.h"
#include "projections/organisation/organisation.h"

namespace baize::feed {
namespace {

constexpr std::int64_t most_feeds = 100;
constexpr std::int64_t most_money_types = 200;

/// Words with dots between, of which `*` stands for any one and a last `>` for any more.
bool is_subject(std::string_view subject) {
  const auto words = split(subject, '.');
  return std::ranges::all_of(words, [&](const std::string_view& word) {
    if (word == "*" || (word == ">" && &word == &words.back())) return true;
    return !word.empty() && !has_control_characters(word) &&
           word.find_first_of(" *>") == std::string_view::npos;
  });
}

Outcome<void> check(const Settings& settings, Source source) {
  if (!is_zone(settings.zone)) return invalid("zone", Cause::not_allowed);
  if (!settings.subject) return {};
  if (source != Source::platform) return refuse(Refusal::wrong_kind_of_feed, {.field = "subject"});
  if (!is_subject(*settings.subject)) return invalid("subject", Cause::not_allowed);
  return {};
}

Outcome<FeedView> map_all(Context& at, FeedId id, const std::vector<MoneyType>& wanted) {
  for (const MoneyType& each : wanted) {
    if (const auto mapped = map_money_type(at, id, each); !mapped) return refusal_of(mapped);
  }
  return show_feed(at, {id});
}

}  // namespace

Outcome<FeedView> add_feed(Context& at, const AddFeed& command) {
  if (const auto room = has_room(at, under<Feed>(), "feeds", most_feeds); !room)
    return refusal_of(room);
  const Source source = command.source.value_or(Source::platform);
  Settings settings{command.name,
                    command.zone.value_or(at.rows.get<organisation::Venue>(at.venue_id).zone),
                    command.system.value_or(source == Source::platform ? "online" : "pokerstars")};
  change_or_clear(settings.subject, command.subject);
  if (const auto sound = check(settings, source); !sound) return refusal_of(sound);

  auto wanted = command.currencies;
  if (command.currency || std::ranges::count(wanted, 0, &MoneyType::money_type) == 0)
    wanted.insert(wanted.begin(),
                  {0, command.currency.value_or(organisation::currency_of(at.rows).code)});
  const auto id = at.new_id<FeedId>();
  at.record(FeedAdded{id, source, settings});
  return map_all(at, id, wanted);
}

Outcome<FeedView> change_feed(Context& at, const ChangeFeed& command) {
  const auto feed = go_to_feed(at, command.feed_id);
  if (!feed) return refusal_of(feed);
  Settings settings = feed->settings;
  change(settings.name, command.name);
  change(settings.zone, command.zone);
  change_or_clear(settings.subject, command.subject);
  if (const auto sound = check(settings, feed->source); !sound) return refusal_of(sound);

  if (settings != feed->settings) at.record(FeedChanged{feed->id, settings});
  return map_all(at, feed->id, command.currencies);
}

Outcome<void> map_money_type(Context& at, FeedId id, const MoneyType& wanted) {
  Feed feed = at.rows.get<Feed>(id);
  const Mapping mapping{static_cast<std::int32_t>(wanted.money_type), wanted.currency,
                        unit_of(wanted.currency, organisation::currency_of(at.rows))};
  if (!mapping.unit && mapping.currency != play_money)
    return invalid("currency", Cause::not_allowed);
  if (const Mapping* known = mapping_of(feed, mapping.money_type)) {
    if (*known != mapping) return refuse(Refusal::money_type_mapped, {.field = "currencies"});
    return {};
  }
  if (std::ssize(feed.currencies) >= most_money_types)
    return limit_reached("currencies", most_money_types);

  feed.currencies.push_back(mapping);
  const auto* purse = at.rows.find<Purse>(id, mapping.money_type);
  at.record(MoneyTypeMapped{id, mapping.money_type, mapping.currency, mapping.unit},
            postings_for(feed, mapping.money_type, purse ? purse->flows : Flows{}));
  review_purse(at, feed, mapping.money_type);
  return {};
}

Outcome<Feed> go_to_feed(Context& at, FeedId id, std::optional<Source> source) {
  const auto feed = known_feed(at.rows, id);
  if (!feed) return refusal_of(feed);
  if (source && (*feed)->source != source)
    return refuse(Refusal::wrong_kind_of_feed, {.field = "feed_id"});
  at.go_to((*feed)->venue_id);
  return **feed;
}

}  // namespace baize::feed
