#include <doctest/doctest.h>

#include "gateway/core/offers.h"
#include "tests/chain/enrolled.h"

namespace baize::testing {

TEST_CASE("a venue is briefed on a tier and on who stays before the people who name them") {
  using chain::Topic;
  Enrolled core;
  core::Directory directory(core.database, core.store.organisation_id);
  directory.file({{.topic = Topic::person,
                   .id = AnyId{1},
                   .person = sync::Person{.merged_into = PlayerId{2}}}});
  directory.file(
      {{.topic = Topic::person, .id = AnyId{2}, .person = sync::Person{.tier_id = TierId{3}}}});
  directory.file({{.topic = Topic::tier, .id = AnyId{3}, .tier = offers::Tier{}}});
  sync::Briefing briefing;
  directory.brief(core.store.id, {}, briefing);
  REQUIRE(briefing.entries.size() >= 3);
  CHECK(briefing.entries[0].id == AnyId{3});
  CHECK(briefing.entries[1].id == AnyId{2});
  CHECK(briefing.entries[2].id == AnyId{1});
}

TEST_CASE("conflicts between venues are settled by the stated rules") {
  using chain::Aspect;
  Enrolled core;
  core::Directory directory(core.database, core.store.organisation_id);
  const VenueId lisbon{1};
  const VenueId porto{2};
  const PlayerId mei{100};
  const PlayerId twin{200};

  struct Made {
    VenueId at;
    std::int64_t hour = 0;
    /// Whether the venue had read the whole directory.
    bool in_touch = false;
  };
  const auto offer = [&](Made made, PlayerId who, Aspect aspect, const sync::Person& person,
                         CardId card = {}) {
    const chain::Change change{1,
                               id_cast(who),
                               aspect,
                               id_cast(card),
                               Instant{} + hours(made.hour),
                               made.in_touch ? INT64_MAX : 0};
    core::take_offer(directory, {made.at, "EUR"}, {change, {.id = id_cast(who), .person = person}});
  };
  const auto entry = [&](PlayerId who) {
    return directory.find(chain::Topic::person, id_cast(who))->entry;
  };
  const auto now = [&](PlayerId who) { return *entry(who).person; };
  offer({lisbon, 1}, mei, Aspect::details, {lisbon, "Mei"});

  // The later of two that did not know of each other wins, and the loser is told.
  offer({lisbon, 10}, mei, Aspect::details, {lisbon, "At ten"});
  const auto version = entry(mei).version;
  offer({porto, 9}, mei, Aspect::details, {lisbon, "At nine"});
  CHECK(now(mei).name == "At ten");
  CHECK(entry(mei).version > version);

  // A slow clock does not undo a change that was made knowingly.
  offer({porto, 2, true}, mei, Aspect::details, {lisbon, "Knowingly"});
  CHECK(now(mei).name == "Knowingly");

  // Other aspects are no contest.
  offer({lisbon}, mei, Aspect::bar, {.name = "Stale", .bar_reason = "A quarrel"});
  offer({lisbon}, mei, Aspect::card, {.cards = {{{1}, "one"}}}, {1});
  offer({porto}, mei, Aspect::card, {.cards = {{{2}, "two"}}}, {2});
  CHECK(now(mei).name == "Knowingly");
  CHECK(now(mei).bar_reason == "A quarrel");
  CHECK(now(mei).cards.size() == 2);
  offer({porto}, mei, Aspect::card, {}, {1});
  CHECK(now(mei).cards.at(0).number == "two");

  // Merges in opposite ways make no circle, and an exclusion of the duplicate is the player's.
  offer({porto}, twin, Aspect::details, {porto, "Twin"});
  offer({lisbon}, twin, Aspect::merge, {.merged_into = mei});
  offer({porto}, mei, Aspect::merge, {.merged_into = twin});
  CHECK_FALSE(now(mei).merged_into);
  offer({porto, 3}, twin, Aspect::exclusion, {.excluded_until = Instant{900}});
  offer({lisbon, 4}, mei, Aspect::exclusion, {.excluded_until = Instant{500}});
  CHECK((now(mei).excluded_until == Instant{900}));

  offer({porto}, twin, Aspect::erasure, {.erased = true});
  offer({lisbon, 99, true}, mei, Aspect::details, {lisbon, "Back again"});
  for (const PlayerId who : {mei, twin}) {
    CHECK(now(who).erased);
    CHECK(now(who).name == "");
  }
}

}  // namespace baize::testing
