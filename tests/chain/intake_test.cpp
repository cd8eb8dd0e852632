#include "gateway/core/intake.h"

#include <doctest/doctest.h>

#include <future>

#include "events/flat.h"
#include "gateway/core/calls.h"
#include "schemas/closes.h"
#include "tests/chain/chain.h"
#include "tests/chain/enrolled.h"
#include "tests/support/till.h"

namespace baize::testing {
namespace {

/// A till's log, in shipments of a few events, and a Core that has had none of them.
struct Dock {
  explicit Dock(int days = 3, int sales = 4) {
    for (int day = 0; day < days; ++day) {
      till.top_up(1000);
      for (int sale = 0; sale < sales; ++sale)
        till.settle(till.bill({thing(100 + sale)}, till.mei));
      till.at(fmt::format("2026-03-{:02}T19:00:00Z", 7 + day));
    }
    const Archive archive = till.engine().archive();
    sync::Packer packer(archive.catalogue, archive.log, archive.signer);
    while (packer.position() < archive.position)
      shipments.emplace_back(packer.next(sales * 800)).eras =
          till.engine().rows().get<chain::Lineage>().eras;
  }

  core::Intake::Receipt take(std::size_t index) {
    return intake.take(core.store, {&shipments.at(index), 1});
  }

  /// As a venue that had something to hide would send them.
  void withhold_first(const Type& kind) {
    bool is_done = false;
    for (sync::Shipment& shipment : shipments) {
      std::string events;
      const auto items = sync::items_of(shipment.events).value();
      for (sync::Item item : items) {
        if (!item.bytes.empty() && decode<Envelope>(item.bytes).kind == kind.event &&
            !std::exchange(is_done, true))
          item.bytes = {};
        sync::append(events, item);
      }
      shipment.events = events;
    }
  }

  std::string alarms_after_all() {
    intake.take(core.store, shipments);
    CHECK(stored() == till.position());
    return core.postgres.ask("SELECT kind FROM baize_core.alarms ORDER BY kind");
  }
  [[nodiscard]] Position stored() const {
    return std::stoll(core.postgres.ask("SELECT count(*) FROM baize_core.events"));
  }

  Till till;
  Enrolled core{till.engine().archive().signer.verifier()};
  core::Intake intake{core.database};
  std::vector<sync::Shipment> shipments;
};

}  // namespace

TEST_CASE("a shipment is stored once however often it comes, and one that is early waits") {
  Dock dock;
  REQUIRE(dock.shipments.size() > 3);
  CHECK(dock.take(1).settled == 0);
  CHECK(dock.stored() == 0);
  const Position first = dock.take(0).delivery->position;
  CHECK(dock.take(0).delivery->position == first);
  CHECK(dock.take(2).settled == 0);
  CHECK(dock.stored() == first);
  CHECK(dock.alarms_after_all() == "");
  CHECK(dock.alarms_after_all() == "");
  CHECK(dock.core.postgres.ask("SELECT count(*), bool_and(balances_agree) FROM baize.closes") ==
        "4 true");
  CHECK(dock.core.postgres.ask("SELECT count(*), sum(amount) FROM baize.tenders") == "12 1218");
}

TEST_CASE("workers that take turns at a venue, and save its pages, end with the venue's own rows") {
  Dock dock(3, 250);
  pg::Connection second(dock.core.postgres.url());
  core::Intake other(second);
  for (std::size_t at = 0; at < dock.shipments.size(); ++at)
    REQUIRE((at % 3 == 0 ? other : dock.intake)
                .take(dock.core.store, {&dock.shipments[at], 1})
                .settled == 1);
  CHECK(dock.core.postgres.ask("SELECT saved > 0 FROM baize_core.logs") == "true");

  const auto check_rows = [&] {
    core::Replica replica(second, dock.core.store);
    replica.follow(core::read_history(second, dock.core.store.id));
    const RowSource& own = dock.till.engine().rows();
    for (const Type* table : catalogue().rows()) {
      const KeyRange all{RowKey::of(table->row), RowKey::last_of(table->row)};
      const auto keys = own.keys(*table, all, no_limit);
      REQUIRE_MESSAGE((keys == replica.rows().keys(*table, all, no_limit)), table->name);
      CHECK(std::ranges::all_of(keys, [&](const RowKey& key) {
        return table->life.equal(own.lookup(*table, key), replica.rows().lookup(*table, key));
      }));
    }
  };
  check_rows();
  // As another release would have left them.
  dock.core.postgres.run(
      "UPDATE baize_core.logs SET row_format = 'other'; UPDATE baize_core.pages SET rows = 'x'");
  check_rows();
}

TEST_CASE("a worker leaves a venue alone while another is busy with it") {
  Dock dock;
  pg::Connection busy(dock.core.postgres.url());
  busy.script("BEGIN; SELECT FROM baize_core.logs FOR UPDATE");
  CHECK(dock.take(0).settled == 0);
  busy.script("ROLLBACK");
  CHECK(dock.take(0).settled == 1);
}

TEST_CASE("a venue whose first shipment is committed during its call is in step") {
  Dock dock;
  pg::Connection calling(dock.core.postgres.url());
  dock.core.database.script("BEGIN; LOCK TABLE baize_core.logs");
  auto briefing = std::async(std::launch::async, [&] {
    return core::answer_call(calling, dock.core.store,
                             {.eras = dock.shipments.front().eras,
                              .currency = "EUR",
                              .venues = {{.code = "LIS", .zone = "UTC"}}});
  });
  outside_in::eventually("the call waits", [&] {
    return dock.core.postgres.ask("SELECT count(*) FROM pg_locks WHERE NOT granted") == "1";
  });
  const Position delivered = dock.take(0).delivery->position;
  const sync::Briefing answer = briefing.get().value();
  CHECK(answer.standing == chain::Standing::in_step);
  CHECK(answer.delivery.position == delivered);
  CHECK(dock.alarms_after_all() == "");
}

TEST_CASE("an event that is withheld cannot hide money") {
  Dock dock;
  SUBCASE("a top-up") {
    dock.withhold_first(wallet::Deposited::schema);
    CHECK(dock.alarms_after_all() == "close_differs");
  }
  SUBCASE("a top-up, and the close that would show it") {
    dock.withhold_first(wallet::Deposited::schema);
    dock.withhold_first(closes::DayClosed::schema);
    CHECK(dock.alarms_after_all() == "close_differs\nclose_missing");
  }
  SUBCASE("a bill, whose payment still reaches the journal") {
    dock.withhold_first(invoice::InvoiceRaised::schema);
    CHECK(dock.alarms_after_all() == "unreadable");
    CHECK(dock.core.postgres.ask(
              "SELECT sum(amount) FROM baize.journal WHERE ledger = 'till:card'") == "1218");
  }
}

TEST_CASE("nothing is stored that its checkpoint does not vouch for") {
  Dock dock;
  const Position first = dock.take(0).delivery->position;
  sync::Shipment& next = dock.shipments[1];
  std::string alarms;
  SUBCASE("a changed event") {
    next.events[40] ^= 1;
    alarms = "forked";
  }
  SUBCASE("another key's checkpoint") {
    next.checkpoint =
        Signer(VerifierKey::Bytes{2}).note_for(Checkpoint::parse(next.checkpoint)->head());
  }
  SUBCASE("events that are cut short") { next.events.pop_back(); }
  CHECK(dock.take(1).settled == 1);
  CHECK(dock.stored() == first);
  CHECK(dock.core.postgres.ask("SELECT kind FROM baize_core.alarms") == alarms);
}

TEST_CASE("an event of a later release is not taken until Core is upgraded") {
  Dock dock(0);
  const std::string bytes = encode(Envelope{.position = 1, .kind = 60'000});
  sync::Shipment shipment{dock.shipments[0].eras, 1};
  sync::append(shipment.events, {bytes});
  shipment.checkpoint = dock.till.engine().archive().signer.note_for({1, merkle::leaf_hash(bytes)});
  CHECK_FALSE(dock.intake.take(dock.core.store, {&shipment, 1}).delivery);
  CHECK(dock.stored() == 0);
  CHECK(dock.core.postgres.ask("SELECT kind FROM baize_core.alarms") == "too_new");
}

}  // namespace baize::testing
