#include "events/flat.h"

#include <flatbuffers/flatbuffers.h>
#include <fmt/core.h>

#include <bit>
#include <cstring>

#include "events/errors.h"
#include "events/text.h"

namespace baize {
namespace {

using flatbuffers::Offset;

static_assert(std::endian::native == std::endian::little, "scalars are copied as they lie");

bool is_inline(const Field& field) {
  return !field.many && (field.width > 0 || field.kind == Kind::digest);
}

bool is_wide(const Field& field) { return is_inline(field) && field.width % 8 == 0; }

const std::string& string_in(const Field& field, const void* value) {
  return field.kind == Kind::sealed ? static_cast<const Sealed*>(value)->bytes
                                    : *static_cast<const std::string*>(value);
}

std::string& string_in(const Field& field, void* value) {
  return field.kind == Kind::sealed ? static_cast<Sealed*>(value)->bytes
                                    : *static_cast<std::string*>(value);
}

class Encoder {
 public:
  void encode(Ref value, std::string& bytes) {
    builder_.Clear();
    members_.clear();
    offsets_.clear();
    builder_.Finish(table(value));
    bytes.assign(reinterpret_cast<const char*>(builder_.GetBufferPointer()), builder_.GetSize());
  }

 private:
  /// A field that is to be stored: a number, an offset as a number, or a digest.
  struct Member {
    Member() = default;
    /// Built in place: copying one that was just written stalls the processor.
    Member(const Field& of, std::int64_t stored, const void* place)
        : field(&of), number(stored), value(place) {}

    const Field* field = nullptr;
    std::int64_t number = 0;
    const void* value = nullptr;
  };

  Offset<void> table(Ref record) {
    // What a table points to has to be written before the table.
    const std::size_t first = members_.size();
    for (const Field& field : record.type->fields) {
      const void* value = field.in(record.object);
      if (!value) continue;
      if (!is_inline(field)) {
        if (const auto offset = pointee(field, value); !offset.IsNull())
          members_.emplace_back(field, offset.o, value);
      } else if (field.kind == Kind::digest) {
        members_.emplace_back(field, 0, value);
      } else if (const auto number = field.load(value); field.maybe || number != field.fallback) {
        members_.emplace_back(field, number, value);
      }
    }
    const auto start = builder_.StartTable();
    const auto members = std::span(members_).subspan(first);
    // Wide fields first, which leaves the least padding.
    for (const Member& member : members) {
      if (is_wide(*member.field)) add_wide(member);
    }
    for (const Member& member : members) {
      if (!is_wide(*member.field)) add_narrow(member);
    }
    members_.resize(first);
    return builder_.EndTable(start);
  }

  void add_wide(const Member& member) {
    if (member.field->kind == Kind::digest) {
      builder_.AddStruct(member.field->slot, static_cast<const Digest*>(member.value));
    } else {
      builder_.AddElement(member.field->slot, member.number);
    }
  }

  void add_narrow(const Member& member) {
    const Field& field = *member.field;
    if (!is_inline(field)) {
      builder_.AddOffset(field.slot, Offset<void>(static_cast<std::uint32_t>(member.number)));
    } else if (field.width == 1) {
      builder_.AddElement(field.slot, static_cast<std::uint8_t>(member.number));
    } else if (field.width == 2) {
      builder_.AddElement(field.slot, static_cast<std::uint16_t>(member.number));
    } else {
      builder_.AddElement(field.slot, static_cast<std::int32_t>(member.number));
    }
  }

  /// Null for what need not be stored: an empty value that cannot be absent.
  Offset<void> pointee(const Field& field, const void* value) {
    if (field.many) {
      return field.maybe || field.many->size(value) > 0 ? list(field, value) : Offset<void>{};
    }
    if (field.kind != Kind::record && !field.maybe && string_in(field, value).empty()) return {};
    return item(field, value);
  }

  Offset<void> item(const Field& field, const void* value) {
    if (field.kind == Kind::record) return table({*field.record, value});
    const std::string& text = string_in(field, value);
    if (field.kind == Kind::text || field.kind == Kind::json) {
      return builder_.CreateString(text).Union();
    }
    return builder_.CreateVector(reinterpret_cast<const std::uint8_t*>(text.data()), text.size())
        .Union();
  }

  template <class Scalar>
  Offset<void> scalars(const char* items, std::size_t size) {
    Scalar* out = nullptr;
    const auto offset = builder_.CreateUninitializedVector(size, &out);
    if (size > 0) std::memcpy(out, items, size * sizeof(Scalar));
    return offset.Union();
  }

  Offset<void> list(const Field& field, const void* value) {
    const std::size_t size = field.many->size(value);
    const auto* items = static_cast<const char*>(field.many->data(value));
    if (field.width == 1) return scalars<std::uint8_t>(items, size);
    if (field.width == 2) return scalars<std::uint16_t>(items, size);
    if (field.width == 4) return scalars<std::uint32_t>(items, size);
    if (field.width == 8) return scalars<std::uint64_t>(items, size);
    const std::size_t first = offsets_.size();
    for (std::size_t index = 0; index < size; ++index) {
      const auto offset = item(field, items + (index * field.many->stride));
      offsets_.push_back(offset);
    }
    const auto offset = builder_.CreateVector(offsets_.data() + first, size);
    offsets_.resize(first);
    return offset.Union();
  }

  flatbuffers::FlatBufferBuilder builder_;
  // Stacks, shared by nested tables and lists.
  std::vector<Member> members_;
  std::vector<Offset<void>> offsets_;
};

/// Checks and copies in one pass. FlatBuffers' own verifier is driven by generated code, takes no
/// notice of bad UTF-8 or unknown enum values, and needs an alignment that bytes from RocksDB
/// lack; here every read is a bounds check and a memcpy.
class Decoder {
 public:
  explicit Decoder(std::string_view bytes) : bytes_(bytes), budget_(bytes.size()) {}

  void decode(const Type& type, void* object) { table(follow(0), type, object); }

 private:
  static constexpr std::size_t absent = 0;

  void table(std::size_t at, const Type& type, void* object) {
    std::size_t vtable = 0;
    std::size_t slots_end = 0;
    if (at != absent) {
      spend(sizeof(std::int32_t));
      vtable = at - static_cast<std::size_t>(std::int64_t{read<std::int32_t>(at)});
      slots_end = read<std::uint16_t>(vtable);
    }
    for (const Field& field : type.fields) {
      const auto offset = field.slot < slots_end ? read<std::uint16_t>(vtable + field.slot) : 0;
      if (offset == 0 && field.maybe) {
        field.maybe->resize(static_cast<char*>(object) + field.offset, 0);
      } else if (field.many) {
        list(offset == 0 ? absent : follow(at + offset), field, field.make_in(object));
      } else {
        item(offset == 0 ? absent : at + offset, field, field.make_in(object));
      }
    }
  }

  void list(std::size_t at, const Field& field, void* box) {
    const std::size_t size = at == absent ? 0 : read<std::uint32_t>(at);
    const std::size_t step = field.width > 0 ? field.width : sizeof(std::uint32_t);
    spend(size * step);
    auto* items = static_cast<char*>(field.many->resize(box, size));
    for (std::size_t index = 0; index < size; ++index) {
      item(at + sizeof(std::uint32_t) + (index * step), field,
           items + (index * field.many->stride));
    }
  }

  void item(std::size_t at, const Field& field, void* value) {
    if (field.width > 0) {
      scalar(at, field, value);
    } else if (field.kind == Kind::digest) {
      *static_cast<Digest*>(value) = at == absent ? Digest{} : read<Digest>(at);
    } else if (field.kind == Kind::record) {
      table(at == absent ? absent : follow(at), *field.record, value);
    } else if (at == absent) {
      string_in(field, value).clear();
    } else {
      text(follow(at), field, string_in(field, value));
    }
  }

  void scalar(std::size_t at, const Field& field, void* value) const {
    const auto number = at == absent ? field.fallback : field.load(span(at, field.width).data());
    if (field.kind == Kind::choice && !field.choices->find(number)) fail("an unknown enum value");
    if (field.kind == Kind::flag && number > 1) fail("a flag that is neither true nor false");
    field.store(value, number);
  }

  void text(std::size_t at, const Field& field, std::string& value) {
    const auto contents = span(at + sizeof(std::uint32_t), read<std::uint32_t>(at));
    spend(contents.size());
    if (field.kind == Kind::text && !count_characters(contents)) fail("text that is not UTF-8");
    value = contents;
  }

  [[nodiscard]] std::size_t follow(std::size_t at) const {
    const auto distance = read<std::uint32_t>(at);
    if (distance == 0) fail("an offset that points to itself");
    return at + distance;
  }

  template <class Plain>
  [[nodiscard]] Plain read(std::size_t at) const {
    Plain value;
    std::memcpy(&value, span(at, sizeof value).data(), sizeof value);
    return value;
  }

  [[nodiscard]] std::string_view span(std::size_t at, std::size_t size) const {
    if (at > bytes_.size() || size > bytes_.size() - at) fail("an offset past its end");
    return {bytes_.data() + at, size};
  }

  /// We never point twice to one thing, so a buffer that yields more than its size is not ours.
  void spend(std::size_t size) {
    if (size > budget_) fail("more contents than bytes");
    budget_ -= size;
  }

  [[noreturn]] static void fail(std::string_view what) {
    throw Damage(fmt::format("a stored record has {}", what));
  }

  std::string_view bytes_;
  std::size_t budget_;
};

}  // namespace

void encode(Ref value, std::string& bytes) {
  thread_local Encoder encoder;
  encoder.encode(value, bytes);
}

std::string encode(Ref value) {
  std::string bytes;
  encode(value, bytes);
  return bytes;
}

void decode(std::string_view bytes, const Type& type, void* object) {
  Decoder(bytes).decode(type, object);
}

Value decode(std::string_view bytes, const Type& type) {
  Value value(type);
  decode(bytes, type, value.get());
  return value;
}

}  // namespace baize
