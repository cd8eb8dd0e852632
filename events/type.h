#pragma once

// How a schema's tables look at run time. The generator emits one Type for each, and every codec
// walks these, so no type has a codec of its own.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "events/id.h"
#include "events/money.h"
#include "events/secrets.h"
#include "events/time.h"

namespace baize {

class Rows;
struct Stamp;
struct Type;

template <class... Types>
struct TypeList {};

enum class Kind : std::uint8_t {
  flag,
  integer,
  money,
  rate,
  instant,
  day,
  id,
  choice,
  digest,
  text,
  json,
  bytes,
  sealed,
  record,
};

struct Choice {
  std::string_view name;
  std::uint16_t value = 0;
  std::string_view doc;
};

/// The values of an enum.
struct Choices {
  std::string_view name;
  std::string_view area;
  std::string_view doc;
  std::span<const Choice> values;

  [[nodiscard]] const Choice* find(std::int64_t value) const;
  [[nodiscard]] const Choice* find(std::string_view choice_name) const;
};

template <class Enum>
std::string_view name_of(Enum value) {
  return choices_of(value).find(static_cast<std::int64_t>(value))->name;
}

/// A std::vector or a std::optional, whatever it holds.
struct Box {
  std::size_t stride;
  std::size_t (*size)(const void* box);
  const void* (*data)(const void* box);
  /// Returns the first item.
  void* (*resize)(void* box, std::size_t size);
};

struct Field {
  std::string_view name;
  std::string_view doc;
  Kind kind;
  std::uint8_t width;     ///< The bytes of one scalar, or 0 when the values are not scalars.
  std::uint16_t slot;     ///< Its place in the FlatBuffers vtable.
  std::uint32_t offset;   ///< Its place in the struct.
  std::int64_t fallback;  ///< The schema's default.
  const Box* maybe = nullptr;
  const Box* many = nullptr;  ///< Inside `maybe`, when it is both.
  const Type* record = nullptr;
  const Choices* choices = nullptr;
  std::string_view ref;
  std::string_view zero;
  std::optional<std::int64_t> min;
  std::optional<std::int64_t> max;
  bool personal = false;
  bool verbatim = false;
  /// The gateway fills it in with the signed-in player, and it is no part of the API.
  bool caller = false;

  /// The value or list in a struct of the field's type, or null when it is absent.
  [[nodiscard]] const void* in(const void* owner) const {
    const void* member = static_cast<const char*>(owner) + offset;
    return maybe ? maybe->data(member) : member;
  }

  /// Makes the value or list present, and returns it.
  void* make_in(void* owner) const {
    void* member = static_cast<char*>(owner) + offset;
    return maybe ? maybe->resize(member, 1) : member;
  }

  /// Calls `visit` with each value the field has: none, one or many.
  template <class Visit>
  void each(const void* owner, Visit&& visit) const {
    const void* value = in(owner);
    if (!value) return;
    if (!many) return visit(value);
    const auto* item = static_cast<const char*>(many->data(value));
    for (auto left = many->size(value); left > 0; --left, item += many->stride) visit(item);
  }

  [[nodiscard]] std::int64_t load(const void* scalar) const {
    switch (width) {
      case 1:
        return load_as<std::uint8_t>(scalar);
      case 2:
        return load_as<std::uint16_t>(scalar);
      case 4:
        return load_as<std::int32_t>(scalar);
      default:
        return load_as<std::int64_t>(scalar);
    }
  }
  void store(void* scalar, std::int64_t value) const {
    switch (width) {
      case 1:
        return store_as<std::uint8_t>(scalar, value);
      case 2:
        return store_as<std::uint16_t>(scalar, value);
      case 4:
        return store_as<std::int32_t>(scalar, value);
      default:
        return store_as<std::int64_t>(scalar, value);
    }
  }

  /// Whether a request must give it.
  [[nodiscard]] bool is_required() const;
  /// What a request may give: a number's range, or a text's length.
  [[nodiscard]] std::pair<std::int64_t, std::int64_t> bounds() const;
  /// How many items a request may give a list.
  [[nodiscard]] std::pair<std::int64_t, std::int64_t> item_bounds() const;

 private:
  template <class Number>
  static Number load_as(const void* scalar) {
    Number number;
    __builtin_memcpy(&number, scalar, sizeof number);
    return number;
  }
  template <class Number>
  static void store_as(void* scalar, std::int64_t value) {
    const auto number = static_cast<Number>(value);
    __builtin_memcpy(scalar, &number, sizeof number);
  }
};

struct Life {
  void* (*create)();
  void* (*clone)(const void* object);
  void (*destroy)(void* object);
  bool (*equal)(const void* left, const void* right);
};

struct Type {
  std::string_view name;
  std::string_view area;
  std::string_view doc;
  std::span<const Field> fields;
  std::uint16_t event = 0;
  std::string_view says;
  std::uint16_t row = 0;
  std::span<const std::uint16_t> key;  ///< Which of `fields` make up a row's key, in order.
  bool churns = false;
  /// Of an event: only its hash goes to a Core.
  bool local = false;
  Life life;

  [[nodiscard]] const Field* field(std::string_view field_name) const;
  /// Such as "home.bought_in".
  [[nodiscard]] std::string full_name() const;
};

/// Refers to any generated struct.
struct Ref {
  const Type* type;
  const void* object;

  Ref(const Type& of, const void* address) : type(&of), object(address) {}
  template <class Struct>
    requires requires { Struct::schema; }
  Ref(const Struct& value) : Ref(Struct::schema, &value) {}  // NOLINT(*-explicit-*)

  template <class Struct>
  [[nodiscard]] const Struct* get_if() const {
    return type == &Struct::schema ? static_cast<const Struct*>(object) : nullptr;
  }
};

/// Owns any generated struct, or none.
class Value {
 public:
  Value() = default;
  explicit Value(const Type& type) : type_(&type), object_(type.life.create()) {}
  Value(Value&& other) noexcept : type_(other.type_), object_(std::exchange(other.object_, {})) {}
  Value& operator=(Value&& other) noexcept {
    std::swap(type_, other.type_);
    std::swap(object_, other.object_);
    return *this;
  }
  ~Value() {
    if (object_) type_->life.destroy(object_);
  }

  static Value copy_of(Ref original) {
    return {*original.type, original.type->life.clone(original.object)};
  }
  template <class Struct>
  static Value of(Struct value) {
    return {Struct::schema, new Struct(std::move(value))};
  }

  explicit operator bool() const { return object_ != nullptr; }
  [[nodiscard]] const Type& type() const { return *type_; }
  [[nodiscard]] void* get() const { return object_; }
  [[nodiscard]] Ref ref() const { return {*type_, object_}; }
  /// The caller knows which struct it is.
  template <class Struct>
  [[nodiscard]] Struct& as() const {
    return *static_cast<Struct*>(object_);
  }

 private:
  Value(const Type& type, void* object) : type_(&type), object_(object) {}

  const Type* type_ = nullptr;
  void* object_ = nullptr;
};

/// Calls `visit(field, value)` for every value of one kind in a struct, however deep.
template <class Visit>
void visit_values(Ref record, Kind kind, Visit&& visit) {
  for (const Field& field : record.type->fields) {
    if (field.kind == kind) {
      field.each(record.object, [&](const void* value) { visit(field, value); });
    } else if (field.kind == Kind::record) {
      field.each(record.object,
                 [&](const void* value) { visit_values({*field.record, value}, kind, visit); });
    }
  }
}

}  // namespace baize
