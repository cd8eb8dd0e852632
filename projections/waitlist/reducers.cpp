#include <algorithm>

#include "projections/rows.h"
#include "schemas/waitlist.h"

namespace baize::waitlist {
namespace {

constexpr std::size_t most_expired_shown = 5;

/// Puts a rank ahead of every position.
constexpr std::int64_t head_start = std::int64_t{1} << position_bits;

void line_up(Rows& rows, const Entry& entry) {
  auto& list = rows.edit<Waitlist>(entry.waitlist_id);
  const auto rank_of = [&](WaitlistEntryId id) { return rows.get<Entry>(id).rank; };
  list.entry_ids.insert(std::ranges::upper_bound(list.entry_ids, entry.rank, {}, rank_of),
                        entry.id);
  std::erase_if(list.expired_ids, [&](WaitlistEntryId id) {
    return rows.get<Entry>(id).player_id == entry.player_id;
  });
  rows.put(LatestEntry{entry.player_id, entry.waitlist_id, entry.id});
}

}  // namespace

void reduce(Rows& rows, const Stamp& stamp, const WaitlistOpened& event) {
  auto& list = rows.edit_or_add(
      Waitlist{event.waitlist_id, stamp.venue_id, event.game_type_id, event.stakes});
  if (event.spread) list.spread = event.spread;
  if (std::exchange(list.is_active, true)) return;
  rows.edit_or_add(Board{stamp.venue_id}).waitlist_ids.push_back(list.id);
  rows.put(ListOf{stamp.venue_id, list.game_type_id, list.id});
}

void reduce(Rows& rows, const Stamp& stamp, const WaitlistClosed& event) {
  auto& list = rows.edit<Waitlist>(event.waitlist_id);
  list.is_active = false;
  list.expired_ids.clear();
  std::erase(rows.edit<Board>(stamp.venue_id).waitlist_ids, list.id);
}

void reduce(Rows& rows, const Stamp& stamp, const PlayerListed& event) {
  line_up(rows, rows.put(Entry{.id = event.entry_id,
                               .waitlist_id = event.waitlist_id,
                               .player_id = event.player_id,
                               .rank = stamp.position - (event.priority ? head_start : 0),
                               .excused = event.excused,
                               .joined_at = stamp.at,
                               .notes = event.notes}));
  rows.put(EntryOn{stamp.venue_id, stamp.day, event.entry_id});
}

void reduce(Rows& rows, const Stamp& stamp, const PlayerUnlisted& event) {
  auto& entry = rows.edit<Entry>(event.entry_id);
  entry.status = event.status;
  entry.ended_at = stamp.at;

  auto& list = rows.edit<Waitlist>(event.waitlist_id);
  std::erase(list.entry_ids, entry.id);
  if (event.status != Status::expired) return;
  list.expired_ids.insert(list.expired_ids.begin(), entry.id);
  cut_to_page(list.expired_ids, most_expired_shown);
}

void reduce(Rows& rows, const Stamp&, const PlayerRelisted& event) {
  auto& entry = rows.edit<Entry>(event.entry_id);
  entry.status = Status::waiting;
  entry.called_at.reset();
  entry.ended_at.reset();
  line_up(rows, entry);
}

}  // namespace baize::waitlist
