#include <algorithm>
#include <array>

#include "cli/demo/demo.h"
#include "schemas/players_api.h"
#include "schemas/tournament_api.h"

namespace baize::cli {
namespace {

using namespace formats;
using namespace tournament;

constexpr std::array first_names{"Noor", "Otto", "Priya", "Rafa", "Sanne", "Tomás", "Uma"};
constexpr std::array last_names{"Walsh", "Yilmaz", "Zhou", "Varga", "Mendes"};
constexpr std::int64_t starting_chips = 20'000;

/// A league with one tournament played and paid, and its next in the fourth level.
class League {
 public:
  explicit League(Demo& demo) : demo_(demo), books_(demo.books) {}

  void play() {
    set_up();
    open("Afternoon knockout", 14);
    play_down_to(1);
    pay_everyone();

    open("Evening knockout", regulars_.size());
    books_.ask<TournamentView>(SetClock{tournament_, ClockAction::jump, 3});
    books_.ask<TicketView>(BuyChips{tournament_, still_in_.front(), 4'000});
    play_down_to(29);
  }

 private:
  void set_up() {
    const auto part = [&](const AddPart& new_part) { return books_.ask<Part>(new_part).id; };
    const auto players = std::ssize(first_names) * std::ssize(last_names);
    const ProposeBlinds wish{
        .players = players, .starting_chips = starting_chips, .minutes = 300, .antes = true};
    const Pricing pricing{
        .buy_in = demo_.money(40),
        .fee = demo_.money(8),
        .bounty = demo_.money(20),
        .bounty_mode = BountyMode::progressive,
        .max_reentries = 1,
        .late_registration_level = 6,
        .rebuy = Extra{.price = demo_.money(40), .chips = starting_chips, .until_level = 6},
        .addon = Extra{.price = demo_.money(20), .chips = 15'000, .until_level = 6}};
    const std::vector parts{
        part({.name = "Five hours", .blinds = books_.ask<Blinds>(wish)}),
        part({.name = "Deep stack", .chips = Chips{starting_chips, {}, 2'000}}),
        part({.name = "Progressive knockout", .pricing = pricing}),
        part({.name = "Top 15%", .prizes = Prizes{.step = demo_.money(5)}}),
        part({.name = "League", .points = Points{.per_knockout = 2, .root_factor = 10}})};
    template_ = books_.ask<Template>(AddTemplate{"Knockout", parts}).id;
    season_ = books_.ask<Season>(AddSeason{"House league"}).id;

    for (std::int64_t number = 0; number < players; ++number) {
      const std::string name = std::string(first_names.at(number % first_names.size())) + " " +
                               last_names.at(number % last_names.size());
      regulars_.push_back(books_.ask<players::PlayerView>(players::RegisterPlayer{name}).id);
    }
  }

  void open(const std::string& name, std::size_t players) {
    const AddTournament wanted{.name = name, .template_id = template_, .season_id = season_};
    tournament_ = books_.ask<TournamentView>(wanted).id;
    still_in_ = regulars_;
    still_in_.resize(players);
    for (const PlayerId player : still_in_)
      books_.ask<TicketView>(EnterPlayer{tournament_, player});
    books_.ask<TournamentView>(StartTournament{tournament_});
  }

  void play_down_to(std::size_t players) {
    while (still_in_.size() > players) {
      const PlayerId victim = anyone();
      std::erase(still_in_, victim);
      books_.ask<BustView>(BustPlayers{tournament_, {{victim, {}, {anyone()}}}});
    }
  }

  PlayerId anyone() { return still_in_.at(demo_.roll(std::ssize(still_in_))); }

  void pay_everyone() {
    const auto ended = books_.ask<TournamentView>(ShowTournament{tournament_, Among::unsettled});
    for (const EntrantView& player : ended.players) {
      books_.ask<PayoutView>(PayPlayer{tournament_, player.player_id});
    }
  }

  Demo& demo_;
  Books& books_;
  TemplateId template_;
  SeasonId season_;
  std::vector<PlayerId> regulars_;
  TournamentId tournament_;
  std::vector<PlayerId> still_in_;
};

}  // namespace

void play_tournaments(Demo& demo) { League(demo).play(); }

}  // namespace baize::cli
