#include <set>

#include "projections/chain/chain.h"
#include "projections/players/players.h"
#include "projections/roaming/roaming.h"
#include "projections/wallet/wallets.h"

namespace baize::roaming {
namespace {

constexpr std::size_t most_notes_at_once = 100;
constexpr std::size_t most_listed = 1000;

std::vector<DebtView> debts_of(const RowSource& rows) {
  std::vector<DebtView> debts;
  for (const Balance* balance : rows.scan(under<Balance>(Ledger::chain_venues), most_listed)) {
    const auto peer = id_cast<VenueId>(balance->holder);
    debts.push_back({peer, chain::name_of_peer(rows, peer), balance->amount,
                     std::ssize(rows.scan(under<Unacknowledged>(peer), most_listed))});
  }
  return debts;
}

FrozenView view_of(const RowSource& rows, const Frozen& frozen) {
  const auto* player = players::find_player(rows, frozen.player_id);
  return {frozen.player_id, player ? std::optional(player->name) : std::nullopt,
          wallet::wallet_of(rows, player ? player->id : frozen.player_id).holdings.base,
          frozen.difference - rows.get<Review>(frozen.player_id).adjusted, frozen.since};
}

}  // namespace

Account own_bank(const RowSource& rows) {
  return at_venue(Ledger::till_bank_transfer, chain::own_seat(rows));
}

bool is_frozen(const RowSource& rows, PlayerId player) {
  if (chain::stops_wallets(chain::standing_of(rows)) || rows.find<Frozen>(player)) return true;
  const auto* known = rows.find<players::Player>(player);
  return known && std::ranges::any_of(known->duplicate_ids, [&](PlayerId duplicate) {
           return rows.find<Frozen>(duplicate) != nullptr;
         });
}

bool is_on_its_way_home(const RowSource& rows, PlayerId player) {
  return std::ranges::any_of(rows.scan(under<Unacknowledged>(), no_limit),
                             [&](const auto* waiting) {
                               const Note& note = rows.get<Sent>(waiting->id).note;
                               return note.player_id == player && gives_credit(note);
                             });
}

TakeNotes notes_for(const RowSource& rows, VenueId peer) {
  TakeNotes batch{chain::own_seat(rows)};
  for (const auto* waiting : rows.scan(under<Unacknowledged>(peer), most_notes_at_once))
    batch.notes.push_back(rows.get<Sent>(waiting->id).note);
  return batch;
}

std::vector<VenueId> peers_waited_for(const RowSource& rows) {
  std::set<VenueId> peers;
  for (auto next = rows.scan(under<Unacknowledged>(), 1); !next.empty();
       next = rows.scan(under<Unacknowledged>().above(next.front()->peer_id), 1))
    peers.insert(next.front()->peer_id);
  for (const Stray* stray : rows.scan(under<Stray>(), no_limit)) {
    if (!is_frozen(rows, stray->player_id)) peers.insert(*chain::home_of(rows, stray->player_id));
  }
  return {peers.begin(), peers.end()};
}

Outcome<RoamingView> show_roaming(const Reading& at, const ShowRoaming&) {
  RoamingView view{debts_of(at.rows)};
  for (const Held* held : at.rows.scan(under<Held>(), most_listed)) {
    const auto& hold = at.rows.get<Hold>(held->id);
    const auto& player = players::get_player(at.rows, hold.player_id);
    view.holds.push_back({hold.id, chain::name_of_peer(at.rows, hold.peer_id), player.id,
                          player.name, wallet::total_of(hold.draws), hold.at});
  }
  for (const Frozen* frozen : at.rows.scan(under<Frozen>(), most_listed))
    view.frozen.push_back(view_of(at.rows, *frozen));
  return view;
}

void audit_transfers(Audit& audit) {
  const Account bank = own_bank(audit.rows);
  audit.each<Sent>([&](const Sent& sent) {
    const Note& note = sent.note;
    const bool is_ours = note.purpose == Purpose::capture || note.purpose == Purpose::payment;
    audit.expect(account_with(sent.peer_id), is_ours ? note.amount : -note.amount);
    if (note.purpose == Purpose::payment) audit.expect(bank, -note.amount);
  });
  audit.each<Hold>([&](const Hold& hold) {
    const Money given = wallet::total_of(hold.draws);
    if (hold.status == HoldStatus::held) return audit.expect(held_for(hold.peer_id), -given);
    audit.expect(account_with(hold.peer_id), hold.returned - given - hold.late);
    audit.expect(late_from(hold.peer_id), hold.late);
  });
  audit.each<Received>([&](const Received& received) {
    const Note& note = received.note;
    if (note.purpose == Purpose::remittance)
      audit.expect(account_with(received.peer_id), note.amount);
    if (note.purpose != Purpose::payment) return;
    audit.expect(account_with(received.peer_id), -note.amount);
    audit.expect(bank, note.amount);
  });
  audit.each<Adjusted>([&](const Adjusted& adjusted) {
    audit.expect(account_with(adjusted.peer_id), adjusted.amount);
    audit.expect(restorations, -adjusted.amount);
  });
  audit.each<Review>([&](const Review& review) { audit.expect(restorations, review.adjusted); });
}

}  // namespace baize::roaming
