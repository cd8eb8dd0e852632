#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "events/outcome.h"

struct zip;

namespace baize::gateway::table {

/// Of all the parts that are read, together.
inline constexpr std::size_t most_unpacked_bytes = std::size_t{64} << 20U;

/// A zip file in memory, which must outlive it.
class Archive {
 public:
  static Outcome<Archive> open(std::string_view bytes);

  /// Names match in any case.
  [[nodiscard]] bool has(const std::string& name) const;
  /// Counts what comes out, and does not believe the size that the file gives.
  Outcome<std::string> unpack(const std::string& name);

 private:
  explicit Archive(zip* opened);

  std::unique_ptr<zip, void (*)(zip*)> zip_;
  std::size_t unpacked_ = 0;
};

Refusing refuse_damaged_workbook();
Refusing refuse_locked_workbook();
Refusing refuse_large_workbook();

}  // namespace baize::gateway::table
