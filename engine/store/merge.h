#pragma once

#include <atomic>
#include <memory>
#include <span>

#include "engine/store/volume_writer.h"

namespace baize {

/// Adds every version in the volumes, but for the marks of rows that came and went. Once `stopping`
/// is set a long merge gives up, and returns false.
bool merge(std::span<const std::shared_ptr<const Volume>> volumes, VolumeWriter& into,
           const std::atomic<bool>& stopping);

}  // namespace baize
