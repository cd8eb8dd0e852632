#include "engine/rules/home/guards.h"
#include "engine/rules/home/rules.h"
#include "engine/rules/players/rules.h"
#include "projections/home/figures.h"
#include "projections/home/games.h"

namespace baize::home {
namespace {

/// An entry can be put right after its player has cashed out, which is when mistakes come to
/// light. Their payout follows. One that already has the amount wanted leaves the game alone.
Outcome<Movement> entry_of(Context& at, GameId game, EntryId id, MovementKind kind,
                           Money wanted = {}) {
  const auto* entry = at.rows.find<Movement>(game, id);
  const bool stays = entry && entry->amount == wanted;
  if (const auto open = stays ? unended_game(at, game) : open_game(at, game); !open) {
    return refusal_of(open);
  }
  if (entry && entry->kind == kind) return *entry;
  if (entry && entry->kind == MovementKind::credit) return refuse(Refusal::entry_is_credit);
  return not_found("entry_id");
}

/// The postings that take an entry from its amount to another.
Postings restated(const Movement& entry, Money amount) {
  return owes(entry.session_id, entry.player_id, entry.from_player_id.value_or(the_table),
              amount - entry.amount);
}

/// A correction is no way to give more chips to someone who has excluded themselves.
Outcome<void> may_raise(const Reading& at, const CorrectEntry& command) {
  const auto* entry = at.rows.find<Movement>(command.session_id, command.entry_id);
  if (!entry || command.amount <= entry->amount) return {};
  return players::may_play(at, entry->player_id);
}

}  // namespace

Outcome<Movement> buy_in(Context& at, const BuyIn& command) {
  return note_buy_in(at, command).and_then([&](const Movement& entry) {
    return players::may_play(at, entry.player_id).map([&] { return entry; });
  });
}

Outcome<Movement> note_buy_in(Context& at, const BuyIn& command) {
  const GameId game = command.session_id;
  if (const auto open = open_game(at, game); !open) return refusal_of(open);
  const auto seat = playing(at, game, command.player_id, "player_id");
  if (!seat) return refusal_of(seat);

  const auto id = at.new_id<EntryId>();
  const PlayerId player = (*seat)->player_id;
  at.record(BoughtIn{game, id, player, command.amount},
            owes(game, player, the_table, command.amount));
  return at.rows.get<Movement>(game, id);
}

Outcome<Movement> correct_buy_in(Context& at, const CorrectEntry& command) {
  if (const auto may = may_raise(at, command); !may) return refusal_of(may);
  return note_correction(at, command);
}

Outcome<Movement> note_correction(Context& at, const CorrectEntry& command) {
  auto entry =
      entry_of(at, command.session_id, command.entry_id, MovementKind::buy_in, command.amount);
  if (!entry || entry->amount == command.amount) return entry;

  at.record(
      BuyInCorrected{entry->session_id, entry->id, entry->player_id, command.amount, entry->amount},
      restated(*entry, command.amount));
  return at.rows.get<Movement>(entry->session_id, entry->id);
}

Outcome<Movement> void_buy_in(Context& at, const VoidEntry& command) {
  auto entry = entry_of(at, command.session_id, command.entry_id, MovementKind::buy_in);
  if (!entry) return entry;

  at.record(BuyInVoided{entry->session_id, entry->id, entry->player_id, entry->amount},
            restated(*entry, Money{}));
  return entry;
}

Outcome<Movement> lend_chips(Context& at, const LendChips& command) {
  const GameId game = command.session_id;
  if (const auto open = open_game(at, game); !open) return refusal_of(open);
  const auto lender = playing(at, game, command.from_player_id, "from_player_id");
  if (!lender) return refusal_of(lender);
  const auto borrower = playing(at, game, command.to_player_id, "to_player_id");
  if (!borrower) return refusal_of(borrower);
  const PlayerId from = (*lender)->player_id;
  const PlayerId to = (*borrower)->player_id;
  if (from == to) return refuse(Refusal::same_player);
  if (const auto allowed = players::may_play(at, to); !allowed) return refusal_of(allowed);

  const auto id = at.new_id<EntryId>();
  at.record(ChipsLent{game, id, from, to, command.amount}, owes(game, to, from, command.amount));
  return at.rows.get<Movement>(game, id);
}

Outcome<Movement> correct_credit(Context& at, const CorrectEntry& command) {
  if (const auto may = may_raise(at, command); !may) return refusal_of(may);
  auto entry =
      entry_of(at, command.session_id, command.entry_id, MovementKind::credit, command.amount);
  if (!entry || entry->amount == command.amount) return entry;

  at.record(CreditCorrected{entry->session_id, entry->id, *entry->from_player_id, entry->player_id,
                            command.amount, entry->amount},
            restated(*entry, command.amount));
  return at.rows.get<Movement>(entry->session_id, entry->id);
}

Outcome<Movement> void_credit(Context& at, const VoidEntry& command) {
  auto entry = entry_of(at, command.session_id, command.entry_id, MovementKind::credit);
  if (!entry) return entry;

  at.record(CreditVoided{entry->session_id, entry->id, *entry->from_player_id, entry->player_id,
                         entry->amount},
            restated(*entry, Money{}));
  return entry;
}

Outcome<SeatView> cash_out(Context& at, const CashOut& command) {
  const GameId game = command.session_id;
  if (const auto open = open_game(at, game); !open) return refusal_of(open);
  const auto seat = playing(at, game, command.player_id, "player_id");
  if (!seat) return refusal_of(seat);

  const PlayerId player = (*seat)->player_id;
  at.record(CashedOut{game, player, command.chips, command.chips + net_balance(**seat)},
            owes(game, the_table, player, command.chips));
  return view_of(at.rows, at.rows.get<Seat>(game, player));
}

Outcome<SeatView> undo_cash_out(Context& at, const UndoCashOut& command) {
  const GameId game = command.session_id;
  if (const auto open = open_game(at, game); !open) return refusal_of(open);
  const auto seat = seated(at, game, command.player_id, "player_id");
  if (!seat) return refusal_of(seat);
  const auto chips = (*seat)->chips;
  if (!chips) return refuse(Refusal::player_not_cashed_out);

  const PlayerId player = (*seat)->player_id;
  at.record(CashOutUndone{game, player, *chips}, owes(game, player, the_table, *chips));
  return view_of(at.rows, at.rows.get<Seat>(game, player));
}

}  // namespace baize::home
