#include "events/text.h"

#include "tests/support/printing.h"

namespace baize::testing {

TEST_CASE("names fold to what people type") {
  CHECK(folded("  JOÃO \t da  Silva ") == "joao da silva");
  CHECK(folded("Joa\u0303o") == "joao");
  CHECK(folded("Søren Łukasz Straße İpek") == "soren lukasz strasse ipek");
  CHECK(folded("Ｍｅｉ 王") == "mei 王");
}

TEST_CASE("text is counted in characters, and NUL and bad UTF-8 are not text") {
  CHECK(count_characters("é🂡") == 2);
  CHECK_FALSE(count_characters(std::string_view("a\0b", 3)));
  CHECK_FALSE(count_characters("\xc3("));
  CHECK_FALSE(count_characters("\xed\xa0\x80"));
  CHECK(trimmed("\u200b\ufeff").empty());
  CHECK(trimmed("\u00a0 a b\n") == "a b");
}

TEST_CASE("nothing printable can move a terminal's cursor or turn its text around") {
  CHECK(printable("a\x1b[2J\nb\xe2\x80\xae"
                  "c\xe2\x80\xac\xff") == "a\ufffd[2J\ufffdb\ufffdc\ufffd\ufffd");
  CHECK(display_width("제비12") == 6);
}

TEST_CASE("an id has one spelling, sorts by age, and leads to its event") {
  const AnyId id = make_id(4'000'000, 123'456'789, 63);
  CHECK(position_of(id) == 123'456'789);
  CHECK(parse_id(to_text(id)) == id);
  CHECK(to_text(id) < to_text(make_id(4'000'000, 123'456'790, 0)));
  for (const char* text :
       {"", "no-such-game!", "0000000000000", "z000000000001", "000000000000A"}) {
    CHECK_MESSAGE(!parse_id(text), text);
  }
}

}  // namespace baize::testing
