#include "gateway/importers/platform/payload.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>

#include "events/json_parser.h"
#include "events/json_writer.h"
#include "events/text.h"

namespace baize::gateway {
namespace {

using simdjson::dom::element;
using simdjson::dom::element_type;
using Members = std::vector<std::string>;

/// Finds a table's fields by the platform's names for them.
class Names {
 public:
  static Names& of(const Type& type) {
    thread_local std::map<const Type*, Names> known;
    return known.try_emplace(&type, type).first->second;
  }

  explicit Names(const Type& type) : fields_(type.fields.first(type.fields.size() - 1)) {
    for (const Field& field : fields_) std::erase(names_.emplace_back(field.name), '_');
  }

  const Field* find(std::string_view name) {
    // Members mostly come in the order, and the spelling, that they had last time.
    std::size_t& next = followers_[last_];
    if (names_[next] != name) {
      const auto found = std::ranges::find_if(names_, [&](const std::string& known) {
        return std::ranges::equal(known, name, {}, small, small);
      });
      if (found == names_.end()) return nullptr;
      *found = name;
      next = found - names_.begin();
    }
    last_ = next;
    return &fields_[last_];
  }

 private:
  static int small(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter;
  }

  std::span<const Field> fields_;
  std::vector<std::string> names_;
  std::vector<std::size_t> followers_ = std::vector<std::size_t>(fields_.size());
  std::size_t last_ = 0;
};

std::optional<double> decimal_in(element json) {
  if (json.is_number()) return json.get_double().value_unsafe();
  if (!json.is_string()) return std::nullopt;
  const std::string_view text = json.get_string().value_unsafe();
  double number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  const bool is_whole_text = error == std::errc() && end == text.end() && std::isfinite(number);
  return is_whole_text ? std::optional(number) : std::nullopt;
}

std::optional<std::int64_t> integer_in(element json) {
  if (json.type() == element_type::INT64) return json.get_int64().value_unsafe();
  if (json.is_string()) return parse_integer(json.get_string().value_unsafe());
  const auto number = decimal_in(json);
  const bool is_exact = number && std::abs(*number) < 0x1p53 && std::trunc(*number) == *number;
  return is_exact ? std::optional(static_cast<std::int64_t>(*number)) : std::nullopt;
}

Outcome<void> read_number(element json, std::string_view name, const Field& field, void* place) {
  const auto number = integer_in(json);
  if (!number) return invalid(name, Cause::not_a_number);
  const bool is_money = field.kind == Kind::money;
  const auto least = field.min.value_or(is_money ? 0 : INT64_MIN);
  const auto most = field.max.value_or(is_money ? Money::limit : INT64_MAX - 1);
  if (*number < least) return invalid(name, Cause::too_small, least);
  if (*number > most) return invalid(name, Cause::too_large, most);
  field.store(place, *number);
  return {};
}

Outcome<void> read_rate(element json, std::string_view name, Rate& rate) {
  const auto fraction = decimal_in(json);
  if (!fraction) return invalid(name, Cause::wrong_type);
  if (*fraction < 0) return invalid(name, Cause::too_small, 0);
  if (*fraction > 1) return invalid(name, Cause::too_large, 1);
  rate.millionths = std::llround(*fraction * Rate::whole);
  return {};
}

Outcome<void> read_flag(element json, std::string_view name, bool& flag) {
  if (json.get(flag) == simdjson::SUCCESS) return {};
  const std::string text = simdjson::minify(json);
  flag = text == "1" || text == R"("1")" || text == R"("true")";
  if (flag || text == "0" || text == R"("0")" || text == R"("false")") return {};
  return invalid(name, Cause::wrong_type);
}

Outcome<void> read_text(element json, std::string_view name, std::string& text) {
  if (json.is_number()) {
    text = simdjson::minify(json);
    return {};
  }
  if (!json.is_string()) return invalid(name, Cause::wrong_type);
  text = json.get_string().value_unsafe();
  if (text.find('\0') != std::string::npos) return invalid(name, Cause::bad_text);
  return {};
}

Outcome<void> read_members(simdjson::dom::object json, const Type& type, void* object,
                           Members other);

Outcome<void> read_list(element json, std::string_view name, const Field& field, void* box) {
  simdjson::dom::array items;
  if (json.get(items) != simdjson::SUCCESS) return invalid(name, Cause::wrong_type);
  if (std::cmp_greater(items.size(), *field.max)) return invalid(name, Cause::too_long, field.max);
  auto* place = static_cast<char*>(field.many->resize(box, items.size()));
  for (const element item : items) {
    if (!item.is_object()) return invalid(name, Cause::wrong_type);
    auto read = read_members(item.get_object().value_unsafe(), *field.record, place, {});
    if (!read) return read;
    place += field.many->stride;
  }
  return {};
}

Outcome<void> read_value(element json, std::string_view name, const Field& field, void* place) {
  switch (field.kind) {
    case Kind::flag:
      return read_flag(json, name, *static_cast<bool*>(place));
    case Kind::rate:
      return read_rate(json, name, *static_cast<Rate*>(place));
    case Kind::text:
      return read_text(json, name, *static_cast<std::string*>(place));
    case Kind::record:
      return read_list(json, name, field, place);
    default:
      return read_number(json, name, field, place);
  }
}

/// Most values are in their plainest form, which needs no more than this.
bool read_plain(element json, const Field& field, void* place) {
  const element_type type = json.type();
  if (type == element_type::BOOL && field.kind == Kind::flag) {
    *static_cast<bool*>(place) = json.get_bool().value_unsafe();
    return true;
  }
  if (type != element_type::INT64 || (field.kind != Kind::integer && field.kind != Kind::money))
    return false;
  const std::int64_t number = json.get_int64().value_unsafe();
  field.store(place, number);
  return number >= field.min.value_or(0) && number <= field.max.value_or(Money::limit);
}

std::string member_text(std::string_view name, element value) {
  return json_string(name) + ":" + std::string(simdjson::minify(value));
}

Outcome<void> read_members(simdjson::dom::object json, const Type& type, void* object,
                           Members other) {
  Names& names = Names::of(type);
  std::uint64_t seen = 0;
  for (const auto [name, value] : json) {
    const Field* field = names.find(name);
    if (!field) other.push_back(member_text(name, value));
    if (!field || value.is_null()) continue;
    const std::uint64_t bit = std::uint64_t{1} << (field - type.fields.data());
    if ((std::exchange(seen, seen | bit) & bit) != 0) return invalid(name, Cause::duplicate_field);
    void* place = field->make_in(object);
    if (read_plain(value, *field, place)) continue;
    if (auto read = read_value(value, name, *field, place); !read) return read;
  }
  if (other.empty()) return {};
  // In order, so that one report is the same however its members were written.
  std::ranges::sort(other);
  *static_cast<std::string*>(type.fields.back().make_in(object)) =
      fmt::format("{{{}}}", fmt::join(other, ","));
  return {};
}

}  // namespace

Outcome<simdjson::dom::object> parse_object(std::string_view json) {
  constexpr int deepest = 64;
  thread_local simdjson::dom::parser parser;
  const auto root = parse_json(parser, json, deepest);
  if (!root) return refusal_of(root);
  if (!root->is_object()) return invalid("body", Cause::wrong_type);
  return root->get_object().value_unsafe();
}

Outcome<void> read_payload(simdjson::dom::object json, const Type& type, void* object) {
  simdjson::dom::object params;
  if (json["params"].get(params) != simdjson::SUCCESS) return read_members(json, type, object, {});
  Members beside;
  for (const auto [name, value] : json) {
    if (name != "params") beside.push_back(member_text(name, value));
  }
  return read_members(params, type, object, std::move(beside));
}

}  // namespace baize::gateway
