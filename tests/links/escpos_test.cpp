#include "gateway/printing/escpos.h"

#include <doctest/doctest.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>

#include "gateway/printing/glyphs.h"
#include "tests/links/paper.h"
#include "tests/outside_in/process.h"

namespace baize::testing::outside_in::escpos_test {
namespace {

using namespace std::string_literals;
using outbox::Look;
using printing::Charset;

std::string bytes_for(std::vector<outbox::SheetLine> lines, Charset charset = Charset::pc858) {
  return gateway::as_escpos({.lines = std::move(lines)}, {.columns = 24, .charset = charset});
}

Paper printed(std::vector<outbox::SheetLine> lines, Charset charset = Charset::pc858) {
  const char* wide = charset == Charset::big5 ? "BIG5" : "GB18030";
  return Paper::from(bytes_for(std::move(lines), charset), wide);
}

TEST_CASE("a job resets the printer, chooses its characters, and ends with a cut") {
  CHECK(bytes_for({{Look::plain, "é陈"}}, Charset::gbk) ==
        "\x1b@\x1c.\x1bR\0\x1bt\x13\x82\x1c&\xb3\xc2\x1c.\n\n\x1dVB\0"s);
}

TEST_CASE("a link is a QR code, in the printer's own commands") {
  CHECK(contains(bytes_for({{Look::link, "http://a/"}}),
                 "\x1d(k\x04\0001A2\0\x1d(k\x03\0001C\x05\x1d(k\x03\0001E1"
                 "\x1d(k\x0c\0001P0http://a/\x1d(k\x03\0001Q0"s));
  CHECK(printed({{Look::link, "http://a/\x10\x04\x01"}}).lines.empty());
  CHECK(printed({{Look::link, std::string(1037, 'a')}}).lines.empty());
}

TEST_CASE("figures line up beside Chinese names and accents") {
  const Paper paper = printed({{Look::plain, "陈美玲 João", "3.50"},
                               {Look::plain, "Tea", "12.00"},
                               {Look::plain, "海南鸡饭海南鸡饭海南鸡饭加蛋", "8.80"},
                               {Look::plain, "A name that fills a line", "1.00"}},
                              Charset::gbk);
  CHECK(paper.lines == Words{"陈美玲 João         3.50", "Tea                12.00",
                             "海南鸡饭海南鸡饭海南鸡饭", "加蛋                8.80",
                             "A name that fills a line", "                    1.00"});
  CHECK(std::ranges::count(paper.widths, 24) == 6);
}

TEST_CASE("long text runs on, indented, and no wide character is cut in two") {
  CHECK(printed({{Look::large, "1 × 海南鸡饭加蛋"},
                 {Look::detail, "no ice and a very long straw"},
                 {Look::plain, std::string(23, 'a') + "陈"},
                 {Look::plain, std::string(26, 'b')}},
                Charset::gbk)
            .lines == Words{"1 × 海南鸡饭", "  加蛋", "  no ice and a very long", "    straw",
                            std::string(23, 'a'), "陈", std::string(24, 'b'), "bb"});
}

TEST_CASE("what a printer lacks is spelt as nearly as it can be") {
  const auto spelt = [](const std::string& text, Charset charset) {
    return printed({{Look::plain, text}}, charset).lines.at(0);
  };
  CHECK(spelt("Joa\u0303o Ñ €", Charset::pc858) == "João Ñ €");
  CHECK(spelt("João ’s €", Charset::wpc1252) == "João ’s €");
  CHECK(spelt("João Ã ’s – €", Charset::pc437) == "Joao A 's - EUR");
  CHECK(spelt("Nguyễn 陈 🎱\u200d", Charset::pc858) == "Nguyen ? ?");
  CHECK(spelt("陳美玲 許功蓋", Charset::big5) == "陳美玲 許功蓋");
  CHECK(spelt("陳美玲 𠮷", Charset::gbk) == "陳美玲 ?");
}

TEST_CASE("commands in a customer's text are printed as text") {
  // Open the drawer in two ways, cut, and start a line of one's own.
  const Paper paper =
      printed({{Look::plain, "a\x1bp0\x10\x14\x01\x1dV1\x1c&\n\r\x7f\u009bz", "\x1b@"}});
  CHECK(paper.lines == Words{"a p0    V1 &    z      @"});
  CHECK(paper.cuts == 1);
}

TEST_CASE("no character in any set becomes a control code, or half of a wide one") {
  std::string everything;
  for (std::int32_t character = 0; character < 0x21000; ++character) {
    if (!utf8proc_codepoint_valid(character)) continue;
    std::array<std::uint8_t, 4> bytes{};
    everything.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(character, bytes.data()));
  }
  for (const Charset charset :
       {Charset::pc858, Charset::wpc1252, Charset::pc437, Charset::gbk, Charset::big5}) {
    const gateway::Glyphs glyphs = gateway::Typecase(charset).set(everything);
    const auto is_control = [](unsigned char byte) { return byte < ' ' || byte == 0x7f; };
    const auto is_unsafe = [&](const gateway::Glyph& glyph) {
      const bool leads = static_cast<unsigned char>(glyph.bytes.at(0)) > 0x80;
      return std::ranges::any_of(glyph.bytes, is_control) || glyph.width() > (leads ? 2 : 1);
    };
    CHECK(glyphs.size() > 100'000);
    CHECK(std::ranges::count_if(glyphs, is_unsafe) == 0);
    const bool has_chinese = charset == Charset::gbk || charset == Charset::big5;
    CHECK((std::ranges::count(glyphs, 2, &gateway::Glyph::width) > 13'000) == has_chinese);
  }
}

}  // namespace
}  // namespace baize::testing::outside_in::escpos_test
