#pragma once

#include "engine/store/volume.h"

namespace baize::testing {

/// Calls `visit` with every version in a volume, and its value.
template <class Visit>
void each_version(const Volume& volume, Visit visit) {
  for (const auto& to_branch : volume.root().entries()) {
    const Page branch = volume.page(volume.root().link(to_branch));
    for (const auto& to_leaf : branch.entries()) {
      const Page leaf = volume.page(branch.link(to_leaf));
      for (const auto& entry : leaf.entries()) visit(entry.version, leaf.value(entry));
    }
  }
}

}  // namespace baize::testing
