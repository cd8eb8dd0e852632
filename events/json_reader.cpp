#include "events/json_reader.h"

#include <fmt/ranges.h>

#include <bitset>
#include <cmath>

#include "events/json_parser.h"
#include "events/text.h"

namespace baize {
namespace {

using simdjson::dom::element;
using Checked = Outcome<void>;
using Seen = std::bitset<128>;

constexpr std::string_view key_field = "client_request_uuid";

/// The result lasts until the next call on this thread.
Outcome<element> parse(std::string_view json) {
  thread_local simdjson::dom::parser parser;
  return parse_json(parser, json, deepest_json);
}

Checked within(const Field& field, std::int64_t number, std::pair<std::int64_t, std::int64_t> range,
               Cause below, Cause above) {
  if (number < range.first) return invalid(field.name, below, range.first);
  if (number > range.second) return invalid(field.name, above, range.second);
  return {};
}

/// Says where in a list or a nested object a refusal belongs.
Refusing inside(const std::string& path, const Refused& refused, bool keep_field) {
  Details details = refused.details;
  details.field = keep_field ? path + "." + details.field.value_or("") : path;
  return refuse(refused.code, details);
}

Refusing unknown_field(std::string_view name) {
  return invalid(printable(name.substr(0, 100)), Cause::unknown_field);
}

Refusing not_a_choice(const Field& field) {
  std::vector<std::string_view> names;
  for (const auto& choice : field.choices->values) names.push_back(choice.name);
  return refuse(Refusal::invalid_request,
                {.field = std::string(field.name), .cause = Cause::not_allowed},
                fmt::format("{} must be one of: {}.", field.name, fmt::join(names, ", ")));
}

class Reader {
 public:
  explicit Reader(bool strict) : strict_(strict) {}

  Checked parameter(const Parameter& given, const Type& type, void* object, Seen& seen) const {
    const Field* field = type.field(given.name);
    if (!field || field->caller || field->many || field->kind == Kind::record)
      return unknown_field(given.name);
    if (auto first = mark(*field, type, seen); !first) return first;
    return from_text(given.value, *field, field->make_in(object));
  }

  /// `key` receives a `client_request_uuid`, where one is allowed.
  Checked members(simdjson::dom::object json, const Type& type, void* object, Seen& seen,
                  std::optional<std::string>* key) const {
    for (const auto [name, value] : json) {
      const Field* field = type.field(name);
      if (!field || field->caller) {
        if (auto known = stranger(name, value, key); !known) return known;
        continue;
      }
      if (auto first = mark(*field, type, seen); !first) return first;
      if (value.is_null()) {
        if (strict_ && field->is_required()) return invalid(name, Cause::missing);
        continue;
      }
      void* place = field->make_in(object);
      auto read = field->many ? list(value, *field, place) : item(value, *field, place);
      if (!read) return read;
    }
    return {};
  }

  [[nodiscard]] Checked complete(const Type& type, const Seen& seen) const {
    for (std::size_t index = 0; strict_ && index < type.fields.size(); ++index) {
      const Field& field = type.fields[index];
      if (!seen[index] && field.is_required()) return invalid(field.name, Cause::missing);
    }
    return {};
  }

  [[nodiscard]] Checked record(element json, const Type& type, void* object) const {
    Seen seen;
    auto read = members(json.get_object().value_unsafe(), type, object, seen, nullptr);
    return read ? complete(type, seen) : read;
  }

 private:
  static Checked mark(const Field& field, const Type& type, Seen& seen) {
    const auto index = static_cast<std::size_t>(&field - type.fields.data());
    if (seen.test(index)) return invalid(field.name, Cause::duplicate_field);
    seen.set(index);
    return {};
  }

  Checked stranger(std::string_view name, element value, std::optional<std::string>* key) const {
    if (!strict_) return {};
    if (!key || name != key_field) return unknown_field(name);
    if (key->has_value()) return invalid(name, Cause::duplicate_field);
    if (value.is_null()) return {};
    if (!value.is_string()) return invalid(name, Cause::wrong_type);
    key->emplace(value.get_string().value_unsafe());
    return {};
  }

  Checked list(element json, const Field& field, void* box) const {
    if (!json.is_array()) return invalid(field.name, Cause::wrong_type);
    const simdjson::dom::array items = json.get_array().value_unsafe();
    const auto size = static_cast<std::int64_t>(items.size());
    if (strict_) {
      auto fits = within(field, size, field.item_bounds(), Cause::too_short, Cause::too_long);
      if (!fits) return fits;
    }
    auto* place = static_cast<char*>(field.many->resize(box, items.size()));
    std::size_t index = 0;
    for (const element value : items) {
      const bool nested = field.kind == Kind::record && value.is_object();
      const auto read = nested ? record(value, *field.record, place) : item(value, field, place);
      if (!read) return inside(fmt::format("{}[{}]", field.name, index), read.error(), nested);
      place += field.many->stride;
      ++index;
    }
    return {};
  }

  Checked item(element json, const Field& field, void* place) const {
    switch (field.kind) {
      case Kind::flag:
        if (!json.is_bool()) break;
        *static_cast<bool*>(place) = json.get_bool().value_unsafe();
        return {};
      case Kind::integer:
      case Kind::money:
        if (json.is_int64()) return number(json.get_int64().value_unsafe(), field, place);
        if (json.is_uint64()) return invalid(field.name, Cause::too_large, field.bounds().second);
        return invalid(field.name, Cause::not_a_number);
      case Kind::rate:
        if (!json.is_number()) break;
        return rate(json.get_double().value_unsafe(), field, place);
      case Kind::json:
        *static_cast<std::string*>(place) = simdjson::minify(json);
        return {};
      case Kind::record: {
        if (!json.is_object()) break;
        const auto read = record(json, *field.record, place);
        return read ? read : inside(std::string(field.name), read.error(), true);
      }
      default:
        if (json.is_string()) return from_text(json.get_string().value_unsafe(), field, place);
    }
    return invalid(field.name, Cause::wrong_type);
  }

  Checked from_text(std::string_view text, const Field& field, void* place) const {
    switch (field.kind) {
      case Kind::flag:
        if (text != "true" && text != "false") return invalid(field.name, Cause::not_allowed);
        return keep(text == "true" ? 1 : 0, field, place);
      case Kind::integer:
      case Kind::money:
        if (const auto value = parse_integer(text)) return number(*value, field, place);
        return invalid(field.name, Cause::not_a_number);
      case Kind::instant:
        if (const auto at = parse_instant(text)) return keep(at->micros, field, place);
        return invalid(field.name, Cause::not_a_time);
      case Kind::day:
        if (const auto day = parse_day(text)) return keep(day->number, field, place);
        return invalid(field.name, Cause::not_a_time);
      case Kind::id: {
        const bool nobody = !field.zero.empty() && text == field.zero;
        const AnyId id = nobody ? AnyId{} : parse_id(text).value_or(unknown_id);
        return keep(static_cast<std::int64_t>(id.bits), field, place);
      }
      case Kind::choice:
        if (const auto* choice = field.choices->find(text))
          return keep(choice->value, field, place);
        return not_a_choice(field);
      case Kind::text:
        return words(text, field, *static_cast<std::string*>(place));
      case Kind::sealed:
        if (strict_) break;
        static_cast<Sealed*>(place)->bytes = text;
        return {};
      default:
        break;
    }
    return invalid(field.name, Cause::wrong_type);
  }

  static Checked keep(std::int64_t value, const Field& field, void* place) {
    field.store(place, value);
    return {};
  }

  Checked number(std::int64_t value, const Field& field, void* place) const {
    field.store(place, value);
    if (!strict_) return {};
    return within(field, value, field.bounds(), Cause::too_small, Cause::too_large);
  }

  /// A fraction of six places survives the trip through a double; any other does not come back.
  Checked rate(double fraction, const Field& field, void* place) const {
    const auto millionths = std::llround(std::clamp(fraction, -1e6, 1e6) * Rate::whole);
    if (auto fits = number(millionths, field, place); !fits) {
      const auto& details = fits.error().details;
      return invalid(field.name, *details.cause, *details.limit / Rate::whole);
    }
    if (static_cast<double>(millionths) / Rate::whole == fraction) return {};
    return invalid(field.name, Cause::too_precise, 6);
  }

  Checked words(std::string_view text, const Field& field, std::string& place) const {
    if (strict_ && !field.verbatim) text = trimmed(text);
    const auto length = count_characters(text);
    if (!length) return invalid(field.name, Cause::bad_text);
    place = text;
    if (!strict_) return {};
    return within(field, static_cast<std::int64_t>(*length), field.bounds(), Cause::too_short,
                  Cause::too_long);
  }

  bool strict_;
};

}  // namespace

Outcome<Input> read_input(const Type& type, std::span<const Parameter> parameters,
                          std::string_view body) {
  const Reader reader(true);
  Input input{.value = Value(type)};
  Seen seen;
  for (const auto& parameter : parameters) {
    const auto read = reader.parameter(parameter, type, input.value.get(), seen);
    if (!read) return refusal_of(read);
  }
  if (!body.empty()) {
    const auto json = parse(body);
    if (!json) return refusal_of(json);
    if (!json->is_object()) return invalid("body", Cause::wrong_type);
    const auto read = reader.members(json->get_object().value_unsafe(), type, input.value.get(),
                                     seen, &input.idempotency_key);
    if (!read) return refusal_of(read);
  }
  if (const auto whole = reader.complete(type, seen); !whole) return refusal_of(whole);
  return input;
}

Outcome<Value> read_reply(const Type& type, std::string_view json) {
  const auto root = parse(json);
  if (!root) return refusal_of(root);
  if (!root->is_object()) return invalid("body", Cause::wrong_type);
  Value value(type);
  if (const auto read = Reader(false).record(*root, type, value.get()); !read) {
    return refusal_of(read);
  }
  return value;
}

}  // namespace baize
