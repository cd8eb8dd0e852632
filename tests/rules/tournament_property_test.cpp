// Random tournaments full of mistakes, checked after every step against a model that keeps only the
// actions that stand, and works everything out from the start each time.

#include <algorithm>
#include <numeric>
#include <random>
#include <set>

#include "projections/drawer/drawers.h"
#include "tests/support/tourney.h"

namespace baize::testing::tournament_property_test {
namespace {

using namespace tournament;

constexpr std::int64_t buy_in = 1013;
constexpr std::int64_t bounty = 333;
constexpr std::int64_t rebuy_price = 701;
constexpr std::int64_t stack = 1000;

struct Action {
  enum Kind : std::uint8_t { entry, rebuy, hand } kind;
  Position position;
  std::vector<Victim> victims;
  PlayerId player;
};

struct Model {
  struct Player {
    std::int64_t head = 0;
    std::int64_t won = 0;
    /// The later, the better. Absent while they are in.
    std::optional<std::pair<Position, std::int64_t>> out;
  };

  Model(const std::vector<Action>& actions, bool progressive) {
    for (const Action& action : actions) {
      if (action.kind == Action::hand) {
        for (const Victim& victim : action.victims) knock_out(action.position, victim, progressive);
        continue;
      }
      chips += stack;
      pool += action.kind == Action::entry ? buy_in : rebuy_price;
      if (action.kind == Action::rebuy) continue;
      bounties += bounty;
      players[action.player].head = bounty;
      players[action.player].out.reset();
    }
  }

  void knock_out(Position position, const Victim& victim, bool progressive) {
    players[victim.player_id].out = {position, *victim.chips};
    const std::int64_t head = std::exchange(players[victim.player_id].head, 0);
    const auto winners = std::ssize(victim.hitmen);
    for (std::int64_t index = 0; index < winners; ++index) {
      const std::int64_t share = head / winners + (index < head % winners ? 1 : 0);
      Player& winner = players[victim.hitmen[index]];
      winner.head += progressive ? share / 2 : 0;
      winner.won += progressive ? share - share / 2 : share;
    }
  }

  [[nodiscard]] std::int64_t place_of(const Player& player) const {
    if (!player.out) return 1;
    return 1 + std::ranges::count_if(players, [&](const auto& other) {
             return !other.second.out || other.second.out > player.out;
           });
  }

  std::map<PlayerId, Player> players;
  std::int64_t pool = 0;
  std::int64_t bounties = 0;
  std::int64_t chips = 0;
};

class RandomTournament {
 public:
  explicit RandomTournament(unsigned seed) : random_(seed), progressive_(seed % 3 != 0) {
    room_.by_manager = true;
    room_.host({.name = "Random",
                .blinds = four_levels(),
                .pricing = {{.buy_in = cents(buy_in),
                             .fee = cents(100),
                             .bounty = cents(bounty),
                             .bounty_mode = progressive_ ? formats::BountyMode::progressive
                                                         : formats::BountyMode::fixed,
                             .max_reentries = 2,
                             .rebuy = {{.price = cents(rebuy_price), .chips = stack}}}},
                .prizes = {{.brackets = {{1, {{1, {500'000}}, {1, {250'000}}, {3, {250'000}}}}},
                            .step = cents(seed % 2 == 0 ? 1 : 50),
                            .guarantee = cents(guarantee)}},
                .play = {{.table_size = 4, .ties = formats::Ties::by_stack}},
                .starting_chips = stack});
    for (int number = 0; number < 14; ++number)
      people_.push_back(room_.player(fmt::format("P{}", number)));
    while (actions_.size() < 9) keep(enter_someone());
    room_.begin();
  }

  void step() {
    const std::size_t roll = below(20);
    if (roll < 5) {
      undo_something();
    } else if (roll < 7) {
      std::ignore = room_.when(pay_player, {room_.id, anyone()});
    } else if (roll < 8) {
      std::ignore = room_.when(move_player, {room_.id, anyone()});
    } else {
      const std::string before = standings();
      const auto action = roll < 11 ? enter_someone() : roll < 13 ? rebuy_someone() : play_a_hand();
      if (action && below(3) == 0) {
        accepted(room_.undo(action->position));
        REQUIRE(standings() == before);
        ++undone_at_once;
      } else {
        keep(action);
      }
    }
    check();
  }

  void play_out() {
    while (room_.now().status != Status::finished) keep(play_a_hand());
    check();
    for (const auto& entrant : room_.see(show_tournament, {room_.id, Among::unsettled}).players) {
      room_.given(pay_player, {room_.id, entrant.player_id});
    }
    CHECK(room_.pool_account() == 0);
    room_.check_books();
  }

  int undone_at_once = 0;
  int undone_later = 0;

 private:
  static constexpr std::int64_t guarantee = 12'000;

  std::size_t below(std::size_t count) { return random_() % count; }
  PlayerId anyone() { return people_[below(people_.size())]; }
  void keep(const std::optional<Action>& action) {
    if (action) actions_.push_back(*action);
  }

  template <class Reply>
  static std::optional<Action> done(const Outcome<Reply>& reply, Action action) {
    if (!reply) return std::nullopt;
    action.position = *reply->action;
    return action;
  }

  std::optional<Action> enter_someone() {
    const PlayerId player = anyone();
    return done(
        room_.when(enter,
                   {.tournament_id = room_.id, .player_id = player, .override_reason = "Late"}),
        {.kind = Action::entry, .player = player});
  }

  std::optional<Action> rebuy_someone() {
    const PlayerId player = anyone();
    return done(room_.when(rebuy, {room_.id, player}), {.kind = Action::rebuy, .player = player});
  }

  std::optional<Action> play_a_hand() {
    auto left = room_.see(show_tournament, {room_.id, Among::remaining}).players;
    if (left.size() < 2) return std::nullopt;
    std::ranges::shuffle(left, random_);
    const std::size_t out = 1 + below(std::min<std::size_t>(left.size() - 1, 3)) * below(2);
    std::vector<Victim> victims;
    for (std::size_t index = 0; index < out; ++index) {
      victims.push_back({left[index].player_id, 1 + below(2), {left.back().player_id}});
      if (left.size() > out + 1 && below(3) == 0)
        victims.back().hitmen.push_back(left[out].player_id);
    }
    return done(Outcome<BustView>(room_.given(bust, {room_.id, victims})),
                {.kind = Action::hand, .victims = victims});
  }

  void undo_something() {
    // A copy, since it is compared with while actions are erased.
    const Action action = actions_[below(actions_.size())];
    const auto outcome = room_.undo(action.position);
    if (!outcome) {
      const std::set<std::string> expected{"reentry_stands", "entry_in_play", "too_few_players"};
      REQUIRE_MESSAGE(expected.contains(verdict(outcome)), verdict(outcome));
      return;
    }
    ++undone_later;
    // An entry takes its rebuys with it.
    std::erase_if(actions_, [&](const Action& other) {
      return other.position == action.position ||
             (action.kind == Action::entry && other.kind == Action::rebuy &&
              other.player == action.player && other.position > action.position);
    });
  }

  /// All that an action and its undo must leave as it was.
  std::string standings() {
    const TournamentView view = room_.now();
    std::string text = fmt::format(
        "{} {} {} {} {}", name_of(view.status), view.chips_in_play, room_.pool_account(),
        room_.balance(drawer::cash_in(drawer::cage_of(room_.venue))),
        room_.balance(at_venue(Ledger::promotion_overlays, room_.venue)));
    for (EntrantView entrant : view.players) {
      entrant.seat.reset();
      text += "\n" + to_json(entrant);
    }
    return text;
  }

  void check() {
    const Model model(actions_, progressive_);
    const TournamentView view = room_.now();
    const bool has_ended = view.status == Status::finished;
    REQUIRE(view.chips_in_play == model.chips);
    REQUIRE(view.prize_pool == cents(std::max(model.pool, guarantee)));
    REQUIRE(has_ended == (view.remaining == 1));

    Money prizes = has_ended ? Money{} : formats::prizes_for(view.payouts, 1, view.remaining);
    Money bounties;
    std::set<std::pair<std::int64_t, std::int64_t>> seats;
    for (const EntrantView& entrant : view.players) {
      if (entrant.status == Standing::unregistered) continue;
      const Model::Player& expected = model.players.at(entrant.player_id);
      const bool has_place = expected.out || has_ended;
      REQUIRE(entrant.place ==
              (has_place ? std::optional(model.place_of(expected)) : std::nullopt));
      REQUIRE(entrant.bounty == cents(has_place ? 0 : expected.head));
      REQUIRE(entrant.bounty_won == cents(expected.won + (has_place ? expected.head : 0)));
      REQUIRE(entrant.seat.has_value() == !has_place);
      if (entrant.seat)
        REQUIRE(seats.emplace(entrant.seat->table_number, entrant.seat->seat).second);
      prizes += entrant.prize;
      bounties += entrant.bounty + entrant.bounty_won;
    }
    REQUIRE(view.field_size == std::ssize(model.players));
    REQUIRE(prizes == view.prize_pool);
    REQUIRE(bounties == cents(model.bounties));
    REQUIRE(room_.pool_account() == (view.paid - prizes - bounties).minor());
  }

  std::mt19937 random_;
  bool progressive_;
  Tourney room_;
  std::vector<PlayerId> people_;
  std::vector<Action> actions_;
};

TEST_CASE("through any mistakes and undos, places rank, prizes fill the pool and bounties hold") {
  int undone_at_once = 0;
  int undone_later = 0;
  for (unsigned seed = 1; seed <= 12; ++seed) {
    CAPTURE(seed);
    RandomTournament tournament(seed);
    for (int step = 0; step < 120; ++step) {
      CAPTURE(step);
      tournament.step();
    }
    tournament.play_out();
    undone_at_once += tournament.undone_at_once;
    undone_later += tournament.undone_later;
  }
  CHECK(undone_at_once > 100);
  CHECK(undone_later > 100);
}

}  // namespace
}  // namespace baize::testing::tournament_property_test
