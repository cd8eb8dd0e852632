#pragma once

#include <span>

#include "projections/cash/floor.h"
#include "schemas/waitlist_api.h"

namespace baize::waitlist {

inline constexpr std::string_view any_stakes = "any";

inline bool is_listed(const Entry& entry) {
  return entry.status == Status::waiting || entry.status == Status::called;
}

Outcome<const Waitlist*> find_list(const Reading& at, WaitlistId id);
/// Open or not.
const Waitlist* find_list(const Reading& at, GameTypeId game_type, std::string_view stakes);
/// By game type, then by stakes.
std::vector<const Waitlist*> open_lists(const Reading& at);

/// Such as "NLH 1/2".
std::string game_of(const RowSource& rows, WaitlistId id);

/// Whether the table deals, or last dealt, what the list is waiting for.
bool is_for(const Waitlist& list, const cash::CashTable& table);
/// The open ones.
std::vector<const cash::CashTable*> tables_fed_by(const Waitlist& list,
                                                  std::span<const cash::CashTable* const> tables);

/// A player's latest entry, on the list or not.
const Entry* entry_of(const RowSource& rows, PlayerId player, WaitlistId list);

EntryView view_of(const RowSource& rows, const Entry& entry);
WaitlistView view_of(const Reading& at, const Waitlist& list);

Outcome<Waitlists> list_waitlists(const Reading& at, const ListWaitlists& query);
Outcome<EntryView> show_position(const Reading& at, const ShowPosition& query);

std::optional<std::string> label_list(const RowSource& rows, const Secrets&, AnyId id);

}  // namespace baize::waitlist
