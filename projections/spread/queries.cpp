#include <algorithm>

#include "projections/spread/built_ins.h"
#include "projections/spread/spread.h"

namespace baize::spread {
namespace {

constexpr Money usual_cash_threshold{1'000'000};

}  // namespace

const GameType* find_game_type(const RowSource& rows, GameTypeId id) {
  if (const auto* saved = rows.find<GameType>(id)) return saved;
  const auto built_in = built_in_game_types();
  const auto found = std::ranges::find(built_in, id, &GameType::id);
  return found == built_in.end() ? nullptr : &*found;
}

const GameType& game_type(const RowSource& rows, GameTypeId id) {
  const auto* type = find_game_type(rows, id);
  return type ? *type : rows.get<GameType>(id);
}

Settings settings_of(const RowSource& rows, VenueId venue) {
  if (const auto* saved = rows.find<Settings>(venue)) return *saved;
  return {.venue_id = venue, .cash_threshold = usual_cash_threshold};
}

std::string stakes_of(Money small_blind, Money big_blind, const Currency& currency) {
  const auto units = minor_units_in_one(currency);
  const auto plain = [&](Money blind) {
    std::string text = blind.minor() % units == 0 ? std::to_string(blind.minor() / units)
                                                  : to_text(blind, currency);
    std::erase(text, ',');
    return text;
  };
  return small_blind.is_zero() ? plain(big_blind) : plain(small_blind) + "/" + plain(big_blind);
}

Outcome<GameTypes> list_game_types(const Reading& at, const ListGameTypes&) {
  std::vector<GameType> types;
  for (const GameType& type : built_in_game_types()) {
    if (!at.rows.find<GameType>(type.id)) types.push_back(type);
  }
  for (const GameType* type : at.rows.scan(under<GameType>(), no_limit)) types.push_back(*type);
  std::ranges::sort(types, {},
                    [](const GameType& type) { return std::pair(type.sort_order, type.id); });
  return GameTypes{std::move(types)};
}

Outcome<RakeStructures> list_rake_structures(const Reading& at, const ListRakeStructures&) {
  RakeStructures list;
  for (const auto* structure : at.rows.scan(under<RakeStructure>(), no_limit)) {
    list.rake_structures.push_back(*structure);
  }
  return list;
}

Outcome<Settings> show_settings(const Reading& at, const ShowSettings&) { return settings_of(at); }

std::optional<std::string> label_game_type(const RowSource& rows, const Secrets&, AnyId id) {
  const auto* type = find_game_type(rows, id_cast<GameTypeId>(id));
  return type ? std::optional(type->name) : std::nullopt;
}

std::optional<std::string> label_rake(const RowSource& rows, const Secrets&, AnyId id) {
  const auto* structure = rows.find<RakeStructure>(id_cast<RakeId>(id));
  return structure ? std::optional(structure->name) : std::nullopt;
}

}  // namespace baize::spread
