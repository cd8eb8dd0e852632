#include <fmt/core.h>

#include <array>

#include "cli/demo/demo.h"
#include "engine/machine/time.h"
#include "schemas/gateway_api.h"
#include "schemas/home_api.h"
#include "schemas/players_api.h"

namespace baize::cli {
namespace {

using namespace home;

constexpr std::array regulars{"Ana", "João", "Mei", "Tomás", "Priya", "Zoë", "Kwame", "Sven"};
constexpr int weeks = 12;

class HomeGames {
 public:
  explicit HomeGames(Demo& demo) : demo_(demo), books_(demo.books) {}

  void fill() {
    for (int week = weeks; week > 0; --week)
      play_online(real_time() + days(-7 * std::int64_t{week}));
    for (const char* name : regulars) {
      ids_.push_back(books_.ask<players::PlayerPage>(players::ListPlayers{name}).players.at(0).id);
    }
    play_to_the_end();
    leave_one_running();
  }

 private:
  /// Earlier weeks come in as ledgers, which are dated by what they say.
  void play_online(Instant start) {
    const auto absent = static_cast<std::size_t>(demo_.roll(regulars.size()));
    std::vector<std::int64_t> bought(regulars.size());
    std::vector<std::int64_t> luck(regulars.size());
    Money bank;
    for (std::size_t seat = 0; seat < regulars.size(); ++seat) {
      if (seat == absent) continue;
      bank += Money{bought[seat] = 50 * (1 + demo_.roll(3))};
      luck[seat] = bought[seat] * (1 + demo_.roll(10));
    }
    const auto stacks = share_out(bank, luck);

    std::string ledger =
        "player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net\n";
    for (std::size_t seat = 0; seat < regulars.size(); ++seat) {
      if (seat == absent) continue;
      ledger +=
          fmt::format("{},demo{},{},{},{},{},0,{}\n", regulars.at(seat), seat,
                      to_text(start + minutes(demo_.roll(40))), to_text(start + hours(4)),
                      bought[seat], stacks[seat].minor(), stacks[seat].minor() - bought[seat]);
    }
    const gateway::PokerNowOptions options{.unit = gateway::FileUnit::whole,
                                           .name = "Weekly online game"};
    const auto night = books_.ask<Imported>(options, {.file = ledger});
    for (const Transfer& transfer : night.settlement.transfers) {
      books_.ask<Payment>(
          RecordPayment{night.session.id, transfer.from, transfer.to, transfer.amount});
    }
  }

  GameId sit_down(const std::string& name, std::size_t players) {
    const GameId game = books_.ask<GameView>(StartGame{name}).id;
    for (std::size_t seat = 0; seat < players; ++seat) {
      books_.ask<SeatView>(AddPlayer{game, ids_[seat]});
      books_.ask<Movement>(BuyIn{game, ids_[seat], demo_.money(100)});
    }
    return game;
  }

  void play_to_the_end() {
    const GameId game = sit_down("Afternoon Hold'em", 5);
    constexpr std::array counts{160, 140, 60, 70, 70};
    for (std::size_t seat = 0; seat < counts.size(); ++seat) {
      books_.ask<SeatView>(CashOut{game, ids_[seat], demo_.money(counts.at(seat))});
    }
    books_.ask<GameView>(ChangeGame{.session_id = game, .status = Status::ended});
    books_.ask<Payment>(RecordPayment{game, ids_[3], ids_[0], demo_.money(30)});
  }

  void leave_one_running() {
    const GameId game = sit_down("Omaha night", 7);
    const auto typo = books_.ask<Movement>(BuyIn{game, ids_[1], demo_.money(5)});
    books_.ask<Movement>(CorrectEntry{game, typo.id, demo_.money(50)});
    books_.ask<Movement>(BuyIn{game, ids_[4], demo_.money(100)});
    books_.ask<Movement>(LendChips{game, ids_[0], ids_[2], demo_.money(40)});
    books_.ask<SeatView>(CashOut{game, ids_[5], demo_.money(185)});
  }

  Demo& demo_;
  Books& books_;
  std::vector<PlayerId> ids_;
};

}  // namespace

void play_home_games(Demo& demo) { HomeGames(demo).fill(); }

}  // namespace baize::cli
