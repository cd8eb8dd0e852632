#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace baize {

std::string to_base64(std::string_view bytes);
std::optional<std::string> from_base64(std::string_view text);

/// Without padding.
std::string to_base64url(std::string_view bytes);
/// With padding or without.
std::optional<std::string> from_base64url(std::string_view text);

}  // namespace baize
