// At the venue that keeps the wallet.

#include <algorithm>

#include "engine/rules/guards.h"
#include "engine/rules/roaming/rules.h"
#include "engine/rules/wallet/rules.h"
#include "projections/chain/chain.h"
#include "projections/players/players.h"
#include "projections/roaming/roaming.h"
#include "projections/wallet/wallets.h"

namespace baize::roaming {
namespace {

using Draws = std::vector<wallet::Draw>;

/// As much as there is. Credit that is tied to a bonus can leave only for a bill, because untying
/// it could not be taken back if the hold were voided.
Draws draws_to_hold(const RowSource& rows, PlayerId player, Money amount, bool is_for_bill) {
  if (is_for_bill) return wallet::draws_for(rows, player, amount);
  const Money free = std::min(amount, wallet::free_credit(wallet::wallet_of(rows, player)));
  return free.is_positive() ? Draws{{std::nullopt, free}} : Draws{};
}

void hold(Context& at, HoldPlaced event) {
  event.amount = wallet::total_of(event.draws);
  at.record(event, wallet::postings_of(event.draws, event.player_id, held_for(event.peer_id)));
}

void release(Context& at, HoldReleased event) {
  const auto* held = at.rows.find<Hold>(event.hold_id);
  const Draws draws = held ? held->draws : Draws{};
  event.amount = wallet::total_of(draws);
  at.record(event, reversed(wallet::postings_of(draws, event.player_id, held_for(event.peer_id))));
  wallet::expire_if_past(at, draws);
}

void take_capture(Context& at, VenueId peer, const Note& note) {
  const bool was_lost = !at.rows.find<Hold>(note.id);
  if (was_lost) {
    // These books were restored from before the hold. The credit was spent all the same.
    auto draws = draws_to_hold(at.rows, note.player_id, note.amount, note.invoice_id.has_value());
    if (!draws.empty()) hold(at, {note.id, peer, note.player_id, {}, note.invoice_id, draws});
  }
  const auto* found = at.rows.find<Hold>(note.id);
  if (found && found->status == HoldStatus::taken) return;
  const Money held = found ? wallet::total_of(found->draws) : Money{};
  const Money late = std::max(note.amount - held, Money{});
  at.record(HoldTaken{note.id, peer, note.player_id, held + late, late, was_lost},
            transfer(held, account_with(peer), held_for(peer)) +
                transfer(late, account_with(peer), late_from(peer)));
}

/// False while its capture has not come.
bool take_refund(Context& at, VenueId peer, const Note& note) {
  const auto* taken = note.hold_id ? at.rows.find<Hold>(*note.hold_id) : nullptr;
  if (!taken || taken->status != HoldStatus::taken || taken->peer_id != peer) return false;
  const Money late = std::min(note.amount, taken->late);
  const Draws draws = wallet::last_of(taken->draws, taken->returned, note.amount - late);
  if (late + wallet::total_of(draws) != note.amount) return false;

  at.record(NoteReceived{peer, note.purpose, note.amount, note, draws},
            reversed(wallet::postings_of(draws, note.player_id, account_with(peer))) +
                transfer(late, late_from(peer), account_with(peer)));
  wallet::expire_if_past(at, draws);
  return true;
}

bool take_note(Context& at, VenueId peer, Note note) {
  if (at.rows.find<Received>(note.id)) return true;
  if (note.amount < Money{}) return false;
  if (note.purpose == Purpose::payment) {
    at.record(NoteReceived{peer, note.purpose, note.amount, note},
              transfer(note.amount, account_with(peer), own_bank(at.rows)));
    return true;
  }
  const auto* player = players::find_player(at.rows, note.player_id);
  const auto* found = at.rows.find<Hold>(note.id);
  if (!player || (found && found->peer_id != peer)) return false;
  note.player_id = player->id;

  if (note.purpose == Purpose::refund) return take_refund(at, peer, note);
  if (note.purpose == Purpose::capture) {
    take_capture(at, peer, note);
  } else if (note.purpose == Purpose::remittance) {
    at.record(NoteReceived{peer, note.purpose, note.amount, note},
              transfer(note.amount, wallet::base_of(note.player_id), account_with(peer)) +
                  reward_postings(note));
    cover_captures(at, note.player_id);
  } else if (!found || found->status == HoldStatus::held) {
    release(at, {note.id, peer, note.player_id});
  }
  return true;
}

/// Nobody could be paid it here. The sender still knows who they are.
bool is_for_nobody(const RowSource& rows, const Note& note) {
  const auto* player = players::find_player(rows, note.player_id);
  return gives_credit(note) && player && player->erased && !rows.find<Received>(note.id);
}

}  // namespace

void cover_captures(Context& at, PlayerId player) {
  for (const PlayerId id : players::ids_of(players::get_player(at.rows, player))) {
    for (const Uncovered& uncovered : copies(at.rows.scan(under<Uncovered>(id), no_limit))) {
      const Hold lost = at.rows.get<Hold>(uncovered.id);
      const Draws draws = draws_to_hold(at.rows, player, lost.late, lost.invoice_id.has_value());
      if (draws.empty()) continue;
      at.record(CaptureCovered{lost.id, lost.peer_id, player, wallet::total_of(draws), draws},
                wallet::postings_of(draws, player, late_from(lost.peer_id)));
    }
  }
}

Outcome<Grant> place_hold(Context& at, const PlaceHold& command) {
  const auto& [id, peer, want] = command;
  if (const auto* known = at.rows.find<Hold>(id)) {
    if (known->status != HoldStatus::held || known->peer_id != peer)
      return refuse(Refusal::hold_ended);
    return Grant{id, want, known->draws};
  }
  const auto* player = players::find_player(at.rows, want.player_id);
  if (!player) return not_found("player_id");
  if (chain::home_of(at.rows, player->id)) return refuse(Refusal::wallet_elsewhere);
  if (const auto may = may_spend(at, player->id); !may) return refusal_of(may);
  const Draws draws = draws_to_hold(at.rows, player->id, want.amount, want.invoice_id.has_value());
  if (const Money there = wallet::total_of(draws); there != want.amount)
    return refuse(Refusal::insufficient_funds, {.field = "amount", .limit = there.minor()});

  hold(at, {id, peer, player->id, {}, want.invoice_id, draws});
  return Grant{id, want, draws};
}

Outcome<Acknowledge> take_notes(Context& at, const TakeNotes& command) {
  Acknowledge reply{chain::own_seat(at.rows)};
  for (const Note& note : command.notes) {
    if (is_for_nobody(at.rows, note)) {
      reply.refused_ids.push_back(note.id);
    } else if (take_note(at, command.peer_id, note)) {
      reply.note_ids.push_back(note.id);
    }
  }
  reply.position = at.next_position() - 1;
  return reply;
}

Outcome<RoamingView> force_release(Context& at, const ForceRelease& command) {
  if (const auto allowed = needs_manager(at); !allowed) return refusal_of(allowed);
  const auto* held = at.rows.find<Hold>(command.hold_id);
  if (!held) return not_found("hold_id");
  if (held->status != HoldStatus::held) return refuse(Refusal::hold_ended);

  const PlayerId player = players::get_player(at.rows, held->player_id).id;
  release(at, {held->id,
               held->peer_id,
               player,
               {},
               seal_remark(at, player, command.reason),
               at.approved_by()});
  return show_roaming(at, {});
}

Outcome<void> part_with(Context& at, PlayerId player, bool /*forfeit*/) {
  if (at.rows.find<Frozen>(player)) return refuse(Refusal::wallet_frozen);
  if (!at.rows.scan(under<Held>(player), 1).empty() || is_on_its_way_home(at.rows, player))
    return refuse(Refusal::player_has_balance);
  return {};
}

}  // namespace baize::roaming
