// A platform's events come twice and in any order, so nothing here may depend on which was first.

#include "engine/rules/feed/booking.h"
#include "engine/rules/feed/rules.h"
#include "events/compare.h"
#include "projections/feed/hands.h"
#include "projections/feed/sittings.h"

namespace baize::feed {
namespace {

/// Until a person chooses, the least of a hand's versions is booked: the least rake, and then any
/// order that does not hang on the ids we have given.
std::pair<Money, std::string> rank_of(Hand hand) {
  for (Part& part : hand.parts) part.player_id = {};
  std::string figures;
  append_canonical(figures, hand);
  return {hand.rake, std::move(figures)};
}

class Intake {
 public:
  Intake(Context& at, const Feed& feed) : at_(at), feed_(feed), bookings_(at, feed) {}

  Outcome<Taken> take_all(const TakeReports& command) && {
    taken_.ignored = command.ignored;
    for (const Report& report : command.reports) {
      if (report.hand) {
        if (const auto taken = take(*report.hand); !taken) return refusal_of(taken);
      }
      if (report.seat) take(*report.seat);
      if (report.history) take(*report.history);
      if (report.table) take(*report.table);
      if (report.unreadable) take(*report.unreadable);
    }
    bookings_.finish();
    taken_.duplicates = std::ssize(command.reports) - taken_.events;
    taken_.open_findings = at_.rows.get<Pulse>(feed_.id).open_findings;
    return taken_;
  }

 private:
  /// Its handle, unless it has been heard before.
  std::optional<Digest> first_hearing(Ref report) {
    std::string text = to_text(feed_.id).append(report.type->name);
    append_canonical(text, report);
    const Digest handle = at_.secrets.digest("feed.report", text);
    if (at_.rows.find<Heard>(handle)) return std::nullopt;
    ++taken_.events;
    return handle;
  }

  Outcome<void> take(const HandReport& report) {
    const std::int64_t number = report.hand.number;
    Hand hand = bookings_.identify(report);
    const auto* played = at_.rows.find<Played>(feed_.id, number);
    if (played && Bookings::version_of(*played, hand)) return {};
    ++taken_.events;
    if (!played) {
      ++taken_.hands;
      bookings_.add_hand(report, std::move(hand));
      return {};
    }
    const bool comes_first = played->decided == 0 && rank_of(hand) < rank_of(booked(*played));
    return bookings_.add_version(report, std::move(hand)).map([&](std::int64_t version) {
      if (comes_first) return bookings_.book_version(number, version);
      review_hand(at_, feed_, number);
    });
  }

  void take(const SeatReport& report) {
    const auto handle = first_hearing(report);
    if (!handle) return;
    const OutsiderId player = meet(at_, feed_, report.person);
    SeatReported seat{feed_.id,
                      player,
                      report.move,
                      report.table_number,
                      report.sitting,
                      report.amount,
                      report.terms,
                      *handle,
                      keep(at_, feed_, player, report.person.particulars)};
    Money moved = report.amount.value_or(Money{});
    const auto* sitting = at_.rows.find<Sitting>(player, report.sitting);
    if (sitting && sitting->is_reported) {
      // Of two buy-ins for one sitting the lower counts, and the stack check tells if it is wrong.
      const bool is_lower = report.amount && (!sitting->buy_in || report.amount < sitting->buy_in);
      if (!is_lower || sitting->table_number != report.table_number) seat.move = Move::other;
      moved -= sitting->buy_in.value_or(Money{});
    }
    const bool has_new_terms = sitting && sitting->terms != report.terms;
    const auto money_type = stay_of(at_.rows, feed_.id, report.table_number, player).money_type;
    bookings_.disturbed().by_seat(seat);
    at_.record(seat, postings_for(feed_, money_type, flows_of(seat.move, moved)));
    if (!has_new_terms) return;
    for (const Step& step : steps_of(at_.rows, at_.rows.get<Sitting>(player, report.sitting)))
      review_hand(at_, feed_, step.hand);
  }

  void take(const HistoryReport& report) {
    if (const auto handle = first_hearing(report))
      at_.record(HistoryReported{feed_.id, report.number, *handle, kept(report.particulars)});
  }

  void take(const TableReport& report) {
    if (const auto handle = first_hearing(report))
      at_.record(
          TableReported{feed_.id, report.table_number, {}, *handle, kept(report.particulars)});
  }

  void take(const Unreadable& report) {
    const auto handle = first_hearing(report);
    if (!handle) return;
    at_.record(MessageSetAside{feed_.id, *handle, kept(report.message)});
    at_.record(FindingRaised{feed_.id,
                             at_.new_id<FeedFindingId>(),
                             Code::unreadable,
                             {.code = Code::unreadable, .cause = report.cause}});
  }

  std::string kept(std::string_view particulars) { return keep(at_, feed_, {}, particulars); }

  Context& at_;
  const Feed& feed_;
  Bookings bookings_;
  Taken taken_;
};

}  // namespace

Outcome<Taken> take_reports(Context& at, const TakeReports& command) {
  return go_to_feed(at, command.feed_id, Source::platform).and_then([&](const Feed& feed) {
    return Intake(at, feed).take_all(command);
  });
}

}  // namespace baize::feed
