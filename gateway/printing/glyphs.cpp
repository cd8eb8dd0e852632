#include "gateway/printing/glyphs.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "events/text.h"

namespace baize::gateway {
namespace {

using printing::Charset;

struct Encodings {
  char page;
  /// As iconv names them.
  const char* narrow;
  const char* wide = nullptr;
};

/// GBK is the two-byte part of GB 18030, and all of it that many printers have.
Encodings encodings_of(Charset charset) {
  switch (charset) {
    case Charset::wpc1252:
      return {16, "CP1252"};
    case Charset::pc437:
      return {0, "CP437"};
    case Charset::gbk:
      return {19, "CP858", "GBK"};
    case Charset::big5:
      return {19, "CP858", "BIG5"};
    case Charset::pc858:
      break;
  }
  return {19, "CP858"};
}

bool is_inked(unsigned char byte) { return byte >= ' ' && byte != 0x7f; }
bool is_plain_ascii(std::int32_t character) { return character >= ' ' && character < 0x7f; }

/// With each accent joined to its letter. Nothing for what is not UTF-8.
std::vector<std::int32_t> composed_characters(std::string_view text) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  const auto decompose = [&](std::vector<std::int32_t>& into) {
    return utf8proc_decompose(bytes, std::ssize(text), into.data(), std::ssize(into),
                              UTF8PROC_COMPOSE);
  };
  std::vector<std::int32_t> characters;
  characters.resize(std::max<utf8proc_ssize_t>(decompose(characters), 0));
  if (characters.empty()) return {};
  decompose(characters);
  characters.resize(
      utf8proc_normalize_utf32(characters.data(), std::ssize(characters), UTF8PROC_COMPOSE));
  return characters;
}

std::string in_utf8(std::int32_t character) {
  std::array<std::uint8_t, 4> bytes{};
  return {bytes.begin(), bytes.begin() + utf8proc_encode_char(character, bytes.data())};
}

/// Nothing unless it comes to so many bytes, the first beyond ASCII and none a control code.
std::optional<Glyph> converted_glyph(iconv_t converter, std::int32_t character, std::size_t size) {
  if (!converter) return std::nullopt;
  std::string from = in_utf8(character);
  std::string to(size, '\0');
  char* in = from.data();
  char* out = to.data();
  std::size_t in_left = from.size();
  std::size_t out_left = size;
  const bool fits = iconv(converter, &in, &in_left, &out, &out_left) == 0 && out_left == 0;
  if (!fits || is_plain_ascii(to.front()) || !std::ranges::all_of(to, is_inked))
    return std::nullopt;
  return Glyph{to};
}

std::string nearest_ascii(std::int32_t character) {
  if (character == U'€') return "EUR";
  if (character == U'×') return "x";
  if (character == U'‘' || character == U'’') return "'";
  if (character == U'“' || character == U'”') return "\"";
  if (utf8proc_category(character) == UTF8PROC_CATEGORY_PD) return "-";
  std::string plain = folded(in_utf8(character));
  if (plain.empty() || !std::ranges::all_of(plain, is_plain_ascii)) return "?";
  if (utf8proc_isupper(character) != 0)
    plain.front() = static_cast<char>(utf8proc_toupper(plain.front()));
  return plain;
}

}  // namespace

Typecase::Converter Typecase::converter_to(const char* encoding) {
  iconv_t opened = encoding ? iconv_open(encoding, "UTF-8") : nullptr;
  if (reinterpret_cast<std::intptr_t>(opened) == -1)
    throw std::runtime_error(std::string("this system's iconv lacks ") + encoding);
  return {opened, iconv_close};
}

Typecase::Typecase(Charset charset)
    : page_(encodings_of(charset).page),
      narrow_(converter_to(encodings_of(charset).narrow)),
      wide_(converter_to(encodings_of(charset).wide)) {}

void Typecase::add(Glyphs& glyphs, std::int32_t character) const {
  if (is_plain_ascii(character)) return glyphs.push_back({in_utf8(character)});
  const auto kind = utf8proc_category(character);
  if (kind >= UTF8PROC_CATEGORY_ZS && kind <= UTF8PROC_CATEGORY_CC) return glyphs.push_back({" "});
  if (kind == UTF8PROC_CATEGORY_MN || kind == UTF8PROC_CATEGORY_CF) return;
  if (auto glyph = converted_glyph(narrow_.get(), character, 1)) return glyphs.push_back(*glyph);
  if (auto glyph = converted_glyph(wide_.get(), character, 2)) return glyphs.push_back(*glyph);
  for (const char each : nearest_ascii(character)) glyphs.push_back({std::string(1, each)});
}

Glyphs Typecase::set(std::string_view text) const {
  Glyphs glyphs;
  for (const std::int32_t character : composed_characters(text)) add(glyphs, character);
  return glyphs;
}

}  // namespace baize::gateway
