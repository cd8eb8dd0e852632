// What anyone in the lobby may see. It is built field by field, so that nothing gets in by default.

#include "projections/cage/cage.h"
#include "projections/cash/views.h"
#include "projections/lobby/lobby.h"
#include "projections/lobby/public_name.h"
#include "projections/players/players.h"
#include "projections/spread/spread.h"
#include "projections/waitlist/lists.h"
#include "schemas/organisation.h"

namespace baize::lobby {
namespace {

using cash::CashTable;

std::string public_name(const Reading& at, PlayerId player) {
  return first_name_and_initial(at.secrets.name(players::get_player(at.rows, player).name));
}

std::int64_t number_of(const Reading& at, CashTableId table) {
  return at.rows.get<CashTable>(table).setup.table_number;
}

PublicTable public_table(const Reading& at, const CashTable& table) {
  const cash::Setup& setup = table.setup;
  PublicTable shown{.id = table.id,
                    .table_number = setup.table_number,
                    .status = table.status,
                    .waitlist_id = *setup.waitlist_id,
                    .game = waitlist::game_of(at.rows, *setup.waitlist_id),
                    .min_buyin = setup.spread->min_buyin,
                    .max_buyin = setup.spread->max_buyin,
                    .occupied = cash::occupied(table)};
  if (setup.must_move_for) shown.must_move_for = number_of(at, *setup.must_move_for);
  for (const cash::Seat& seat : table.seats) {
    shown.seats.push_back({std::ssize(shown.seats) + 1, cash::status_of(at.rows, seat)});
    if (!seat.session_id) continue;
    shown.seats.back().name =
        public_name(at, at.rows.get<cash::Session>(*seat.session_id).player_id);
  }
  return shown;
}

PublicGame public_game(const Reading& at, const waitlist::Waitlist& list,
                       std::span<const CashTable* const> tables) {
  PublicGame shown{list.id, waitlist::game_of(at.rows, list.id),
                   spread::game_type(at.rows, list.game_type_id).name, list.stakes};
  for (const CashTable* table : waitlist::tables_fed_by(list, tables)) {
    ++shown.tables;
    shown.players += cash::occupied(*table);
    shown.free_seats += cash::free_seats(*table);
  }
  for (const WaitlistEntryId id : list.entry_ids) {
    const auto& entry = at.rows.get<waitlist::Entry>(id);
    shown.waiting.push_back({std::ssize(shown.waiting) + 1, public_name(at, entry.player_id)});
    if (entry.status != waitlist::Status::called) continue;
    shown.waiting.back().called_to =
        number_of(at, cash::place_held_for(at.rows, entry.player_id)->table_id);
  }
  return shown;
}

}  // namespace

Outcome<Lobby> show_lobby(const Reading& at, const ShowLobby&) {
  Lobby lobby{at.rows.get<organisation::Venue>(at.venue_id).name,
              spread::settings_of(at).cycle_seconds, std::max(cage::cage_of(at).jackpot, Money{})};
  const auto tables = cash::tables_of(at);
  for (const auto* list : waitlist::open_lists(at)) {
    lobby.games.push_back(public_game(at, *list, tables));
  }
  for (const CashTable* table : tables) {
    if (table->status != cash::TableStatus::closed)
      lobby.tables.push_back(public_table(at, *table));
  }
  return lobby;
}

}  // namespace baize::lobby
