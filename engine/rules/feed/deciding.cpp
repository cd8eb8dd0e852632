#include "engine/rules/feed/booking.h"
#include "engine/rules/feed/rules.h"
#include "engine/rules/guards.h"
#include "projections/feed/feeds.h"
#include "projections/feed/flows.h"
#include "projections/feed/stacks.h"

namespace baize::feed {
namespace {

Refusing does_not_fit() { return refuse(Refusal::decision_not_allowed, {.field = "decision"}); }

Outcome<void> write_off(Context& at, const Feed& feed, const Finding& finding, Sealed reason) {
  const Discrepancy& about = finding.discrepancy;
  if (about.code == Code::hand_conflict || about.code == Code::unknown_money_type)
    return does_not_fit();
  at.record(
      FindingWrittenOff{feed.id, finding.id, about.code, std::move(reason)},
      postings_for(feed, about.money_type, {.written_off = flows_of(about, true).written_off}));
  return {};
}

Outcome<void> correct_top_ups(Context& at, const Feed& feed, const Discrepancy& about,
                              Sealed reason) {
  if (!about.player_id) return does_not_fit();
  const auto& stay = at.rows.get<Stay>(feed.id, *about.table_number, *about.player_id);
  if (!may_be_top_up(stay, about)) return does_not_fit();
  at.record(
      TopUpDecided{feed.id, stay.player_id, stay.table_number, about.difference, std::move(reason)},
      postings_for(feed, stay.money_type, {.bought_in = about.difference}));
  review_stay(at, feed, *about.table_number, *about.player_id);
  return {};
}

Outcome<void> choose_version(Context& at, const Feed& feed, const Discrepancy& about,
                             std::optional<std::int64_t> version, Sealed reason) {
  if (about.code != Code::hand_conflict) return does_not_fit();
  if (!version) return invalid("version", Cause::missing);
  const auto versions = std::ssize(at.rows.get<Played>(feed.id, *about.hand).versions);
  if (version > versions) return invalid("version", Cause::too_large, versions);
  Bookings bookings(at, feed);
  bookings.book_version(*about.hand, *version, std::move(reason));
  bookings.finish();
  return {};
}

Outcome<void> decide(Context& at, const Feed& feed, const DecideFinding& command) {
  if (!at.rows.find<OpenFinding>(feed.id, command.finding_id))
    return refuse(Refusal::finding_not_open, {.field = "finding_id"});
  const Finding finding = at.rows.get<Finding>(command.finding_id);
  const auto player = finding.discrepancy.player_id;
  const bool has_key = player && !at.rows.find<Erased>(id_cast(*player));
  Sealed reason = at.seal(has_key ? id_cast(*player) : id_cast(feed.id), command.reason);
  switch (command.decision) {
    case Decision::write_off:
      return write_off(at, feed, finding, std::move(reason));
    case Decision::top_up:
      return correct_top_ups(at, feed, finding.discrepancy, std::move(reason));
    case Decision::version:
      break;
  }
  return choose_version(at, feed, finding.discrepancy, command.version, std::move(reason));
}

}  // namespace

Outcome<FeedView> decide_finding(Context& at, const DecideFinding& command) {
  return needs_manager(at)
      .and_then([&] { return go_to_feed(at, command.feed_id); })
      .and_then([&](const Feed& feed) { return decide(at, feed, command); })
      .and_then([&] { return show_feed(at, {command.feed_id}); });
}

}  // namespace baize::feed
