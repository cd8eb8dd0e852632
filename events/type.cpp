#include "events/type.h"

#include <algorithm>

#include "events/text.h"

namespace baize {
namespace {

constexpr std::int64_t longest_text = 200;
constexpr std::int64_t most_items = 1000;
/// Past this, a number is no longer exact in JavaScript.
constexpr std::int64_t largest_integer = (std::int64_t{1} << 53) - 1;

template <class Item, class Member, class Wanted>
const Item* find_by(std::span<const Item> items, Member member, Wanted wanted) {
  const auto found = std::ranges::find(items, wanted, member);
  return found == items.end() ? nullptr : &*found;
}

}  // namespace

const Choice* Choices::find(std::int64_t value) const {
  // Most enums count from 0 with no gaps.
  const auto index = static_cast<std::size_t>(value);
  if (index < values.size() && values[index].value == value) return &values[index];
  return find_by(values, &Choice::value, value);
}

const Choice* Choices::find(std::string_view choice_name) const {
  return find_by(values, &Choice::name, choice_name);
}

bool Field::is_required() const {
  if (maybe || caller) return false;
  if (many) return min.value_or(0) > 0;
  return kind != Kind::flag && fallback == 0;
}

std::pair<std::int64_t, std::int64_t> Field::bounds() const {
  std::int64_t most = width == 2 ? UINT16_MAX : largest_integer;
  if (width == 4) most = INT32_MAX;
  if (kind == Kind::money) most = Money::limit;
  if (kind == Kind::rate) most = Rate::whole;
  if (kind == Kind::text) most = longest_text;
  if (many) return {0, most};
  return {min.value_or(0), max.value_or(most)};
}

std::pair<std::int64_t, std::int64_t> Field::item_bounds() const {
  return {min.value_or(0), max.value_or(most_items)};
}

const Field* Type::field(std::string_view field_name) const {
  return find_by(fields, &Field::name, field_name);
}

std::string Type::full_name() const { return std::string(area) + "." + snake_case(name); }

}  // namespace baize
