#include "projections/chain/overheard.h"

#include "projections/chain/chain.h"
#include "projections/players/players.h"

namespace baize::chain {
namespace {

/// What head office did is no news to it. An erasure is told all the same, since a Core that was
/// restored from a backup must not bring the person back.
template <class Kind, class Part = AnyId>
void note_change(Rows& rows, const Stamp& stamp, Id<Kind> id, Aspect aspect, Part which = {}) {
  if (is_head_office(stamp.actor_id) && aspect != Aspect::erasure) return;
  const AnyId subject = id_cast(id);
  const AnyId part = id_cast(which);
  const Position was =
      std::exchange(rows.edit_or_add(LastChange{subject, aspect, part}).position, stamp.position);
  if (was != 0) rows.erase<Change>(was, aspect, part);
  const auto* membership = rows.find<Membership>();
  rows.put(Change{stamp.position, subject, aspect, part, stamp.at,
                  membership ? membership->version : 0});
}

}  // namespace

void overhear(Rows& rows, const Stamp& stamp, const organisation::Founded& event) {
  rows.put(Lineage{{{event.origin, stamp.position}}});
}

void overhear(Rows& rows, const Stamp&, const organisation::Forked& event) {
  rows.edit<Lineage>().eras.push_back({event.origin, event.position + 1});
  if (rows.find<Membership>()) rows.edit<Membership>().standing = Standing::restored;
}

/// The directory is read again, so that the new venue gets head office's tariffs.
void overhear(Rows& rows, const Stamp&, const organisation::VenueOpened&) {
  if (rows.find<Membership>()) rows.edit<Membership>().version = 0;
}

/// What a venue does to a built-in type is its own affair.
void overhear(Rows& rows, const Stamp& stamp, const spread::GameTypeSaved& event) {
  if (position_of(id_cast(event.game_type_id)) > 0)
    note_change(rows, stamp, event.game_type_id, Aspect::game_type);
}

void overhear(Rows& rows, const Stamp& stamp, const players::PlayerRegistered& event) {
  note_change(rows, stamp, event.player_id, Aspect::details);
}

void overhear(Rows& rows, const Stamp& stamp, const players::PlayerChanged& event) {
  note_change(rows, stamp, event.player_id, Aspect::details);
}

void overhear(Rows& rows, const Stamp& stamp, const players::TierSet& event) {
  note_change(rows, stamp, event.player_id, Aspect::tier);
}

void overhear(Rows& rows, const Stamp& stamp, const players::PlayerBarred& event) {
  note_change(rows, stamp, event.player_id, Aspect::bar);
}

void overhear(Rows& rows, const Stamp& stamp, const players::BarLifted& event) {
  note_change(rows, stamp, event.player_id, Aspect::bar);
}

void overhear(Rows& rows, const Stamp& stamp, const players::PlayerExcluded& event) {
  note_change(rows, stamp, event.player_id, Aspect::exclusion);
}

void overhear(Rows& rows, const Stamp& stamp, const players::LegalHoldPlaced& event) {
  note_change(rows, stamp, event.player_id, Aspect::legal_hold);
}

void overhear(Rows& rows, const Stamp& stamp, const players::LegalHoldLifted& event) {
  note_change(rows, stamp, event.player_id, Aspect::legal_hold);
}

/// Core may not know of every merge that was made here.
void overhear(Rows& rows, const Stamp& stamp, const players::PlayerErased& event) {
  for (const PlayerId id : players::ids_of(rows.get<players::Player>(event.player_id)))
    note_change(rows, stamp, id, Aspect::erasure, id);
}

void overhear(Rows& rows, const Stamp& stamp, const players::CardIssued& event) {
  note_change(rows, stamp, event.player_id, Aspect::card, event.card.id);
}

void overhear(Rows& rows, const Stamp& stamp, const players::CardRevoked& event) {
  note_change(rows, stamp, event.player_id, Aspect::card, event.card_id);
}

/// The player who stays may have taken anything over from the duplicate.
void overhear(Rows& rows, const Stamp& stamp, const players::PlayersMerged& event) {
  note_change(rows, stamp, event.duplicate_id, Aspect::merge);
  for (const Aspect aspect :
       {Aspect::details, Aspect::tier, Aspect::bar, Aspect::exclusion, Aspect::legal_hold})
    note_change(rows, stamp, event.player_id, aspect);
  for (const players::Card& card : rows.get<players::Player>(event.player_id).cards)
    note_change(rows, stamp, event.player_id, Aspect::card, card.id);
}

}  // namespace baize::chain
