#pragma once

#include <span>

#include "schemas/spread.h"

namespace baize::spread {

/// The game types that every store starts with, under the same ids in all of them.
std::span<const GameType> built_in_game_types();

}  // namespace baize::spread
