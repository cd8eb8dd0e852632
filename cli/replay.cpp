#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "cli/away.h"
#include "cli/books.h"
#include "cli/commands.h"
#include "cli/terminal.h"
#include "schemas/audit_api.h"

namespace baize::cli {
namespace {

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
  Story(std::vector<closes::BundleVenue> venues, Currency currency, bool json)
      : venues_(std::move(venues)), currency_(std::move(currency)), json_(json) {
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

  [[nodiscard]] Position last() const { return last_; }
  [[nodiscard]] bool moved_anything() const { return !moved_.empty(); }
  /// Balances are known only at the end of a commit, and an import's commit holds many nights.
  void end_at(Position position) { last_ = position; }
  /// It is shown at the end if the story touched it.
  void offer(const audit::AccountBalance& account) {
    if (moved_.contains({account.name, account.currency})) accounts_.push_back(account);
  }

  void close() {
    if (json_) {
      std::string list;
      for (const auto& account : accounts_) list += (list.empty() ? "" : ",") + json_of(account);
      return say_json(fmt::format(R"(],"position":{},"accounts":[{}]}})", last_, list));
    }
    if (last_ == 0) return say("Nothing happened.");
    if (accounts_.empty()) return;
    std::vector<std::vector<std::string>> rows{{"", "", "moved", "balance"}};
    for (const auto& account : accounts_) {
      const Currency unit = account.currency == currency_.code || account.currency == "CHIPS"
                                ? currency_
                                : Currency{account.currency, 0};
      rows.push_back({account.label, account.name,
                      to_text(moved_.at({account.name, account.currency}), unit),
                      to_text(account.balance, unit), account.currency});
    }
    say();
    say(fmt::format("Closing balances at position {} (positive owes, negative is owed):", last_));
    say_table("  ", "llrrl", rows);
  }

 private:
  void say_line(const audit::Event& event) {
    const auto found = std::ranges::find(venues_, event.venue_id, &closes::BundleVenue::id);
    const auto& venue = found == venues_.end() ? venues_.front() : *found;
    if (day_ != event.day) {
      if (day_) say();
      say(fmt::format("The night of {}", to_text(*(day_ = event.day))));
    }
    say(fmt::format("{:>8}  {}  {}{}{}", event.position,
                    time_of_day_text(wall_clock(event.at, venue.zone)),
                    venues_.size() > 1 ? venue.code + "  " : "", event.text,
                    event.actor ? fmt::format("  [{}]", *event.actor) : ""));
  }

  std::vector<closes::BundleVenue> venues_;
  Currency currency_;
  bool json_;
  Position last_ = 0;
  std::optional<Day> day_;
  std::map<std::pair<std::string, std::string>, Money> moved_;
  std::vector<audit::AccountBalance> accounts_;
};

void offer_balances(Books& books, Story& story) {
  for (audit::ListBalances query{.limit = 10'000}; story.moved_anything();) {
    const auto page = books.ask<audit::Balances>(query, {fmt::format("as_of={}", story.last())});
    for (const auto& account : page.accounts) story.offer(account);
    if (!page.next) break;
    query.after = page.next;
  }
}

Exit replay_bundle(const Common& common, const ReplayOptions& options) try {
  const auto bundle = open_bundle(*options.bundle, options.key);
  if (!options.key) remark("The bundle is whole. Give --key to check whose it is, too.");
  const Glossary glossary = bundle.glossary(catalogue());
  Story story(bundle.heading.venues, glossary.currency, common.json);
  for (const Draft& event : bundle.events)
    story.tell(tell({event.envelope, event.event.ref()}, glossary));
  for (const auto& [key, balance] : bundle.ledgers.balances()) {
    const auto account = parse_account(key.first);
    story.offer({key.first, account ? label_of(*account, glossary) : "", key.second, balance});
  }
  story.close();
  return Exit::fine;
} catch (const Damage& damage) {
  throw Failure(Exit::fault, damage.what());
}

}  // namespace

Exit replay(const Common& common, const ReplayOptions& options) {
  if (options.bundle) return replay_bundle(common, options);
  if (!options.day && !options.from && !options.until)
    throw Failure(Exit::refused, "say what to replay: --day, --from and --until, or --bundle");
  if (options.from && options.until && *options.from > *options.until)
    throw Failure(Exit::refused, "--from is after --until");
  Books books(common.data);
  audit::ListEvents query{.after = std::max<Position>(options.from.value_or(1), 1) - 1,
                          .limit = 1000};
  if (options.day) query.day = books.day("--day", *options.day);

  // A range is told in the log's order, and a night in the order that things happened.
  std::vector<closes::BundleVenue> venues;
  for (const auto& venue : books.organisation().venues)
    venues.push_back({venue.id, venue.code, venue.zone});
  Story story(venues, books.currency(), common.json);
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
  if (!night.empty()) {
    each_event(books, {.after = story.last() - 1, .limit = 1000}, story.last(),
               [&](const audit::Event& event) { story.end_at(event.position); });
  }
  offer_balances(books, story);
  story.close();
  return Exit::fine;
}

}  // namespace baize::cli
