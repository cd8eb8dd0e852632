#include "projections/cash/session_change.h"
#include "projections/rake/takes.h"
#include "schemas/cage.h"

namespace baize::rake {
namespace {

using cash::Session;

/// `sign` is 1 for a new take and -1 for a voided one.
void add_up(Rows& rows, VenueId venue, const Take& take, int sign) {
  const auto counted = [sign](Money amount) { return sign > 0 ? amount : -amount; };
  const Money rake = counted(take.rake);
  const Money jackpot = counted(take.jackpot_drop);
  const Money emptied =
      counted(take.total_rake.value_or(Money{}) + take.total_jackpot.value_or(Money{}));

  auto& day = rows.edit_or_add(RakeDay{take.day, take.table_id, take.waitlist_id});
  day.rake += rake;
  day.jackpot_drop += jackpot;
  day.hands_dealt += sign * take.hands_dealt;

  auto& cage = rows.edit_or_add(cage::Cage{venue});
  cage.rake += rake;
  cage.jackpot += jackpot;
  cage.chips_outstanding -= rake + jackpot;
  cage.chips += emptied;
  rows.edit_or_add(cage::Tray{venue, take.table_id}).drop_box += rake + jackpot - emptied;
}

template <class Event>
Take take_of(const Stamp& stamp, const Event& event, TakeKind kind) {
  return {.id = event.take_id,
          .table_id = event.table_id,
          .waitlist_id = event.waitlist_id,
          .kind = kind,
          .at = stamp.at,
          .day = stamp.day,
          .action = stamp.action};
}

void uncount(Rows& rows, const Take& count) {
  rows.erase<CountedPeriod>(count.table_id, count.at);
  for (const Take* take : takes_between(rows, count.table_id, *count.period_start, count.at)) {
    if (take->count_id != count.id) continue;
    rows.edit<Take>(take->table_id, take->at, take->id).count_id.reset();
  }
}

}  // namespace

void reduce(Rows& rows, const Stamp& stamp, const HandRaked& event) {
  Take take = take_of(stamp, event, TakeKind::hand);
  take.rake = event.rake;
  take.jackpot_drop = event.jackpot_drop;
  take.hands_dealt = 1;
  take.pot = event.pot;
  add_up(rows, stamp.venue_id, rows.put(take), 1);
}

void reduce(Rows& rows, const Stamp& stamp, const TimeCharged& event) {
  Take take = take_of(stamp, event, TakeKind::time);
  take.rake = event.amount;
  take.session_id = event.session_id;
  add_up(rows, stamp.venue_id, rows.put(take), 1);
  cash::change_session(rows, event.session_id, [&](Session& session) {
    session.time_charged += event.amount;
    session.paid_from = stamp.at;
    session.paid_until = event.paid_until;
  });
}

void reduce(Rows& rows, const Stamp&, const TimeRanOut& event) {
  cash::change_session(rows, event.session_id, [](Session& session) {
    session.paid_from.reset();
    session.paid_until.reset();
  });
}

void reduce(Rows& rows, const Stamp& stamp, const DropCounted& event) {
  for (const Take* take : uncounted(rows, event.table_id, event.period_start, event.period_end)) {
    rows.edit<Take>(take->table_id, take->at, take->id).count_id = event.take_id;
  }
  Take count = take_of(stamp, event, TakeKind::count);
  count.rake = event.rake;
  count.jackpot_drop = event.jackpot_drop;
  count.hands_dealt = event.hands;
  count.period_start = event.period_start;
  count.total_rake = event.total_rake;
  count.total_jackpot = event.total_jackpot;
  add_up(rows, stamp.venue_id, rows.put(count), 1);
  rows.put(CountedPeriod{event.table_id, event.period_end, event.period_start});
}

void reduce(Rows& rows, const Stamp& stamp, const TakeVoided& event) {
  const Take take = rows.get<Take>(event.table_id, event.taken_at, event.take_id);
  rows.erase<Take>(take.table_id, take.at, take.id);
  add_up(rows, stamp.venue_id, take, -1);
  if (take.kind == TakeKind::count) uncount(rows, take);
  if (!take.session_id) return;
  cash::change_session(rows, *take.session_id, [&](Session& session) {
    session.time_charged -= take.rake;
    if (event.unplayed && session.paid_from == take.at) {
      session.paid_until = std::exchange(session.paid_from, std::nullopt);
    }
  });
}

}  // namespace baize::rake
