#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "cli/books.h"
#include "cli/commands.h"
#include "cli/terminal.h"
#include "schemas/audit_api.h"

namespace baize::cli {
namespace {

using fmt::format;

Day day_of(const std::string& given, Books& books) {
  if (given == "today") return books.venue().today;
  if (given == "yesterday") return books.venue().today - 1;
  if (const auto day = parse_day(given)) return *day;
  throw Failure(Exit::refused, "--day must be YYYY-MM-DD, today or yesterday");
}

/// A commit is never told in part: past `until`, only the rest of its commit is.
template <class Visit>
void each_event(Books& books, audit::ListEvents query, std::optional<Position> until, Visit visit) {
  for (bool inside_commit = false; query.after;) {
    const auto page = books.ask<audit::EventPage>(query);
    for (const audit::Event& event : page.events) {
      if (until && event.position > *until && !inside_commit) return;
      inside_commit = !event.ends_commit;
      visit(event);
    }
    query.after = page.next;
  }
}

/// Tells events as they come, and keeps what they moved.
class Story {
 public:
  Story(Books& books, bool json) : books_(books), json_(json) {
    if (json_) say_json(R"({"events":[)");
  }

  void tell(const audit::Event& event) {
    if (json_) {
      say_json((last_ == 0 ? "" : ",") + json_of(event));
    } else {
      say_line(event);
    }
    last_ = std::max(last_, event.position);
    for (const audit::Leg& leg : event.postings) moved_[{leg.account, leg.currency}] += leg.amount;
  }

  void close() {
    const auto accounts = closing_balances();
    if (json_) {
      std::string list;
      for (const auto& account : accounts) list += (list.empty() ? "" : ",") + json_of(account);
      return say_json(format(R"(],"position":{},"accounts":[{}]}})", last_, list));
    }
    if (last_ == 0) return say("Nothing happened.");
    if (accounts.empty()) return;
    std::vector<std::vector<std::string>> rows{{"", "", "moved", "balance"}};
    for (const auto& account : accounts) {
      const Currency unit =
          account.currency == books_.currency().code || account.currency == "CHIPS"
              ? books_.currency()
              : Currency{account.currency, 0};
      rows.push_back({account.label, account.name,
                      to_text(moved_.at({account.name, account.currency}), unit),
                      to_text(account.balance, unit), account.currency});
    }
    say();
    say(format("Closing balances at position {} (positive owes, negative is owed):", last_));
    say_table("  ", "llrrl", rows);
  }

 private:
  void say_line(const audit::Event& event) {
    const auto& venues = books_.organisation().venues;
    const auto found = std::ranges::find(venues, event.venue_id, &organisation::VenueView::id);
    const auto& venue = found == venues.end() ? venues.front() : *found;
    if (day_ != event.day) {
      if (day_) say();
      say(format("The night of {}", to_text(*(day_ = event.day))));
    }
    say(format("{:>8}  {}  {}{}{}", event.position,
               time_of_day_text(wall_clock(event.at, venue.zone)),
               venues.size() > 1 ? venue.code + "  " : "", event.text,
               event.actor ? format("  [{}]", *event.actor) : ""));
  }

  /// Of the accounts that the story touched.
  std::vector<audit::AccountBalance> closing_balances() {
    std::vector<audit::AccountBalance> touched;
    for (audit::ListBalances query{.limit = 10'000}; !moved_.empty();) {
      const auto page = books_.ask<audit::Balances>(query, {format("as_of={}", last_)});
      std::ranges::copy_if(page.accounts, std::back_inserter(touched), [&](const auto& account) {
        return moved_.contains({account.name, account.currency});
      });
      if (!page.next) break;
      query.after = page.next;
    }
    return touched;
  }

  Books& books_;
  bool json_;
  Position last_ = 0;
  std::optional<Day> day_;
  std::map<std::pair<std::string, std::string>, Money> moved_;
};

}  // namespace

Exit replay(const Common& common, const ReplayOptions& options) {
  if (!options.day && !options.from && !options.until)
    throw Failure(Exit::refused, "say what to replay: --day, or --from and --until");
  if (options.from && options.until && *options.from > *options.until)
    throw Failure(Exit::refused, "--from is after --until");
  Books books(common.data);
  audit::ListEvents query{.after = std::max<Position>(options.from.value_or(1), 1) - 1,
                          .limit = 1000};
  if (options.day) query.day = day_of(*options.day, books);

  // A range is told in the log's order, and a night in the order that things happened.
  Story story(books, common.json);
  std::vector<audit::Event> night;
  each_event(books, query, options.until, [&](const audit::Event& event) {
    if (options.day) {
      night.push_back(event);
    } else {
      story.tell(event);
    }
  });
  std::ranges::stable_sort(night, {}, &audit::Event::at);
  for (const audit::Event& event : night) story.tell(event);
  story.close();
  return Exit::fine;
}

}  // namespace baize::cli
