#include <algorithm>
#include <array>

#include "cli/demo/demo.h"
#include "schemas/cage_api.h"
#include "schemas/players_api.h"
#include "schemas/rake_api.h"
#include "schemas/spread_api.h"
#include "schemas/waitlist_api.h"

namespace baize::cli {
namespace {

using namespace cash;

constexpr std::array first_names{"Amara", "Bruno", "Chloé", "Dmitri", "Elif", "Farid", "Greta",
                                 "Hiro",  "Inês",  "Jonas", "Keiko",  "Luca", "Marta"};
constexpr std::array last_names{"Okafor", "Lindqvist", "Moreau", "Petrov", "Demir", "Álvarez",
                                "Tanaka", "Novak",     "Costa",  "Becker", "Hassan"};
constexpr int tables = 12;
constexpr int earlier_nights = 28;

class CashNight {
 public:
  explicit CashNight(Demo& demo) : demo_(demo), books_(demo.books) {}

  void play() {
    set_up();
    const TableView main = run("NLH", 1, 2, 9);
    const TableView feeder = run("NLH", 1, 2, 9, main.id);
    const TableView middle = run("NLH", 2, 5, 9);
    const TableView second = run("NLH", 2, 5, 9);
    const TableView high = run("NLH", 5, 10, 6);
    const TableView omaha = run("PLO", 2, 5, 9);
    const TableView mixed = run("HORSE", 10, 20, 5);
    for (const TableView* table : {&main, &feeder, &middle, &second, &omaha}) deal(table->id);

    line_up(*main.waitlist_id, 7);
    line_up(*middle.waitlist_id, 4);
    line_up(*omaha.waitlist_id, 2);
    line_up(open_list("NLH", "any"), 2);
    line_up(open_list("6+", "5/5"), 3);

    books_.ask<SessionView>(StandPlayer{middle.id, 3, demo_.money(840)});
    books_.ask<SessionView>(StandPlayer{main.id, 6, demo_.money(65)});
    books_.ask<SessionView>(StandPlayer{high.id, 2, demo_.money(11'200)});
    books_.ask<SessionView>(StandPlayer{mixed.id, 5});
    books_.ask<SeatView>(MarkAway{omaha.id, 4});
    books_.ask<SessionView>(BuyMore{*second.seats[0].session_id, demo_.money(500)});
    books_.ask<SeatChangeView>(RequestSeatChange{second.seats[4].session_id, {}, middle.id});
    books_.ask<cage::SlipView>(cage::PayJackpot{*main.seats[1].player_id, demo_.money(250)});
  }

 private:
  void set_up() {
    books_.ask<cage::SlipView>(
        cage::MoveFloat{cage::Direction::from_safe, demo_.money(20'000), demo_.money(150'000)});
    const auto pot = books_.ask<spread::RakeStructure>(
        spread::AddRakeStructure{.name = "5%, capped at 10",
                                 .type = spread::RakeType::percentage,
                                 .percentage = Rate{50'000},
                                 .cap = demo_.money(10),
                                 .caps = {{4, demo_.money(4)}},
                                 .chip = demo_.money(1),
                                 .jackpot_drop = demo_.money(1),
                                 .jackpot_min_pot = demo_.money(20)});
    time_rake_ = books_
                     .ask<spread::RakeStructure>(
                         spread::AddRakeStructure{.name = "8 a half-hour",
                                                  .type = spread::RakeType::time_rake,
                                                  .time_amount = demo_.money(8),
                                                  .time_interval = 30})
                     .id;
    books_.ask<spread::Settings>(
        spread::ChangeSettings{.away_minutes = 20, .default_rake_id = pot.id});
    for (int number = 1; number <= tables; ++number) {
      closed_.push_back(books_.ask<TableView>(AddTable{number}).id);
    }
  }

  GameTypeId game_type(std::string_view short_name) {
    const auto types = books_.ask<spread::GameTypes>(spread::ListGameTypes{}).game_types;
    return std::ranges::find(types, short_name, &spread::GameType::short_name)->id;
  }

  PlayerId newcomer() {
    const std::string name = std::string(first_names.at(arrivals_ % first_names.size())) + " " +
                             last_names.at(arrivals_ % last_names.size());
    ++arrivals_;
    return books_.ask<players::PlayerView>(players::RegisterPlayer{name}).id;
  }

  TableView run(std::string_view game, int small, std::int64_t big, int players,
                std::optional<CashTableId> main = {}) {
    const CashTableId table = closed_.front();
    closed_.erase(closed_.begin());
    books_.ask<TableView>(OpenTable{.table_id = table,
                                    .game_type_id = game_type(game),
                                    .small_blind = demo_.money(small),
                                    .big_blind = demo_.money(big),
                                    .min_buyin = demo_.money(50 * big),
                                    .max_buyin = demo_.money(200 * big),
                                    .max_players = game == "HORSE" ? 8 : 9,
                                    .rake_id = big >= 10 ? std::optional(time_rake_) : std::nullopt,
                                    .must_move_for = main,
                                    .dealer_id = newcomer()});
    books_.ask<cage::SlipView>(cage::FillTable{table, demo_.money(500 * big)});
    for (int seat = 1; seat <= players; ++seat) {
      books_.ask<SeatView>(
          SitPlayer{table, seat, newcomer(), demo_.money(50 * big * (1 + demo_.roll(4)))});
    }
    return books_.ask<TableView>(ShowTable{table});
  }

  /// Earlier nights come in as counts of the drop box, which are dated by their period. One sale
  /// stands for the chips that were bought on those nights.
  void deal(CashTableId table) {
    // A manual clock has no earlier nights.
    const Instant now = books_.ask<TableView>(ShowTable{table}).opened_at.value();
    Money taken;
    for (int night = earlier_nights; night > 0 && now > Instant{} + days(earlier_nights); --night) {
      const Instant start = now + days(-night);
      const std::int64_t hands = 120 + demo_.roll(120);
      const Money raked = demo_.money(hands * (3 + demo_.roll(3)));
      const Money jackpot = demo_.money(hands / 2);
      books_.ask<rake::Take>(
          rake::CountDrop{table, start, start + hours(8), raked, jackpot, hands});
      taken += raked + jackpot;
    }
    if (taken.is_positive()) books_.ask<cage::SlipView>(cage::SellChips{{}, taken});
    for (int hand = 0; hand < 12; ++hand) {
      books_.ask<rake::Take>(
          rake::EnterHand{table, demo_.money(10 + demo_.roll(300)), demo_.roll(4) > 0});
    }
  }

  WaitlistId open_list(std::string_view game, const std::string& stakes) {
    return books_.ask<waitlist::WaitlistView>(waitlist::OpenWaitlist{game_type(game), stakes}).id;
  }

  void line_up(WaitlistId list, int players) {
    for (int count = 0; count < players; ++count) {
      books_.ask<waitlist::EntryView>(waitlist::Join{list, newcomer()});
    }
  }

  Demo& demo_;
  Books& books_;
  RakeId time_rake_;
  std::vector<CashTableId> closed_;
  std::size_t arrivals_ = 0;
};

}  // namespace

void play_cash_night(Demo& demo) { CashNight(demo).play(); }

}  // namespace baize::cli
