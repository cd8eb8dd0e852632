#pragma once

#include <string>
#include <string_view>

namespace baize::testing::outside_in {

/// A route's path with `id` in place of each {name}.
inline std::string filled(std::string_view pattern, const std::string& id) {
  std::string path(pattern);
  for (auto open = path.find('{'); open != std::string::npos; open = path.find('{'))
    path.replace(open, path.find('}') - open + 1, id);
  return path;
}

}  // namespace baize::testing::outside_in
