#pragma once

#include <iconv.h>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "schemas/printing.h"

namespace baize::gateway {

/// One character as a printer takes it: a narrow one is a byte, and a wide one is two bytes and two
/// columns. No byte of it is a control code, and it is never divided, so it cannot begin a command
/// or swallow the start of one.
struct Glyph {
  std::string bytes;

  [[nodiscard]] std::size_t width() const { return bytes.size(); }
  bool operator==(const Glyph&) const = default;
};

using Glyphs = std::vector<Glyph>;

/// The one way from text to a printer's bytes.
class Typecase {
 public:
  explicit Typecase(printing::Charset charset);

  /// A control character becomes a space. A letter that the printer lacks loses its accents, and
  /// anything else that it lacks becomes a question mark.
  [[nodiscard]] Glyphs set(std::string_view text) const;
  /// The number of the narrow characters' table, for ESC t.
  [[nodiscard]] char page() const { return page_; }

 private:
  using Converter = std::unique_ptr<void, decltype(&iconv_close)>;

  static Converter converter_to(const char* encoding);
  void add(Glyphs& glyphs, std::int32_t character) const;

  char page_;
  Converter narrow_;
  /// Null for a printer with no Chinese.
  Converter wide_;
};

}  // namespace baize::gateway
