#pragma once

#include <string>
#include <string_view>

namespace baize::lobby {

/// "Ana da Silva", or "Silva, Ana", gives "Ana S.". A name in a script that puts no space after the
/// family name has its middle hidden instead.
std::string first_name_and_initial(std::string_view name);

}  // namespace baize::lobby
