#include "tests/outside_in/json.h"

#include <simdjson.h>

#include <algorithm>
#include <ostream>
#include <stdexcept>

namespace baize::testing::outside_in {

template <class Element>
Json Json::from(Element element) {
  Json value;
  value.json_ = simdjson::minify(element);
  if (element.is_object()) {
    value.type_ = "object";
    for (const auto member : simdjson::dom::object(element)) {
      if (value.has(member.key)) throw std::runtime_error("a key is repeated in " + value.json_);
      value.keys_.emplace_back(member.key);
      value.items_.push_back(from(member.value));
    }
  } else if (element.is_array()) {
    value.type_ = "array";
    for (const auto item : simdjson::dom::array(element)) value.items_.push_back(from(item));
  } else if (element.is_string()) {
    value.type_ = "string";
    value.text_ = std::string_view(element);
  } else if (element.is_number()) {
    value.type_ = element.is_int64() ? "integer" : "number";
  } else if (element.is_bool()) {
    value.type_ = "boolean";
  }
  return value;
}

Json Json::parse(std::string_view text) {
  simdjson::dom::parser parser;
  simdjson::dom::element root;
  if (parser.parse(text.data(), text.size()).get(root) != simdjson::SUCCESS)
    throw std::runtime_error("not JSON: " + std::string(text));
  return from(root);
}

void Json::expect(std::string_view type) const {
  if (type_ != type) throw std::runtime_error("no " + std::string(type) + ": " + json_);
}

std::int64_t Json::number() const {
  expect("integer");
  return std::stoll(json_);
}

std::string Json::text() const {
  expect("string");
  return text_;
}

bool Json::has(std::string_view key) const { return std::ranges::count(keys_, key) > 0; }

Json Json::operator[](std::string_view key) const {
  if (!has(key)) throw std::runtime_error("no " + std::string(key) + " in " + json_);
  return items_.at(std::ranges::find(keys_, key) - keys_.begin());
}

Json Json::each(std::string_view key) const {
  expect("array");
  std::string list;
  for (const Json& item : items_) list += (list.empty() ? "" : ",") + item[key].json_;
  return parse("[" + list + "]");
}

std::ostream& operator<<(std::ostream& out, const Json& value) { return out << value.json_; }

}  // namespace baize::testing::outside_in
