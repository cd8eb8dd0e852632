// At the venue that a player is visiting.

#include <algorithm>

#include "engine/rules/roaming/rules.h"
#include "engine/rules/wallet/rules.h"
#include "projections/chain/chain.h"
#include "projections/players/players.h"
#include "projections/roaming/roaming.h"
#include "projections/wallet/wallets.h"

namespace baize::roaming {
namespace {

constexpr std::int64_t most_sent_at_once = 200;

/// One that this command has not already used. A dry run's hold has no row until it is.
const Grant* grant_for(const Context& at, const Want& want) {
  if (!at.enquiries()) return nullptr;
  for (const Value& answer : at.enquiries()->answers) {
    const auto* grant = answer.ref().get_if<Grant>();
    if (grant && grant->want == want && (grant->refused || !at.rows.find<Sent>(grant->hold_id)))
      return grant;
  }
  return nullptr;
}

Refusing short_of_funds(Money most) {
  return refuse(Refusal::insufficient_funds, {.field = "amount", .limit = most.minor()});
}

void remit(Context& at, PlayerId player, VenueId home) {
  // Only a merge leaves a visitor with ties. The bonus stays, to be spent here.
  for (const wallet::Tie& tie : wallet::wallet_of(at.rows, player).ties)
    at.record(wallet::DepositUntied{tie.deposit_id, player, tie.amount});

  const wallet::Holdings has = wallet::wallet_of(at.rows, player).holdings;
  const Note note{.id = at.new_id<TransferId>(),
                  .purpose = Purpose::remittance,
                  .player_id = player,
                  .amount = has.base,
                  .points = has.points,
                  .stamps = has.stamps,
                  .tokens = has.tokens};
  at.record(SentHome{home, player, note.amount, note},
            transfer(note.amount, account_with(home), wallet::base_of(player)) +
                reversed(reward_postings(note)));
}

void take_back(Context& at, VenueId home, Note note) {
  note.player_id = players::get_player(at.rows, note.player_id).id;
  at.record(SentBack{home, note.player_id, note.amount, note},
            transfer(note.amount, wallet::base_of(note.player_id), account_with(home)) +
                reward_postings(note));
}

}  // namespace

Postings reward_postings(const Note& note) {
  return wallet::reward_postings(note.player_id, Unit::points, note.points) +
         wallet::reward_postings(note.player_id, Unit::stamps, note.stamps) +
         wallet::reward_postings(note.player_id, Unit::tokens, note.tokens);
}

Outcome<std::vector<wallet::Draw>> fetch(Context& at, PlayerId player, const Shortfall& shortfall) {
  const auto home = chain::home_of(at.rows, player);
  if (!home) return short_of_funds(shortfall.here);
  const Want want{*home, player, shortfall.amount - shortfall.here, shortfall.invoice};
  const Grant* grant = grant_for(at, want);
  if (!grant) {
    if (at.enquiries()) at.enquiries()->question = Value::of(want);
    return refuse(Refusal::home_unreachable);
  }
  if (const auto& refused = grant->refused) {
    if (refused->code != Refusal::insufficient_funds) return Refusing{*refused};
    return short_of_funds(shortfall.here + Money{refused->details.limit.value_or(0)});
  }

  const Account paid =
      want.invoice_id ? at_venue(Ledger::invoice_receivable, at.venue_id) : wallet::base_of(player);
  at.record(HoldCaptured{grant->hold_id, *home, player, want.amount, want.invoice_id},
            transfer(want.amount, paid, account_with(*home)));
  std::vector<wallet::Draw> draws = grant->draws;
  for (wallet::Draw& draw : draws) draw.hold_id = grant->hold_id;
  return draws;
}

void refund(Context& at, TransferId hold, Money amount) {
  const Sent capture = at.rows.get<Sent>(hold);
  const PlayerId player = capture.note.player_id;
  const Note note{at.new_id<TransferId>(), Purpose::refund, player, amount, {}, hold};
  at.record(SentHome{capture.peer_id, player, amount, note},
            transfer(amount, account_with(capture.peer_id),
                     at_venue(Ledger::invoice_receivable, at.venue_id)));
}

Outcome<PlaceHold> ask_for_hold(Context& at, const Want& want) {
  const auto id = at.new_id<TransferId>();
  at.record(HoldAsked{id, want.home_id, want.player_id, want.amount});
  return PlaceHold{id, chain::own_seat(at.rows), want};
}

Outcome<Nothing> void_holds(Context& at, const VoidHolds& command) {
  for (const Asked& asked : copies(at.rows.scan(under<Asked>(), no_limit))) {
    if (command.hold_ids.empty() || std::ranges::count(command.hold_ids, asked.id) > 0)
      at.record(HoldVoided{asked.id, asked.home_id, asked.player_id});
  }
  return Nothing{};
}

Outcome<Nothing> send_home(Context& at, const SendHome& command) {
  std::int64_t sent = 0;
  for (const Stray& stray : copies(at.rows.scan(under<Stray>(), no_limit))) {
    const PlayerId player = stray.player_id;
    if (chain::home_of(at.rows, player) != command.home_id || is_frozen(at.rows, player)) continue;
    remit(at, player, command.home_id);
    if (++sent == most_sent_at_once) break;
  }
  return Nothing{};
}

Outcome<Nothing> acknowledge(Context& at, const Acknowledge& command) {
  NotesAcknowledged event{command.peer_id, command.note_ids, command.position};
  std::erase_if(event.note_ids,
                [&](TransferId id) { return !at.rows.find<Unacknowledged>(command.peer_id, id); });
  if (!event.note_ids.empty()) at.record(std::move(event));
  for (const TransferId id : command.refused_ids) {
    if (!at.rows.find<Unacknowledged>(command.peer_id, id)) continue;
    const Note& note = at.rows.get<Sent>(id).note;
    if (gives_credit(note)) take_back(at, command.peer_id, note);
  }
  return Nothing{};
}

Outcome<RoamingView> pay_venue(Context& at, const PayVenue& command) {
  const auto* peer = at.rows.find<chain::Peer>(command.peer_id);
  if (!peer) return not_found("peer_id");
  const VenueId seat = peer->seat_id;
  const auto* balance = at.rows.find<Balance>(Ledger::chain_venues, id_cast(seat), Unit::money);
  const Money owed = std::max(balance ? -balance->amount : Money{}, Money{});
  if (command.amount > owed)
    return refuse(Refusal::overpayment, {.field = "amount", .limit = owed.minor()});

  at.record(VenuePaid{at.new_id<TransferId>(), seat, command.amount},
            transfer(command.amount, own_bank(at.rows), account_with(seat)));
  return show_roaming(at, {});
}

}  // namespace baize::roaming
