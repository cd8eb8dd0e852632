#include <random>

#include "tests/support/home_game.h"

namespace baize::testing::search_test {
namespace {

using namespace home;
using audit::ListEvents;
using audit::Order;

std::vector<audit::Event> all_pages(House& house, ListEvents query) {
  std::vector<audit::Event> found;
  for (;;) {
    const auto page = accepted(house.events(query));
    REQUIRE(std::ssize(page.events) <= query.limit);
    found.insert(found.end(), page.events.begin(), page.events.end());
    if (!page.next) return found;
    (query.order == Order::newest ? query.before : query.after) = page.next;
  }
}

/// Said again from the JSON, with no help from the index or the filter.
bool fits(const audit::Event& event, const ListEvents& query) {
  const auto is_to_account = [&](const audit::Leg& leg) {
    return leg.account.starts_with(*query.account);
  };
  return (!query.account || std::ranges::any_of(event.postings, is_to_account)) &&
         event.position > query.after.value_or(0) &&
         event.position < query.before.value_or(INT64_MAX) &&
         (!query.kind || event.kind == query.kind) && (!query.day || event.day == query.day) &&
         (!query.actor_id || event.actor_id == query.actor_id) &&
         (!query.from || event.at >= query.from) && (!query.to || event.at <= query.to) &&
         (!query.about || event.data.find(to_text(*query.about)) != std::string::npos);
}

ListEvents any_query(std::mt19937& random, Instant start, std::size_t events,
                     const std::vector<AnyId>& things, const Lines& accounts) {
  const Lines kinds{"home.bought_in", "home.buy_in_voided"};
  const auto sometimes = [&] { return random() % 4 == 0; };
  const auto any_time = [&] { return start + hours(static_cast<std::int64_t>(random() % 70)); };
  ListEvents query{.order = random() % 2 == 0 ? Order::oldest : Order::newest,
                   .limit = 200 + static_cast<std::int64_t>(random() % 800)};
  if (sometimes()) query.after = random() % events;
  if (sometimes()) query.before = random() % events;
  if (sometimes()) query.from = any_time();
  if (sometimes()) query.to = any_time();
  if (sometimes()) query.day = date("2026-03-06") + static_cast<int>(random() % 4);
  if (sometimes()) query.kind = kinds.at(random() % 2);
  if (sometimes()) query.actor_id = ActorId{1 + (random() % 2)};
  if (sometimes()) query.about = things[random() % things.size()];
  if (sometimes()) query.account = accounts[random() % accounts.size()];
  return query;
}

}  // namespace

TEST_CASE("any mix of filters finds just what reading everything would, from either end") {
  House house({.span = 1100});
  std::mt19937 random(1);
  std::vector<AnyId> things;
  Lines accounts{"home:players", "home:tables"};
  const Instant start = house.engine().now();
  for (int night = 0; night < 5; ++night) {
    house.engine().move_clock(start + hours(17 * std::int64_t{night}));
    house.actor = ActorId{1 + (random() % 2)};
    HomeGame game(house);
    const std::vector players{game.join("Ana"), game.join("Bo")};
    Submission batch = house.submission();
    batch.is_batch = true;
    for (int count = 0; count < 550; ++count)
      batch.commands.push_back(House::command(buy_in, {game.id, players[random() % 2], cents(1)}));
    const auto entry = accepted(house.submit(std::move(batch)).replies).front().as<Movement>().id;
    house.given(void_buy_in, {game.id, entry});
    things.insert(things.end(), {id_cast(game.id), id_cast(players[0]), id_cast(entry)});
    if (night % 2 == 0) accounts.push_back("home:players:" + to_text(players[0]));
    if (night == 3) house.engine().flush();
  }
  const auto everything = all_pages(house, {.limit = 1000});
  REQUIRE(std::ssize(everything) == house.position());

  std::size_t matched = 0;
  for (int round = 0; round < 80; ++round) {
    const ListEvents query = any_query(random, start, everything.size(), things, accounts);
    std::vector<audit::Event> expected;
    std::ranges::copy_if(everything, std::back_inserter(expected),
                         [&](const auto& event) { return fits(event, query); });
    if (query.order == Order::newest) std::ranges::reverse(expected);
    REQUIRE_MESSAGE(all_pages(house, query) == expected, to_json(query));
    matched += expected.empty() ? 0 : 1;
  }
  CHECK(matched > 25);
  CHECK(verdict(house.events({.kind = "home.no_such_thing"})) == "invalid_request");
}

TEST_CASE("an event shows its fields, its postings and the names of what it concerns") {
  House house;
  HomeGame game(house);
  const auto ana = game.join("Ana");
  const auto entry = game.buy(ana, 1250);
  const auto event = accepted(house.events({.about = id_cast(entry)})).events.at(0);
  CHECK(event.text == "Ana bought in for 12.50");
  CHECK(event.data.ends_with(R"("amount":1250})"));
  CHECK(event.postings.at(0) ==
        audit::Leg{"home:players:" + to_text(ana), "Ana", "EUR", cents(1250)});
  CHECK(event.labels ==
        std::vector<audit::Label>{{id_cast(game.id), "Friday"}, {id_cast(ana), "Ana"}});
}

}  // namespace baize::testing::search_test
