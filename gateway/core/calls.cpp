#include "gateway/core/calls.h"

#include <fmt/core.h>

#include "events/flat.h"
#include "gateway/core/alarms.h"
#include "gateway/core/intake.h"
#include "gateway/core/offers.h"

namespace baize::core {
namespace {

using chain::Standing;

class Calling {
 public:
  Calling(pg::Connection& database, const Store& store, const sync::Call& call)
      : database_(database),
        store_(store),
        call_(call),
        origin_(call.eras.back().origin),
        directory_(database, store.organisation_id) {}

  sync::Briefing answer() {
    const pg::Row known = database_.get(R"(
      SELECT name, profile, offered, now() FROM baize_core.stores
      JOIN baize_core.organisations ON organisations.id = organisation_id WHERE stores.id = $1)",
                                        store_.id);
    sync::Briefing briefing{.organisation = known["name"].text(),
                            .offered = known["offered"].number(),
                            .now = known["now"].instant(),
                            .pause = pause_between_calls(database_).micros};
    place(briefing);
    if (briefing.standing == Standing::in_step || briefing.standing == Standing::restored) {
      if (const auto refused = admit(known["profile"].view())) briefing.standing = *refused;
    }
    if (briefing.standing != Standing::in_step) return briefing;

    if (!call_.offers.empty()) briefing.offered = take_offers();
    note_call();
    directory_.brief(store_.id, call_, briefing);
    return briefing;
  }

 private:
  void alarm(AlarmKind kind, Position position, const std::string& message) {
    raise_alarm(database_, store_, {kind, origin_, position, message});
  }

  /// By its log alone.
  void place(sync::Briefing& briefing) {
    // A worker may commit between two reads. In this order only a takeover can mislead.
    auto progress = find_progress(database_, store_.id, origin_);
    const History history = read_history(database_, store_.id);
    if (history.origin() == origin_ && (!progress || progress->is_candidate))
      progress = find_progress(database_, store_.id, origin_);

    briefing.delivery =
        progress ? progress->delivery() : sync::Delivery{first_start(history, call_.eras)};
    if (!progress || progress->is_candidate) {
      briefing.standing = history.origin() ? Standing::restored : Standing::in_step;
    } else if (call_.disputed && call_.disputed->position <= progress->position()) {
      briefing.standing = Standing::diverged;
      report_divergence(call_.disputed->position);
    } else if (history.origin() != origin_) {
      briefing.standing = Standing::superseded;
      alarm(AlarmKind::superseded_still_running, call_.head,
            "The machine that a restored copy replaced is still running. Stop one of the two.");
    }
  }

  void report_divergence(Position disputed) {
    constexpr auto way_out =
        "Nothing more is taken from it. Back it up and restore it, which gives it a new origin.";
    if (disputed > call_.head) {
      return alarm(AlarmKind::rolled_back, call_.head + 1,
                   fmt::format("The venue's log ends at {}, and Core has {} of its events. {}",
                               call_.head, disputed, way_out));
    }
    alarm(AlarmKind::forked, disputed,
          fmt::format("The venue's first {} events are not those that Core has. {}", disputed,
                      way_out));
  }

  /// Gives why not, if its codes or origins are another store's.
  std::optional<Standing> admit(std::string_view accepted) {
    const merkle::Hash profile =
        merkle::sha256({encode(sync::Call{.eras = call_.eras, .venues = call_.venues})});
    if (accepted == merkle::bytes_of(profile)) return std::nullopt;

    directory_.lock();
    std::vector<std::string> claims;
    claims.reserve(call_.venues.size() + call_.eras.size());
    for (const auto& venue : call_.venues) claims.push_back("code " + venue.code);
    for (const auto& era : call_.eras) claims.push_back(fmt::format("origin {}", era.origin));
    if (const auto taken = database_.find(R"(
          SELECT claim FROM baize_core.claims
          WHERE organisation_id = $1 AND claim = ANY ($2) AND store_id <> $3 ORDER BY claim)",
                                          store_.organisation_id, claims, store_.id)) {
      const std::string claim = (*taken)["claim"].text();
      const bool is_code = claim.starts_with("code");
      database_.run("UPDATE baize_core.stores SET profile = NULL WHERE id = $1", store_.id);
      alarm(
          is_code ? AlarmKind::code_taken : AlarmKind::origin_taken, call_.head,
          fmt::format("Another venue has the {}. Nothing is taken from this one while it has too.",
                      claim));
      return is_code ? Standing::code_taken : Standing::origin_taken;
    }

    database_.run("INSERT INTO baize_core.claims SELECT $1, unnest($2), $3 ON CONFLICT DO NOTHING",
                  store_.organisation_id, claims, store_.id);
    database_.run("UPDATE baize_core.stores SET profile = $2, seat_id = $3 WHERE id = $1",
                  store_.id, pg::Bytes{merkle::bytes_of(profile)}, call_.venues.front().id);
    describe_venues();
    return std::nullopt;
  }

  void describe_venues() {
    database_.run(
        "UPDATE baize_core.organisations SET currency = $2, exponent = $3 "
        "WHERE id = $1 AND currency IS NULL",
        store_.organisation_id, call_.currency, call_.exponent);
    for (const auto& [id, code, name, zone, day_starts_at, tables] : call_.venues) {
      database_.run(R"(
        INSERT INTO baize.venues AS was
        SELECT $1, $2, $3, name, $4, $5, $6, $7, $8, $9, $10 FROM baize_core.organisations WHERE id = $1
        ON CONFLICT (organisation_id, venue_id) DO UPDATE
          SET code = $4, name = $5, zone = $6, day_starts_at = $7, tables = $10 WHERE was.store_id = $2)",
                    store_.organisation_id, store_.id, id, code, name, zone, day_starts_at,
                    call_.currency, call_.exponent, tables);
    }
    // A takeover may have come while this waited for the directory.
    const History history = read_history(database_, store_.id);
    directory_.file_peers(store_, history.origin().value_or(origin_), history.forks);
  }

  /// Gives how far its changes have now been taken.
  Position take_offers() {
    directory_.lock();
    const Position before =
        database_.get("SELECT offered FROM baize_core.stores WHERE id = $1", store_.id)["offered"]
            .number();
    const Position last = call_.offers.back().change.position;
    if (call_.offers_after > before || last <= before) return before;
    for (const sync::Offer& offer : call_.offers) {
      if (offer.change.position > before)
        take_offer(directory_, {call_.venues.front().id, call_.currency}, offer);
    }
    database_.run("UPDATE baize_core.stores SET offered = $2 WHERE id = $1", store_.id, last);
    return last;
  }

  void note_call() {
    database_.run(R"(
      UPDATE baize_core.stores SET heard_at = now(), head = $2, lag = $3, frozen_wallets = $4,
        version = $5, membership = $6
      WHERE id = $1)",
                  store_.id, call_.head, call_.lag, call_.frozen_wallets, call_.version,
                  pg::Bytes{encode(chain::Membership{.postponed = call_.postponed})});
  }

  pg::Connection& database_;
  const Store& store_;
  const sync::Call& call_;
  const std::int64_t origin_;
  Directory directory_;
};

}  // namespace

Outcome<sync::Briefing> answer_call(pg::Connection& database, const Store& store,
                                    const sync::Call& call) {
  if (!are_sound(call.eras) || call.venues.empty()) return refuse(Refusal::invalid_request);
  // A call that brings nothing is made again in a moment, and is not worth a sync.
  pg::Transaction transaction(
      database, call.offers.empty() ? "BEGIN; SET LOCAL synchronous_commit = off" : "BEGIN");
  sync::Briefing briefing = Calling(database, store, call).answer();
  transaction.commit();
  return briefing;
}

}  // namespace baize::core
