#include <doctest/doctest.h>

#include "gateway/importers/table/decoding.h"
#include "tests/gateway/table_faults.h"

namespace baize::gateway::table {
namespace {

using namespace std::string_view_literals;

template <class Unit>
std::string little_endian(std::basic_string_view<Unit> text) {
  std::string bytes;
  for (const Unit unit : text) {
    for (std::size_t byte = 0; byte < sizeof unit; ++byte)
      bytes += static_cast<char>(unit >> (8 * byte));
  }
  return bytes;
}

std::string big_endian(std::u16string_view text) {
  std::string bytes = little_endian(text);
  for (std::size_t at = 0; at < bytes.size(); at += 2) std::swap(bytes[at], bytes[at + 1]);
  return bytes;
}

TEST_CASE("UTF-8, UTF-16 and UTF-32 give the same text") {
  const std::string text = "name,net\nJoão 🂡,5\n";
  CHECK(decode(text) == text);
  CHECK(decode("\ufeff" + text) == text);
  CHECK(decode(little_endian(u"\ufeffname,net\nJoão 🂡,5\n"sv)) == text);
  CHECK(decode(little_endian(u"name,net\nJoão 🂡,5\n"sv)) == text);
  CHECK(decode(big_endian(u"\ufeffname,net\nJoão 🂡,5\n")) == text);
  CHECK(decode(big_endian(u"name,net\nJoão 🂡,5\n")) == text);
  CHECK(decode(little_endian(U"\ufeffname,net\nJoão 🂡,5\n"sv)) == text);
}

TEST_CASE("a file of 30,000 characters is decoded whole") {
  std::string text;
  for (int line = 0; line < 10'000; ++line) text += "é가\n";
  CHECK(decode(text) == text);
}

TEST_CASE("Western text that is not UTF-8 is Windows-1252") {
  CHECK(decode("Concei\xe7\xe3o,\x80 5,\x93hi\x94").value() == "Conceição,€ 5,“hi”");
}

TEST_CASE("every kind of line end becomes one, and joined files lose their marks") {
  CHECK(decode("a\r\nb\rc\n\ufeffd\r\n\x1a").value() == "a\nb\nc\nd\n");
}

TEST_CASE("damaged or mixed text is refused at its line, rather than garbled") {
  CHECK(fault_of(decode("name\nJoão\nJos\xe9\n")) == "bad_text at line 3");
  CHECK(fault_of(decode("\ufeffname\r\nJos\xe9\r\n")) == "bad_text at line 2");
  CHECK(fault_of(decode("name\nAna\0\n"sv)) == "bad_text at line 2");
  CHECK(fault_of(decode("\ufeffname\n\xf4\x90\x80\x80")) == "bad_text at line 2");
  CHECK(fault_of(decode(little_endian(u"\ufeffname\nAna"sv) + "x")) == "bad_text at line 2");
}

TEST_CASE("Cyrillic in Windows-1251 is refused, rather than read as accents") {
  CHECK(fault_of(decode("name\n\xc8\xe2\xe0\xed\n")) == "bad_text at line 2");
}

TEST_CASE("a workbook is named for what it is") {
  CHECK(fault_of(decode("\xd0\xcf\x11\xe0\xa1\xb1")) == "not_a_table");
  CHECK(message_of(decode("PK\x03\x04\x14\0\0\0"sv)) ==
        "The file is a workbook (.xlsx, .ods, .numbers) or a zip archive, not a CSV file. "
        "In a spreadsheet, save it as \"CSV UTF-8\".");
}

}  // namespace
}  // namespace baize::gateway::table
