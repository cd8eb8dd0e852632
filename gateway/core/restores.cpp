#include "gateway/core/restores.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "events/flat.h"
#include "gateway/core/alarms.h"
#include "gateway/core/directory.h"
#include "schemas/wallet.h"

namespace baize::core {
namespace {

bool is_a_wallets(Ledger ledger) {
  return ledger == Ledger::wallet_base || ledger == Ledger::wallet_bonus ||
         ledger == Ledger::wallet_rewards;
}

/// Other venues send their notes again, and the directory its merges. A thaw only stood for other
/// lost events, which are counted themselves.
bool needs_no_adjustment(const Envelope& envelope) {
  const std::array kinds{roaming::NoteReceived::schema.event, roaming::SentBack::schema.event,
                         roaming::CaptureCovered::schema.event, roaming::WalletThawed::schema.event,
                         wallet::WalletsMerged::schema.event};
  return std::ranges::count(kinds, envelope.kind) > 0 ||
         std::ranges::count(envelope.postings, Ledger::wallet_held, &Posting::ledger) > 0;
}

template <class Event>
void add_visit(const Envelope& envelope, TouchedWallets& touched) {
  if (envelope.kind != Event::schema.event) return;
  const auto event = decode<Event>(envelope.body);
  touched[event.player_id].home_id = event.home_id;
}

void add_wallets_of(std::string_view bytes, TouchedWallets& touched) try {
  if (bytes.empty()) return;
  const auto envelope = decode<Envelope>(bytes);
  add_visit<roaming::HoldCaptured>(envelope, touched);
  add_visit<roaming::SentHome>(envelope, touched);
  for (const Posting& leg : envelope.postings) {
    if (!is_a_wallets(leg.ledger)) continue;
    Money& difference = touched[id_cast<PlayerId>(leg.holder)].difference;
    if (leg.ledger == Ledger::wallet_base && !needs_no_adjustment(envelope))
      difference -= leg.amount;
  }
} catch (const Damage&) {
  return;
}

/// `difference` is given what was filed before.
template <class Difference>
void freeze(Directory& directory, StoreId store, PlayerId player, Difference difference) {
  const auto was = directory.find(chain::Topic::freeze, id_cast(player), store);
  const sync::Freeze freeze{difference(was ? was->entry.freeze->difference : Money{})};
  directory.file({{.topic = chain::Topic::freeze, .id = id_cast(player), .freeze = freeze}}, store);
}

/// Where the events were lost, and for a visitor at the venue that keeps their wallet.
void freeze_all(pg::Connection& database, const Store& store, const TouchedWallets& touched,
                bool is_more) {
  Directory directory(database, store.organisation_id);
  for (const auto& [player, wallet] : touched) {
    const Money lost = wallet.difference;
    if (!wallet.home_id || !lost.is_zero())
      freeze(directory, store.id, player,
             [&](Money before) { return is_more ? before + lost : lost; });
    const auto home = database.find(
        "SELECT store_id FROM baize.venues WHERE organisation_id = $1 AND venue_id = $2",
        store.organisation_id, wallet.home_id);
    if (home) freeze(directory, (*home)["store_id"].integer(), player, std::identity{});
  }
}

}  // namespace

TouchedWallets wallets_set_apart(pg::Connection& database, StoreId store) {
  TouchedWallets touched;
  for (std::int64_t after = 0;;) {
    const auto rows = database.run(
        "SELECT id, bytes FROM baize_core.set_apart WHERE store_id = $1 AND id > $2 ORDER BY id "
        "LIMIT 5000",
        store, after);
    if (rows.empty()) return touched;
    for (const pg::Row& row : rows) add_wallets_of(row["bytes"].view(), touched);
    after = rows.back()["id"].number();
  }
}

void cut_history(pg::Connection& database, const Store& store, History& history, Position position,
                 const Eras& eras) {
  const Position lost = history.position - position;
  if (const auto old = history.origin()) {
    history.forks.push_back(position);
    raise_alarm(
        database, store,
        {AlarmKind::restored, *old, position + 1,
         fmt::format("A restored copy went on from position {}. Later events set apart: {}.",
                     position, lost)});
  }
  database.run(R"(
    WITH lost AS (DELETE FROM baize_core.events WHERE store_id = $1 AND position > $2 RETURNING *)
    INSERT INTO baize_core.set_apart (store_id, origin, position, bytes, leaf)
    SELECT * FROM lost ORDER BY position ON CONFLICT DO NOTHING)",
               store.id, position);
  history.eras = grafted(history.eras, position, eras, lost > 0);
  history.position = position;

  for (auto era = history.eras.begin(); std::next(era) != history.eras.end(); ++era) {
    // A later backup brings back what an earlier one had left behind.
    database.run(
        "DELETE FROM baize_core.set_apart WHERE store_id = $1 AND origin = $2 AND position < $3",
        store.id, era->origin, std::next(era)->first);
    // A forebear that calls later is not taken for a new origin.
    database.run(R"(
      INSERT INTO baize_core.origins VALUES ($1, $2, false, 0, '')
      ON CONFLICT (store_id, origin) DO UPDATE SET is_candidate = false)",
                 store.id, era->origin);
  }
}

void announce_takeover(pg::Connection& database, const Store& store, const History& history,
                       Position position) {
  freeze_all(database, store, wallets_set_apart(database, store.id), false);
  Directory(database, store.organisation_id)
      .file_peers(store, history.eras.back().origin, history.forks);
  database.run("UPDATE baize_core.stores SET offered = least(offered, $2) WHERE id = $1", store.id,
               position);
}

void set_apart(pg::Connection& database, const Store& store, const History& history,
               const Stragglers& stragglers) {
  const Position shared = shared_until(history.eras, stragglers.eras);
  TouchedWallets more;
  Position position = stragglers.first - 1;
  for (const sync::Item& item : stragglers.items) {
    if (++position <= shared) continue;
    const bool is_new = database
                            .find(R"(
      INSERT INTO baize_core.set_apart (store_id, origin, position, bytes, leaf)
      VALUES ($1, $2, $3, nullif($4, ''), CASE WHEN $4 = '' THEN $5 END)
      ON CONFLICT DO NOTHING RETURNING id)",
                                  store.id, origin_at(stragglers.eras, position), position,
                                  pg::Bytes{item.bytes}, pg::Bytes{merkle::bytes_of(item.leaf)})
                            .has_value();
    if (is_new) add_wallets_of(item.bytes, more);
  }
  freeze_all(database, store, more, true);
}

}  // namespace baize::core
