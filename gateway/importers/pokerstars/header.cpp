#include "gateway/importers/pokerstars/header.h"

#include <fmt/core.h>

#include <array>

#include "events/text.h"
#include "gateway/importers/pokerstars/amounts.h"

namespace baize::gateway::pokerstars {
namespace {

/// PokerStars writes the same name in summer. Eastern time is first, since it is given beside any
/// other.
constexpr std::array<std::pair<std::string_view, const char*>, 12> zones{{
    {"ET", "America/New_York"},
    {"UTC", "UTC"},
    {"GMT", "UTC"},
    {"CT", "America/Chicago"},
    {"MT", "America/Denver"},
    {"PT", "America/Los_Angeles"},
    {"WET", "Europe/Lisbon"},
    {"CET", "Europe/Paris"},
    {"CEST", "Europe/Paris"},
    {"EET", "Europe/Athens"},
    {"MSK", "Europe/Moscow"},
    {"BRT", "America/Sao_Paulo"},
}};

bool is_letter(char byte) { return (byte >= 'A' && byte <= 'Z') || (byte >= 'a' && byte <= 'z'); }

struct Stamp {
  Day date;
  Duration time;
  std::string_view zone;
};

/// "2014/11/07 9:40:18 ET", or of old "2005/01/31 - 21:02:11 (ET)".
std::optional<Stamp> stamp_at(std::string_view from) {
  std::string date(from.substr(0, 10));
  std::ranges::replace(date, '/', '-');
  const auto day = parse_day(date);
  if (!day) return std::nullopt;
  Scanner text{from.substr(10)};
  text.take_while([](char byte) { return byte == ' ' || byte == '-'; });
  const auto hour = text.take_digits();
  const auto minute = text.take(":") ? text.take_digits() : "";
  const auto second = parse_integer(text.take(":") ? text.take_digits() : "0");
  const auto time = parse_time_of_day(fmt::format("{:0>2}:{}", hour, minute));
  if (!time || !second || *second > 60) return std::nullopt;
  text.take_while([](char byte) { return byte == ' ' || byte == '('; });
  return Stamp{*day, *time + seconds(*second), text.take_while(is_letter)};
}

/// Takes the times off the end of the text.
std::optional<feed::Written> take_time(std::string_view& text) {
  std::vector<Stamp> stamps;
  const std::string_view whole = text;
  for (auto at = whole.find_first_of(" ["); at != npos; at = whole.find_first_of(" [", at + 1)) {
    const auto stamp = stamp_at(whole.substr(at + 1));
    if (stamp) stamps.push_back(*stamp);
    if (stamp) text = text.substr(0, at);
  }
  if (stamps.empty()) return std::nullopt;
  for (const auto& [name, zone] : zones) {
    const auto stamp = std::ranges::find(stamps, name, &Stamp::zone);
    if (stamp != stamps.end()) return feed::Written{start_of(stamp->date, zone, stamp->time), true};
  }
  return feed::Written{Instant{} + days(stamps.front().date.number) + stamps.front().time, false};
}

/// From "Hold'em No Limit ($1/$2 USD)" or "HORSE (Razz Limit, $1/$2)".
std::string_view stakes_of(std::string_view game) {
  const auto open = game.rfind('(');
  if (open == npos) return {};
  const std::string_view inside = game.substr(open + 1, game.find(')', open) - open - 1);
  const auto comma = inside.rfind(", ");
  return comma == npos ? inside : inside.substr(comma + 2);
}

}  // namespace

std::optional<Header> Header::of(std::string_view line) {
  Scanner text{line};
  const auto words =
      text.take_while([](char byte) { return is_letter(byte) || byte == ' ' || byte == '.'; });
  if (!text.take("#")) return std::nullopt;
  const std::string title = lower_case(words);
  const auto number = parse_integer(text.take_digits());
  if (!number || !text.take(":") || !(title.ends_with("hand ") || title.ends_with("game ")))
    return std::nullopt;

  Header header{.number = *number, .time = take_time(text.rest)};
  // Trackers put other rooms' names here, and "Hand #1" could be a player's.
  if (!header.time && !title.starts_with("pokerstars")) return std::nullopt;
  // A home game's club comes first, in braces.
  text.rest.remove_prefix(text.rest.rfind('}') + 1);
  header.game = trimmed(text.rest.substr(0, text.rest.rfind(')') + 1));
  header.stakes = stakes_of(header.game);
  if (const auto last = header.stakes.substr(header.stakes.rfind(' ') + 1); find_currency(last))
    header.currency_code = last;
  if (const auto at = lower_case(text.rest).find("tournament #"); at != npos) {
    Scanner id{text.rest.substr(text.rest.find('#', at) + 1)};
    header.tournament = std::max<std::int64_t>(parse_integer(id.take_digits()).value_or(1), 1);
  }
  return header;
}

feed::Stakes Header::stakes_in(const Currency& currency) const {
  Scanner text{stakes};
  const auto amount = [&] { return take_amount(text, currency).value_or(Money{}); };
  if (text.take("Button Blind ")) return {.big_blind = amount()};
  const Money small_blind = amount();
  return {small_blind, text.take("/") ? amount() : Money{}};
}

}  // namespace baize::gateway::pokerstars
