#include "tests/sim/improviser.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "events/json_writer.h"

namespace baize::sim {
namespace {

constexpr std::size_t ids_kept = 6;

bool is_given(const Field& field, Chance& chance) {
  return !field.caller && (field.is_required() || chance.one_in(field.many ? 2 : 4));
}

std::int64_t number_for(const Field& field, Chance& chance, std::int64_t usual) {
  const auto [least, most] = field.bounds();
  return chance.one_in(30) ? chance.pick({least, most}) : std::clamp(usual, least, most);
}

std::string text_for(std::string_view name, Chance& chance) {
  const std::int64_t number = chance.between(10, 23);
  if (name == "from" || name == "to" || name == "day_starts_at")
    return fmt::format("{}:00", number);
  if (name == "zone") return chance.pick({"America/Santiago", "Pacific/Kiritimati", "UTC"});
  if (name == "email") return fmt::format("p{}@example.com", number);
  if (name == "phone") return fmt::format("+3519120000{}", number);
  return fmt::format("X{}", number);
}

const std::vector<const gateway::Route*>& commands() {
  static const auto all = [] {
    std::vector<const gateway::Route*> found;
    for (const auto& route : gateway::routes().all()) {
      if (route.kind == gateway::Route::Kind::command) found.push_back(&route);
    }
    return found;
  }();
  return all;
}

}  // namespace

void Improviser::hear(const Type& type, const Json& reply) {
  for (const Field& field : type.fields) {
    if (!reply.has(field.name) || reply[field.name].is_null()) continue;
    for (const Json& value :
         field.many ? reply[field.name].items() : std::vector{reply[field.name]}) {
      if (field.kind == Kind::record) hear(*field.record, value);
      if (field.kind != Kind::id) continue;
      auto& ids = ids_[field.ref];
      std::erase(ids, value.json());
      ids.push_front(value.json());
      ids.resize(std::min(ids.size(), ids_kept));
    }
  }
}

Ask Improviser::make_up(Chance& chance, Instant now, Position position) const {
  const Moment at{chance, now, position};
  const gateway::Route& route = *chance.pick(commands());
  Ask ask{std::string(route.method), std::string(route.path)};
  std::vector<std::string> members;
  std::vector<std::string> query;
  for (const Field& field : route.input->fields) {
    const std::string name = fmt::format("{{{}}}", field.name);
    const auto place = ask.target.find(name);
    if (place == std::string::npos && !is_given(field, chance)) continue;
    std::string given = value(field, at);
    if (place == std::string::npos && route.takes_json()) {
      members.push_back(json_string(field.name) + ":" + given);
      continue;
    }
    std::erase(given, '"');
    if (place == std::string::npos) query.push_back(fmt::format("{}={}", field.name, given));
    if (place != std::string::npos) ask.target.replace(place, name.size(), given);
  }
  if (chance.one_in(10)) query.emplace_back("dry_run=true");
  if (!query.empty()) ask.target += fmt::format("?{}", fmt::join(query, "&"));
  if (route.takes_json()) ask.body = fmt::format("{{{}}}", fmt::join(members, ","));
  return ask;
}

std::string Improviser::record(const Type& type, const Moment& at) const {
  std::vector<std::string> members;
  for (const Field& field : type.fields) {
    if (is_given(field, at.chance))
      members.push_back(json_string(field.name) + ":" + value(field, at));
  }
  return fmt::format("{{{}}}", fmt::join(members, ","));
}

std::string Improviser::value(const Field& field, const Moment& at) const {
  if (!field.many) return item(field, at);
  std::vector<std::string> items(at.chance.between(1, 2));
  for (auto& each : items) each = item(field, at);
  return fmt::format("[{}]", fmt::join(items, ","));
}

std::string Improviser::item(const Field& field, const Moment& at) const {
  Chance& chance = at.chance;
  switch (field.kind) {
    case Kind::flag:
      return chance.pick({"true", "false"});
    case Kind::integer:
      if (field.name == "action") return std::to_string(at.position - chance.between(0, 20));
      return std::to_string(number_for(field, chance, chance.between(0, 6)));
    case Kind::money:
      return std::to_string(
          number_for(field, chance, chance.between(1, 60) * chance.pick({1, 100})));
    case Kind::rate:
      return chance.pick({"0", "0.05", "0.333333", "1"});
    case Kind::instant:
      return json_string(to_text(at.now + minutes(chance.between(-90, 90))));
    case Kind::day:
      return json_string(to_text(utc_day(at.now + days(chance.between(-2, 5)))));
    case Kind::choice:
      return json_string(chance.pick(field.choices->values).name);
    case Kind::record:
      return record(*field.record, at);
    case Kind::id:
      return ids_.contains(field.ref) ? chance.pick(ids_.at(field.ref)) : json_string("0");
    default:
      return json_string(text_for(field.name, chance));
  }
}

}  // namespace baize::sim
