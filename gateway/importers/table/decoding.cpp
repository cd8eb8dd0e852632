#include "gateway/importers/table/decoding.h"

#include <fmt/core.h>
#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <memory>
#include <span>
#include <stdexcept>
#include <system_error>

#include "events/text.h"
#include "gateway/importers/table/cell.h"
#include "gateway/importers/table/scanner.h"

namespace baize::gateway::table {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
constexpr std::string_view save_as_csv = "In a spreadsheet, save it as \"CSV UTF-8\".";

/// What a file is, by its first bytes.
struct Signature {
  std::string_view prefix;
  const char* name;
};

constexpr std::array binary_formats{
    Signature{"PK\x03\x04", "a workbook (.xlsx, .ods, .numbers) or a zip archive"},
    Signature{"\xd0\xcf\x11\xe0", "an Excel workbook (.xls)"},
    Signature{"%PDF-", "a PDF document"},
    Signature{"\x1f\x8b", "a gzip archive"},
    Signature{"\x89PNG", "a picture"},
    Signature{"\xff\xd8\xff", "a picture"},
};

// UTF-32LE comes first because its mark begins with UTF-16LE's.
constexpr std::array marked_encodings{
    Signature{"\xff\xfe\0\0"sv, "UTF-32LE"}, Signature{"\0\0\xfe\xff"sv, "UTF-32BE"},
    Signature{"\xff\xfe", "UTF-16LE"},       Signature{"\xfe\xff", "UTF-16BE"},
    Signature{byte_order_mark, "UTF-8"},
};

const std::uint8_t* octets(std::string_view text) {
  return reinterpret_cast<const std::uint8_t*>(text.data());
}

/// Unmarked UTF-16 shows by its digits and separators, which have a zero in every other byte.
const char* unmarked_utf16(std::string_view bytes) {
  const auto sample = bytes.substr(0, 1024);
  std::array<std::size_t, 2> zeros{};
  for (std::size_t at = 0; at < sample.size(); ++at) {
    if (sample[at] == '\0') ++zeros[at % 2];
  }
  if (zeros[1] > zeros[0] + (sample.size() / 4)) return "UTF-16LE";
  if (zeros[0] > zeros[1] + (sample.size() / 4)) return "UTF-16BE";
  return nullptr;
}

/// Any bytes pass for Windows-1252, so it must be plausible too. Its accents stand among plain
/// letters, where other scripts make long runs, and they hardly ever spell a UTF-8 character.
bool looks_like_windows_1252(std::string_view bytes) {
  constexpr int longest_run = 3;
  int run = 0;
  bool has_accents = false;
  for (; !bytes.empty(); bytes.remove_prefix(1)) {
    run = is_ascii(bytes.front()) ? 0 : run + 1;
    if (run == 0) continue;
    std::int32_t character = 0;
    const bool spells_utf8 = utf8proc_iterate(octets(bytes), std::ssize(bytes), &character) > 1;
    if (spells_utf8 || run > longest_run) return false;
    has_accents = true;
  }
  return has_accents;
}

const char* encoding_of(std::string_view bytes) {
  for (const auto& [mark, encoding] : marked_encodings) {
    if (bytes.starts_with(mark)) return encoding;
  }
  if (const char* encoding = unmarked_utf16(bytes)) return encoding;
  return looks_like_windows_1252(bytes) ? "WINDOWS-1252" : "UTF-8";
}

struct Converted {
  std::string text;
  /// When not, the text stops at the first bytes that the encoding does not have.
  bool is_whole;
};

/// Through UTF-32, because glibc's UTF-8 to UTF-8 lets code points above U+10FFFF pass.
Converted to_utf8(std::string_view bytes, const char* encoding) {
  iconv_t opened = iconv_open("WCHAR_T", encoding);
  if (reinterpret_cast<std::intptr_t>(opened) == -1) {
    throw std::system_error(errno, std::generic_category(), encoding);
  }
  const std::unique_ptr<void, decltype(&iconv_close)> converter(opened, iconv_close);

  std::string text;
  char* in = const_cast<char*>(bytes.data());  // NOLINT(*const-cast): iconv only reads it.
  std::size_t in_left = bytes.size();
  while (in_left > 0) {
    std::array<std::int32_t, 4096> characters{};
    char* out = reinterpret_cast<char*>(characters.data());
    std::size_t out_left = sizeof characters;
    iconv(converter.get(), &in, &in_left, &out, &out_left);

    const std::size_t count = characters.size() - (out_left / sizeof(std::int32_t));
    if (count == 0) return {std::move(text), false};
    for (const auto character : std::span(characters).first(count)) {
      if (character == 0 || !utf8proc_codepoint_valid(character)) return {std::move(text), false};
      std::array<std::uint8_t, 4> utf8{};
      text.append(utf8.begin(), utf8.begin() + utf8proc_encode_char(character, utf8.data()));
    }
  }
  return {std::move(text), true};
}

/// Files joined end to end have marks in the middle, and DOS programs end a file with Ctrl-Z.
std::string with_plain_lines(std::string_view text) {
  if (text.ends_with('\x1a')) text.remove_suffix(1);
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    if (text.starts_with(byte_order_mark)) {
      text.remove_prefix(byte_order_mark.size());
      continue;
    }
    plain += text.front() == '\r' ? '\n' : text.front();
    text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
  }
  return plain;
}

std::string normalised(std::string_view text, int options) {
  if (std::ranges::all_of(text, is_ascii)) return std::string(text);
  std::uint8_t* mapped = nullptr;
  const auto size = utf8proc_map(octets(text), std::ssize(text), &mapped,
                                 static_cast<utf8proc_option_t>(options));  // NOLINT(*EnumCast*)
  const std::unique_ptr<std::uint8_t, decltype(&std::free)> owner(mapped, std::free);
  if (size < 0) throw std::invalid_argument(utf8proc_errmsg(size));
  return {mapped, mapped + size};
}

}  // namespace

Outcome<std::string> decode(std::string_view bytes) {
  for (const auto& [prefix, format] : binary_formats) {
    if (!bytes.starts_with(prefix)) continue;
    return refuse_file(Cause::not_a_table,
                       fmt::format("The file is {}, not a CSV file. {}", format, save_as_csv));
  }

  const auto converted = to_utf8(bytes, encoding_of(bytes));
  std::string text = with_plain_lines(converted.text);
  if (converted.is_whole) return text;
  return refuse_line(std::ranges::count(text, '\n') + 1, Cause::bad_text,
                     fmt::format("is not text in the file's encoding, which may be UTF-8, UTF-16 "
                                 "or Windows-1252. {}",
                                 save_as_csv));
}

Outcome<std::string> decode_lines(std::string_view bytes) {
  for (const auto& [prefix, format] : binary_formats) {
    if (bytes.starts_with(prefix))
      return refuse_file(Cause::bad_text, fmt::format("The file is {}, not text.", format));
  }
  if (is_wide(bytes)) {
    const auto converted = to_utf8(bytes, encoding_of(bytes));
    std::string text = with_plain_lines(converted.text);
    if (converted.is_whole) return text;
    return refuse_line(std::ranges::count(text, '\n') + 1, Cause::bad_text, "is not text.");
  }
  std::string plain = with_plain_lines(bytes);
  // A crash leaves zeros where a file had grown and was not yet written.
  std::erase(plain, '\0');
  if (count_characters(plain)) return plain;

  std::string text;
  for (std::string_view line : split(plain, '\n')) {
    if (count_characters(line)) text += std::exchange(line, {});
    for (const char& byte : line) {
      const auto converted =
          is_ascii(byte) ? Converted{{byte}, true} : to_utf8({&byte, 1}, "WINDOWS-1252");
      text += converted.is_whole ? converted.text : "\ufffd";
    }
    text += '\n';
  }
  return text;
}

bool is_wide(std::string_view bytes) {
  return bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff") ||
         bytes.starts_with("\0\0\xfe\xff"sv) || unmarked_utf16(bytes);
}

std::string composed(std::string_view text) {
  return normalised(text, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
}

std::string plain_forms(std::string_view text) {
  return normalised(text, UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE);
}

}  // namespace baize::gateway::table
