// A game's life, and who is in it.

#include "projections/home/results.h"

namespace baize::home {
namespace {

void shelve(Rows& rows, GameId id, Status status) {
  auto& game = rows.edit<Game>(id);
  rows.erase<Listing>(game.venue_id, game.status == Status::archived, game.night, id);
  rows.put(Listing{game.venue_id, status == Status::archived, game.night, id});
  game.status = status;
}

}  // namespace

void reduce(Rows& rows, const Stamp& stamp, const GameStarted& event) {
  rows.put(Game{.id = event.session_id,
                .venue_id = stamp.venue_id,
                .name = event.name,
                .started_at = stamp.at,
                .night = stamp.day});
  rows.put(Listing{stamp.venue_id, false, stamp.day, event.session_id});
}

void reduce(Rows& rows, const Stamp&, const GameRenamed& event) {
  rows.edit<Game>(event.session_id).name = event.name;
}

void reduce(Rows& rows, const Stamp& stamp, const GameEnded& event) {
  auto& game = rows.edit<Game>(event.session_id);
  game.status = Status::ended;
  game.ended_at = stamp.at;
  restate_results(rows, game);
}

void reduce(Rows& rows, const Stamp&, const GameReopened& event) {
  auto& game = rows.edit<Game>(event.session_id);
  game.status = Status::open;
  game.ended_at.reset();
  restate_results(rows, game);
}

void reduce(Rows& rows, const Stamp&, const GameArchived& event) {
  shelve(rows, event.session_id, Status::archived);
}

void reduce(Rows& rows, const Stamp&, const GameRestored& event) {
  shelve(rows, event.session_id, Status::ended);
}

void reduce(Rows& rows, const Stamp& stamp, const PlayerJoined& event) {
  rows.put(Seat{event.session_id, event.player_id, stamp.position, event.external_id});
  ++rows.edit<Game>(event.session_id).players;
}

void reduce(Rows& rows, const Stamp&, const PlayerRemoved& event) {
  rows.erase<Seat>(event.session_id, event.player_id);
  --rows.edit<Game>(event.session_id).players;
}

void reduce(Rows& rows, const Stamp&, const LedgerImported& event) {
  auto& ledger = rows.edit_or_add(ImportedLedger{event.session_id});
  for (const Sitting& sitting : ledger.sittings) {
    if (sitting.dated) rows.erase<SittingIn>(sitting.handle, event.session_id);
  }
  rows.put(LedgerVersion{event.version, event.session_id});
  ledger.hundred = event.hundred;
  ledger.sittings = event.sittings;
  for (const Sitting& sitting : ledger.sittings) {
    if (sitting.dated) rows.put(SittingIn{sitting.handle, event.session_id});
  }
}

}  // namespace baize::home
