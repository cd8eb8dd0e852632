#pragma once

#include <string>

namespace baize::testing::outside_in {

/// Every file's bytes and then, since files may be compressed, the keys and values of every
/// database and volume.
/// No server may be running on the directory.
std::string everything_in(const std::string& directory);

}  // namespace baize::testing::outside_in
