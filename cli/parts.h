#pragma once

#include <functional>
#include <optional>
#include <string>

#include "cli/inputs.h"

namespace baize::cli {

/// A file with no name, which goes when it is closed.
OpenFile temporary_file();
void append_to(const OpenFile& file, std::string_view bytes);

/// Reads a file of any length in parts that each fit in a request.
class Parts {
 public:
  /// Where the last whole record of some text ends.
  using Cut = std::function<std::optional<std::size_t>(std::string_view text)>;

  /// A pipe is copied, so that it can be read twice. UTF-16 is turned into UTF-8, which needs the
  /// whole file in memory. `-` is standard input.
  static Outcome<Parts> open(const std::string& name, std::size_t part_size, Cut cut);

  /// Empty at the end. Text with nowhere to cut is cut at the part's size.
  Outcome<std::string> next();
  void rewind();

  [[nodiscard]] std::int64_t size() const { return size_; }

 private:
  Parts(OpenFile file, std::size_t part_size, Cut cut);

  OpenFile file_;
  std::size_t part_size_;
  Cut cut_;
  std::int64_t size_ = 0;
  std::string rest_;
};

}  // namespace baize::cli
