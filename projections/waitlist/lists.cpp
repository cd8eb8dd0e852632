#include "projections/waitlist/lists.h"

#include <algorithm>

#include "projections/cash/views.h"
#include "projections/players/players.h"
#include "projections/spread/spread.h"

namespace baize::waitlist {

using cash::CashTable;

Outcome<const Waitlist*> find_list(const Reading& at, WaitlistId id) {
  const auto* list = at.rows.find<Waitlist>(id);
  if (!list || list->venue_id != at.venue_id) return not_found("waitlist_id");
  return list;
}

const Waitlist* find_list(const Reading& at, GameTypeId game_type, std::string_view stakes) {
  for (const ListOf* known : at.rows.scan(under<ListOf>(at.venue_id, game_type), no_limit)) {
    const auto& list = at.rows.get<Waitlist>(known->waitlist_id);
    if (list.stakes == stakes) return &list;
  }
  return nullptr;
}

std::vector<const Waitlist*> open_lists(const Reading& at) {
  std::vector<const Waitlist*> lists;
  if (const auto* board = at.rows.find<Board>(at.venue_id)) {
    for (const WaitlistId id : board->waitlist_ids) lists.push_back(&at.rows.get<Waitlist>(id));
  }
  std::ranges::sort(lists, {}, [&](const Waitlist* list) {
    return std::tuple(spread::game_type(at.rows, list->game_type_id).sort_order, list->game_type_id,
                      !list->spread, list->spread ? list->spread->big_blind : Money{}, list->id);
  });
  return lists;
}

std::string game_of(const RowSource& rows, WaitlistId id) {
  const auto& list = rows.get<Waitlist>(id);
  return spread::game_type(rows, list.game_type_id).short_name + " " + list.stakes;
}

bool is_for(const Waitlist& list, const CashTable& table) {
  return table.setup.waitlist_id == list.id ||
         (list.stakes == any_stakes && table.setup.spread &&
          table.setup.spread->game_type_id == list.game_type_id);
}

std::vector<const CashTable*> tables_fed_by(const Waitlist& list,
                                            std::span<const CashTable* const> tables) {
  std::vector<const CashTable*> fed;
  std::ranges::copy_if(tables, std::back_inserter(fed), [&](const CashTable* table) {
    return table->status == cash::TableStatus::open && is_for(list, *table);
  });
  return fed;
}

const Entry* entry_of(const RowSource& rows, PlayerId player, WaitlistId list) {
  const auto* person = players::find_player(rows, player);
  const auto* latest = person ? rows.find<LatestEntry>(person->id, list) : nullptr;
  return latest ? &rows.get<Entry>(latest->entry_id) : nullptr;
}

EntryView view_of(const RowSource& rows, const Entry& entry) {
  EntryView view{.id = entry.id,
                 .waitlist_id = entry.waitlist_id,
                 .game = game_of(rows, entry.waitlist_id),
                 .player_id = entry.player_id,
                 .name = players::get_player(rows, entry.player_id).name,
                 .status = entry.status,
                 .joined_at = entry.joined_at,
                 .called_at = entry.called_at,
                 .playing = cash::session_of(rows, entry.player_id) != nullptr,
                 .notes = entry.notes};
  if (is_listed(entry)) {
    const auto& line = rows.get<Waitlist>(entry.waitlist_id).entry_ids;
    view.position = std::ranges::find(line, entry.id) - line.begin() + 1;
  }
  if (entry.status == Status::called) {
    view.hold = cash::hold_at(rows, *cash::place_held_for(rows, entry.player_id));
    view.response_deadline = view.hold->until;
  }
  return view;
}

WaitlistView view_of(const Reading& at, const Waitlist& list) {
  WaitlistView view{list.id, game_of(at.rows, list.id), list.game_type_id, list.stakes,
                    list.is_active};
  for (const CashTable* table : tables_fed_by(list, cash::tables_of(at))) {
    ++view.tables;
    view.free_seats += cash::free_seats(*table);
  }
  for (const auto id : list.entry_ids) {
    view.entries.push_back(view_of(at.rows, at.rows.get<Entry>(id)));
  }
  for (const auto id : list.expired_ids) {
    view.expired.push_back(view_of(at.rows, at.rows.get<Entry>(id)));
  }
  return view;
}

Outcome<Waitlists> list_waitlists(const Reading& at, const ListWaitlists&) {
  Waitlists all;
  for (const Waitlist* list : open_lists(at)) all.waitlists.push_back(view_of(at, *list));
  return all;
}

Outcome<EntryView> show_position(const Reading& at, const ShowPosition& query) {
  if (const auto list = find_list(at, query.waitlist_id); !list) return refusal_of(list);
  const auto* entry = entry_of(at.rows, query.player_id, query.waitlist_id);
  if (!entry) return not_found("player_id");
  return view_of(at.rows, *entry);
}

std::optional<std::string> label_list(const RowSource& rows, const Secrets&, AnyId id) {
  const auto* list = rows.find<Waitlist>(id_cast<WaitlistId>(id));
  return list ? std::optional(game_of(rows, list->id)) : std::nullopt;
}

}  // namespace baize::waitlist
