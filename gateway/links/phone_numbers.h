#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace baize::gateway {

/// A number as someone typed it, in E.164: "912 345 678" with 351 gives "+351912345678". Nothing
/// when it cannot be a whole number, or needs a calling code and there is none.
std::optional<std::string> in_e164(std::string_view typed,
                                   std::optional<std::int64_t> calling_code);

}  // namespace baize::gateway
