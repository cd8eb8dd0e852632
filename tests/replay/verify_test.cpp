#include "replay/verify.h"

#include "events/flat.h"
#include "tests/support/home_game.h"
#include "tests/support/tampering.h"

namespace baize::testing::verify_test {
namespace {

using namespace home;
using doctest::Contains;

/// 606 events: six of setting up, then one batch.
struct Stopped {
  Stopped() {
    HomeGame game(house);
    const auto ana = game.join("Ana");
    Submission batch = house.submission();
    batch.is_batch = true;
    for (int count = 0; count < 600; ++count)
      batch.commands.push_back(House::command(buy_in, {game.id, ana, cents(1)}));
    accepted(house.submit(std::move(batch)).replies);
    house.stop();
  }

  audit::Report report() {
    const Keyring keys(house.path("keys"));
    return verify(Log(house.directory()), catalogue(), {read_head(house.path("head")), {}, &keys},
                  {});
  }
  audit::Finding fault() { return report().faults.at(0); }

  House house;
};

void add_a_cent(std::string& bytes) {
  auto envelope = decode<Envelope>(bytes);
  envelope.postings[0].amount += cents(1);
  envelope.postings[1].amount -= cents(1);
  bytes = encode(envelope);
}

}  // namespace

TEST_CASE_FIXTURE(Stopped, "a sound log verifies, with the root that its head has") {
  const auto sound = report();
  CHECK(sound.faults.empty());
  CHECK(sound.events == 606);
  CHECK(read_file(house.path("head")) == "606\n" + *sound.root + "\n");
}

TEST_CASE_FIXTURE(Stopped, "one changed bit in any event is named by its position") {
  for (const Position position : {1, 2, 3, 4, 5, 6, 7, 134, 135, 256, 257, 512, 605, 606}) {
    const auto flip = [&](std::string& bytes) { bytes[(position * 37) % bytes.size()] ^= 4; };
    rewrite_event(house.path("log"), position, false, flip);
    CHECK(fault().position == position);
    CHECK(fault().message.ends_with("has been changed"));
    CHECK(report().events == position - 1);
    rewrite_event(house.path("log"), position, false, flip);
  }
  CHECK(report().faults.empty());
}

TEST_CASE_FIXTURE(Stopped,
                  "an event rewritten with its check is caught by the tree or by the head") {
  rewrite_event(house.path("log"), 600, true, add_a_cent);
  CHECK(fault().message == "the events from position 513 to 606 do not give the root in the head");
  rewrite_event(house.path("log"), 300, true, add_a_cent);
  CHECK(fault().message ==
        "the events from position 257 to 512 do not give the hash stored for them");
}

TEST_CASE_FIXTURE(Stopped, "missing events are named by the first of them") {
  const auto remove_pack = [&](Position last) {
    check(break_into(house.path("log"))->Delete({}, layout::pack_key(last)), "log");
  };
  remove_pack(606);
  CHECK(fault().position == 518);
  remove_pack(262);
  CHECK(fault().message == "the event at position 135 is missing from " + house.path("log"));
}

TEST_CASE_FIXTURE(Stopped, "a damaged file ends the scan with a fault, not with a shorter log") {
  edit_file(largest_file(house.path("log"), ".sst"),
            [](std::string& bytes) { bytes[bytes.size() / 3] ^= 1; });
  CHECK(doctest::String(fault().message.c_str()) == Contains(".sst"));
  CHECK(report().events < 606);
}

TEST_CASE_FIXTURE(Stopped, "a person's key that is missing is damage") {
  edit_file(house.path("keys"), [](std::string& bytes) { bytes.resize(64); });
  CHECK(fault().position == 5);
  CHECK(doctest::String(fault().message.c_str()) == Contains("has no key for"));
}

}  // namespace baize::testing::verify_test
