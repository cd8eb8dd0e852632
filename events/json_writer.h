#pragma once

#include <string>
#include <string_view>

#include "events/type.h"

namespace baize {

/// Appends a struct as JSON. Every field is written: an absent one as null, a zero as 0.
/// Sealed text is opened with `secrets`; with none, it is written as hex.
void write_json(std::string& out, Ref value, const Secrets* secrets);
std::string to_json(Ref value, const Secrets* secrets = nullptr);

/// Appends one field of a struct.
void write_json(std::string& out, const Field& field, const void* owner, const Secrets* secrets);

/// Appends text as a JSON string.
void write_quoted(std::string& out, std::string_view text);
std::string json_string(std::string_view text);

/// Such as "0.05".
std::string to_text(Rate rate);

}  // namespace baize
