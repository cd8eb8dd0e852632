#include "engine/rules/outbox/rules.h"
#include "engine/startup.h"
#include "projections/outbox/outbox.h"
#include "tests/support/till.h"

namespace baize::testing {
namespace {

Outcome<outbox::Message> queue_a_call(Context& at, const outbox::Letter& letter) {
  return outbox::queue(at, letter);
}

struct Restored : Till {
  organisation::Forked fork() {
    stop();
    auto forked = record_fork(directory(), {});
    start();
    return forked;
  }

  std::size_t found_by(const std::string& receipt_number) {
    return see(invoice::list_invoices, {.receipt_number = receipt_number}).invoices.size();
  }
};

}  // namespace

TEST_CASE_FIXTURE(Restored, "a fork names its parent, and has ids and receipts of its own") {
  const auto before = settle(bill({thing(100)}));
  const Position last = position();
  const auto forked = fork();
  const auto after = settle(bill({thing(100)}));

  CHECK(forked.position == last);
  CHECK(forked.parent_origin == origin_of(id_cast(before.id)));
  CHECK(forked.origin == origin_of(id_cast(after.id)));
  CHECK(forked.origin != forked.parent_origin);
  CHECK(before.id < after.id);
  CHECK(after.receipt_number == "OR26HQ-" + forked.series + "-000002");
  CHECK(found_by("OR26HQ000001") == 1);
  CHECK(found_by(*after.receipt_number) == 1);
  // The lost machine may have printed this one.
  CHECK(found_by("OR26HQ000002") == 0);
  check_books();
}

TEST_CASE_FIXTURE(Restored, "a message that the lost machine may have sent is held for staff") {
  given(queue_a_call, {.player_id = mei, .expires_at = instant("2026-03-06T20:00:00Z")});
  const auto due = [&] {
    return outbox::due_messages(engine().rows(), outbox::Channel::sms, engine().now(), 10).size();
  };
  CHECK(due() == 1);
  fork();
  CHECK(due() == 0);
  const auto held = engine().rows().get<outbox::Troubled>(venue).message_ids;
  REQUIRE(held.size() == 1);
  CHECK(engine().rows().get<outbox::Message>(held[0]).setback->fault == outbox::Fault::restored);
}

}  // namespace baize::testing
