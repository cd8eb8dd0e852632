#include "events/compare.h"

#include "events/json_writer.h"

namespace baize {
namespace {

void append_number(std::string& bytes, std::int64_t number) {
  bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

void append_item(std::string& bytes, const Field& field, const void* value) {
  if (field.width > 0) {
    append_number(bytes, field.load(value));
  } else if (field.kind == Kind::record) {
    append_canonical(bytes, {*field.record, value});
  } else if (field.kind == Kind::digest) {
    bytes.append(static_cast<const char*>(value), sizeof(Digest));
  } else {
    const auto& text = field.kind == Kind::sealed ? static_cast<const Sealed*>(value)->bytes
                                                  : *static_cast<const std::string*>(value);
    append_number(bytes, static_cast<std::int64_t>(text.size()));
    bytes += text;
  }
}

bool is_default(const Field& field, const void* value) {
  if (!value) return true;
  if (field.maybe) return false;
  if (field.many) return field.many->size(value) == 0;
  if (field.kind == Kind::text) return static_cast<const std::string*>(value)->empty();
  return field.width > 0 && field.load(value) == field.fallback;
}

}  // namespace

std::optional<Difference> first_difference(Ref expected, Ref found) {
  for (const Field& field : expected.type->fields) {
    Difference difference{.field = std::string(field.name)};
    write_json(difference.expected, field, expected.object, nullptr);
    write_json(difference.found, field, found.object, nullptr);
    if (difference.expected != difference.found) return difference;
  }
  return std::nullopt;
}

void append_canonical(std::string& bytes, Ref value) {
  for (const Field& field : value.type->fields) {
    const void* member = field.in(value.object);
    // A caller is no part of what was asked, and can be another player after a merge.
    if (field.caller || is_default(field, member)) continue;
    append_number(bytes, field.slot);
    if (field.many) append_number(bytes, static_cast<std::int64_t>(field.many->size(member)));
    field.each(value.object, [&](const void* item) { append_item(bytes, field, item); });
  }
  append_number(bytes, 0);
}

}  // namespace baize
