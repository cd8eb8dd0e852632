#include "projections/spread/built_ins.h"

namespace baize::spread {

std::span<const GameType> built_in_game_types() {
  using enum Variant;
  using enum Betting;
  const auto type = [](int number, const char* name, const char* short_name, Variant variant,
                       Betting betting, int seats) {
    const GameTypeId id{static_cast<std::uint64_t>(number)};
    return GameType{id, name, short_name, variant, betting, seats, true, number};
  };
  // Logs hold these numbers as ids, of position 0. None may change, and they end at 63.
  static const std::vector<GameType> types{
      type(1, "No-Limit Hold'em", "NLH", holdem, no_limit, 10),
      type(2, "Pot-Limit Hold'em", "PLH", holdem, pot_limit, 10),
      type(3, "Fixed-Limit Hold'em", "LH", holdem, fixed_limit, 10),
      type(4, "Spread-Limit Hold'em", "SLH", holdem, spread_limit, 10),
      type(5, "Pot-Limit Omaha", "PLO", omaha, pot_limit, 9),
      type(6, "No-Limit Omaha", "NLO", omaha, no_limit, 9),
      type(7, "Fixed-Limit Omaha", "LO", omaha, fixed_limit, 9),
      type(8, "Pot-Limit Omaha Hi-Lo", "PLO8", omaha_hilo, pot_limit, 9),
      type(9, "Fixed-Limit Omaha Hi-Lo", "O8", omaha_hilo, fixed_limit, 9),
      type(10, "Seven-Card Stud", "Stud", stud, fixed_limit, 8),
      type(11, "Seven-Card Stud Hi-Lo", "Stud8", stud_hilo, fixed_limit, 8),
      type(12, "Razz", "Razz", razz, fixed_limit, 8),
      type(13, "Fixed-Limit 2-7 Triple Draw", "2-7 TD", draw, fixed_limit, 6),
      type(14, "No-Limit 2-7 Single Draw", "NL 2-7", draw, no_limit, 7),
      type(15, "Fixed-Limit Five-Card Draw", "5CD", draw, fixed_limit, 6),
      type(16, "No-Limit Five-Card Draw", "NL 5CD", draw, no_limit, 6),
      type(17, "No-Limit Short Deck", "6+", short_deck, no_limit, 6),
      type(18, "Ante-Only Short Deck", "6+ Ante", short_deck, ante_only, 6),
      type(19, "H.O.R.S.E.", "HORSE", mixed, rotation, 8),
      type(20, "8-Game", "8-Game", mixed, rotation, 6),
      type(21, "Dealer's Choice", "DC", mixed, rotation, 6),
  };
  return types;
}

}  // namespace baize::spread
