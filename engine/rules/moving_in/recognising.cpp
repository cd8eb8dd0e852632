// Which line of a file is which member. A mistake one way gives somebody else's credit away, and
// the other way posts it twice, so the surest clues are tried first, for the whole file.

#include "engine/rules/moving_in/recognising.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "events/text.h"
#include "projections/players/players.h"

namespace baize::moving_in {
namespace {

using Mark = std::optional<Digest> Marks::*;

/// Of those who share a phone number or a name.
constexpr std::size_t most_candidates = 50;

struct Clue {
  /// With none, it is all that the line says of who they are.
  Mark first = nullptr;
  Mark second = nullptr;
  /// It is enough although the phone, the email or the card differs.
  bool outweighs = false;
};

constexpr Clue by_id{&Marks::id, nullptr, true};
constexpr std::array clues{by_id,
                           Clue{nullptr, nullptr, true},
                           Clue{&Marks::name, &Marks::card, true},
                           Clue{&Marks::name, &Marks::phone},
                           Clue{&Marks::name, &Marks::email},
                           Clue{&Marks::name, &Marks::phone, true},
                           Clue{&Marks::name, &Marks::email, true},
                           Clue{&Marks::card, nullptr, true},
                           Clue{&Marks::phone},
                           Clue{&Marks::email},
                           Clue{&Marks::name}};

std::optional<Digest> handle_for(const Secrets& secrets, const Marks& marks, Clue clue) {
  if (!clue.first) {
    std::string all;
    for (const auto& mark : {marks.id, marks.name, marks.phone, marks.email, marks.card})
      all += mark ? fmt::format("{} {},", mark->high, mark->low) : ",";
    return secrets.digest("moving_in.whole", all);
  }
  const auto& first = marks.*clue.first;
  if (!clue.second) return first;
  const auto& second = marks.*clue.second;
  if (!first || !second) return std::nullopt;
  return secrets.digest("moving_in.pair", fmt::format("{} {} {} {}", first->high, first->low,
                                                      second->high, second->low));
}

/// Two ids are always two accounts.
bool may_be_one(const Marks& known, const Marks& given, Clue clue) {
  const auto differ = [&](Mark mark) {
    return known.*mark && given.*mark && known.*mark != given.*mark;
  };
  if (differ(&Marks::id)) return false;
  return clue.outweighs ||
         !(differ(&Marks::phone) || differ(&Marks::email) || differ(&Marks::card));
}

/// As far as both go, short of a country code.
bool end_alike(std::string one, std::string other) {
  constexpr std::size_t national_digits = 9;
  for (std::string* phone : {&one, &other})
    std::erase_if(*phone, [](char sign) { return sign < '0' || sign > '9'; });
  const std::size_t shared = std::min({one.size(), other.size(), national_digits});
  return one.ends_with(other.substr(other.size() - shared));
}

/// Cards and phone numbers pass to other people. Under another name, one must be theirs today.
bool is_still_theirs(const Reading& at, const Arrival& arrival, const MemberLine& line,
                     const Marks& marks, Clue clue) {
  if (!clue.first || clue.first == &Marks::id || clue.first == &Marks::name) return true;
  if (arrival.marks.name == marks.name) return true;
  if (arrival.marks.*clue.first != marks.*clue.first) return false;
  if (clue.first == &Marks::card) return true;
  const auto& player = players::get_player(at.rows, arrival.player_id);
  if (player.erased) return false;
  return clue.first != &Marks::phone || !player.phone ||
         end_alike(at.secrets.name(*player.phone), *line.phone);
}

const Arrival* unclaimed_arrival(const Reading& at, const MemberLine& line, const Marks& marks,
                                 Clue clue, const std::set<ArrivalId>& claimed) {
  const auto handle = handle_for(at.secrets, marks, clue);
  if (!handle) return nullptr;
  const auto traces = at.rows.scan(under<Trace>(*handle), most_candidates);
  // What a household shares, or staff type for "none", says nothing of who this is.
  const bool is_contact = clue.first == &Marks::phone || clue.first == &Marks::email;
  if (is_contact && traces.size() > 1) return nullptr;
  for (const Trace* trace : traces) {
    const auto& arrival = at.rows.get<Arrival>(trace->arrival_id);
    if (!claimed.contains(arrival.id) && may_be_one(arrival.marks, marks, clue) &&
        is_still_theirs(at, arrival, line, marks, clue))
      return &arrival;
  }
  return nullptr;
}

/// By the old till's id, a card, or a name with its phone number, which a household may share.
const players::Player* registered_player(const Reading& at, const MemberLine& line) {
  using namespace players;
  if (const auto* known = line.id ? find_by_external_id(at, old_till_system, *line.id) : nullptr)
    return known;
  if (const auto* card =
          line.card ? at.rows.find<CardOf>(card_handle(at.secrets, *line.card)) : nullptr)
    return &get_player(at.rows, card->player_id);
  const auto phone = phone_handle(at.secrets, line.phone.value_or(""));
  if (!phone) return nullptr;
  for (const PhoneOf* listed : at.rows.scan(under<PhoneOf>(*phone), most_candidates)) {
    const Player& player = get_player(at.rows, listed->player_id);
    if (folded(at.secrets.name(player.name)) == folded(line.name)) return &player;
  }
  return nullptr;
}

/// So that a file does not overwrite their details unasked.
Arrival as_arrival(const Reading& at, const players::Player& player) {
  const auto opened = [&](const std::optional<Sealed>& detail) {
    return detail ? at.secrets.open(*detail) : std::nullopt;
  };
  MemberLine line{.name = at.secrets.name(player.name),
                  .phone = opened(player.phone),
                  .email = opened(player.email),
                  .tier = players::view_of(at.rows, player).tier};
  return {.player_id = player.id, .marks = marks_of(at.secrets, line)};
}

/// Staff may have changed every detail that an earlier file gave. One who came as another account
/// is not this one, whatever card or phone the two share.
Arrival arrival_for(const Reading& at, const players::Player& player, const Marks& marks,
                    std::set<ArrivalId>& claimed) {
  bool has_arrived = false;
  for (const PlayerId id : players::ids_of(player)) {
    for (const Trace* trace :
         at.rows.scan(under<Trace>(handle_of(at.secrets, id)), most_candidates)) {
      const auto& arrival = at.rows.get<Arrival>(trace->arrival_id);
      if (may_be_one(arrival.marks, marks, by_id) && claimed.insert(arrival.id).second)
        return arrival;
      has_arrived = true;
    }
  }
  return has_arrived ? Arrival{} : as_arrival(at, player);
}

}  // namespace

std::string plain_key(std::string_view number) {
  std::string key = folded(number);
  const auto mark = key.find_first_not_of("0123456789");
  if (mark >= 1 && mark <= 3 && key.size() > mark &&
      std::string_view(",. '").find(key[mark]) != std::string_view::npos) {
    const char separator = key[mark];
    const auto groups = split(std::string_view(key).substr(mark + 1), separator);
    const auto is_thousands = [](std::string_view group) {
      return group.size() == 3 && parse_integer(group);
    };
    if (std::ranges::all_of(groups, is_thousands)) std::erase(key, separator);
  }
  return key.substr(std::min(key.find_first_not_of('0'), key.size()));
}

Digest handle_of(const Secrets& secrets, PlayerId player) {
  return secrets.digest("moving_in.player", to_text(player));
}

Marks marks_of(const Secrets& secrets, const MemberLine& line) {
  const auto mark = [&](std::string_view purpose, const std::optional<std::string>& text) {
    return text ? std::optional(secrets.digest(purpose, folded(*text))) : std::nullopt;
  };
  const auto phone = players::phone_handle(secrets, line.phone.value_or(""));
  return {
      .id = mark("moving_in.id", line.id ? std::optional(plain_key(*line.id)) : std::nullopt),
      .name = mark("moving_in.name", line.name),
      .phone = phone ? phone : mark("moving_in.phone", line.phone),
      .email = mark("moving_in.email", line.email),
      .card = line.card ? std::optional(players::card_handle(secrets, *line.card)) : std::nullopt,
      .tier = mark("moving_in.tier", line.tier)};
}

std::vector<Digest> handles_of(const Secrets& secrets, const Marks& marks) {
  std::vector<Digest> handles;
  for (const Clue clue : clues) {
    const auto handle = handle_for(secrets, marks, clue);
    if (handle && std::ranges::count(handles, *handle) == 0) handles.push_back(*handle);
  }
  return handles;
}

std::vector<Arrival> recognise(const Reading& at, std::span<const MemberLine> lines) {
  std::vector<Marks> marks;
  for (const MemberLine& line : lines) marks.push_back(marks_of(at.secrets, line));

  std::vector<Arrival> found(lines.size());
  std::set<ArrivalId> claimed;
  for (const Clue clue : clues) {
    for (std::size_t index = 0; index < lines.size(); ++index) {
      if (!found[index].id.is_nobody()) continue;
      const Arrival* arrival = unclaimed_arrival(at, lines[index], marks[index], clue, claimed);
      if (!arrival) continue;
      found[index] = *arrival;
      claimed.insert(arrival->id);
    }
  }
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (!found[index].id.is_nobody()) continue;
    if (const auto* player = registered_player(at, lines[index]))
      found[index] = arrival_for(at, *player, marks[index], claimed);
  }
  return found;
}

}  // namespace baize::moving_in
