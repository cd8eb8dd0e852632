#include "cli/feeds.h"

#include <algorithm>

#include "cli/commands.h"
#include "cli/terminal.h"
#include "events/text.h"

namespace baize::cli {

using namespace feed;

FeedView feed_named(Books& books, const std::string& given) {
  auto feeds = books.ask<FeedList>(ListFeeds{}).feeds;
  std::erase_if(
      feeds, [&](const FeedView& feed) { return to_text(feed.id) != given && feed.name != given; });
  if (feeds.size() == 1) return feeds.front();
  throw Failure(Exit::refused,
                (feeds.empty() ? "no feed is called " : "several feeds are called ") + given +
                    ". See `baize feed list`");
}

Exit add_feed(const Common& common, const FeedOptions& options) {
  AddFeed request{.name = options.name,
                  .source = options.histories ? Source::histories : Source::platform,
                  .zone = options.zone,
                  .currency = options.currency,
                  .system = options.system,
                  .subject = options.subject};
  for (const std::string& given : options.money_types) {
    const auto sides = split(given, '=');
    const auto code = sides.size() == 2 ? parse_integer(sides[0]) : std::nullopt;
    if (!code) throw Failure(Exit::refused, "--money-type must be CODE=CURRENCY, such as 2=EUR");
    request.currencies.push_back({*code, std::string(sides[1])});
  }
  const auto added = Books(common.data).ask<FeedView>(request);
  common.json ? say_json(json_of(added)) : say(to_text(added.id));
  return Exit::fine;
}

Exit list_feeds(const Common& common) {
  const auto list = Books(common.data).ask<FeedList>(ListFeeds{});
  if (common.json) {
    say_json(json_of(list));
    return Exit::fine;
  }
  std::vector<std::vector<std::string>> rows{{"ID", "NAME", "TAKES", "HANDS", "FINDINGS"}};
  for (const FeedView& feed : list.feeds) {
    rows.push_back({to_text(feed.id), feed.name, std::string(name_of(feed.source)),
                    std::to_string(feed.hands), std::to_string(feed.open_findings)});
  }
  say_table("", "lllrr", rows);
  return Exit::fine;
}

}  // namespace baize::cli
