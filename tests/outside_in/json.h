#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

namespace baize::testing::outside_in {

/// A parsed document. Asking for what is not there throws, so no check passes on a missing field.
class Json {
 public:
  /// Null.
  Json() = default;
  static Json parse(std::string_view text);

  /// As JSON Schema names it: "object", "integer", "null".
  [[nodiscard]] const std::string& type() const { return type_; }
  [[nodiscard]] bool is_null() const { return type_ == "null"; }
  [[nodiscard]] std::int64_t number() const;
  [[nodiscard]] std::string text() const;
  /// Minified.
  [[nodiscard]] const std::string& json() const { return json_; }

  [[nodiscard]] bool has(std::string_view key) const;
  Json operator[](std::string_view key) const;
  Json operator[](std::size_t index) const { return items_.at(index); }
  [[nodiscard]] std::vector<std::string> keys() const { return keys_; }
  /// An array's items, or an object's values.
  [[nodiscard]] std::vector<Json> items() const { return items_; }
  [[nodiscard]] std::size_t size() const { return items_.size(); }
  /// One field of every item, as an array.
  [[nodiscard]] Json each(std::string_view key) const;

  bool operator==(const Json& other) const { return json_ == other.json_; }
  bool operator==(std::int64_t other) const { return number() == other; }
  bool operator==(std::string_view other) const { return text() == other; }
  friend std::ostream& operator<<(std::ostream& out, const Json& value);

 private:
  template <class Element>
  static Json from(Element element);
  void expect(std::string_view type) const;

  std::string type_ = "null";
  std::string json_ = "null";
  std::string text_;
  std::vector<std::string> keys_;
  std::vector<Json> items_;
};

}  // namespace baize::testing::outside_in
