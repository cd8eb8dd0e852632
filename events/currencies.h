#pragma once

#include <string_view>

#include "events/money.h"

namespace baize {

/// How to write amounts under any code that a reply gives beside them: one of ISO 4217, PLAY for
/// play money in hundredths, or any other for something counted in whole numbers.
Currency written_as(std::string_view code);

}  // namespace baize
