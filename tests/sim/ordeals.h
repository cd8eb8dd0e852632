#pragma once

// What is tried on books whose server is down. Each leaves them as it found them.

#include "tests/sim/stage.h"

namespace baize::sim {

/// Flips a bit in any file. The books must then be right as far as the head, or say what is
/// damaged. True when they said so.
bool flip_a_bit(Stage& stage, Chance& chance);

/// Restores the last backup that was said to be done. A mishap may cut it short, and must then
/// leave nothing that could be taken for books.
void restore_backup(Stage& stage, const std::string& to);

}  // namespace baize::sim
