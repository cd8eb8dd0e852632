#include "events/json_reader.h"
#include "events/json_writer.h"
#include "tests/schemas/sample.h"
#include "tests/support/printing.h"

namespace baize::testing {
namespace {

using namespace sample;

Everything read(std::string_view body, const std::vector<Parameter>& parameters = {}) {
  return accepted(read_input(Everything::schema, parameters, body)).value.as<Everything>();
}

/// Such as "count too_large 100".
std::string fault(std::string_view body, const std::vector<Parameter>& parameters = {}) {
  const auto input = read_input(Everything::schema, parameters, body);
  REQUIRE_MESSAGE(verdict(input) == "invalid_request", body);
  const auto& details = input.error().details;
  return *details.field + " " + std::string(name_of(*details.cause)) +
         (details.limit ? " " + std::to_string(*details.limit) : "");
}

}  // namespace

TEST_CASE("every field is written, a zero as 0 and an absence as null") {
  CHECK(
      to_json(Everything{.amount = cents(0),
                         .rake = Rate{50'000},
                         .player_id = PlayerId{},
                         .name = "\"\n\\",
                         .parts = {{"a", 1}}}) ==
      R"({"flag":false,"count":7,"amount":0,"rake":0.05,"at":null,"day":null,"player_id":"table",)"
      R"("suit":null,"name":"\"\u000a\\","password":null,"digest":null,"bytes":null,"secret":null,)"
      R"("part":null,"parts":[{"label":"a","size":1}],"amounts":null,"suits":[],"words":[]})");
}

TEST_CASE("a request is read by its schema, with defaults, trimmed text and a BOM") {
  CHECK(read("") == Everything{});
  CHECK(read("\xef\xbb\xbf"
             R"({"amount":10000000000000,"rake":0.000001,"day":"2026-03-06","suit":"hearts",
             "name":" Zoë ","password":" x ","player_id":"table","part":null})") ==
        Everything{.amount = cents(Money::limit),
                   .rake = Rate{1},
                   .day = date("2026-03-06"),
                   .player_id = PlayerId{},
                   .suit = Suit::hearts,
                   .name = "Zoë",
                   .password = " x "});
  CHECK(read("", {{"flag", "true"}, {"count", "3"}, {"player_id", "who?"}}) ==
        Everything{.flag = true, .count = 3, .player_id = id_cast<PlayerId>(unknown_id)});
}

TEST_CASE("a refusal names the field, the cause and the limit") {
  CHECK(fault(R"({"count":101})") == "count too_large 100");
  CHECK(fault(R"({"amount":-1})") == "amount too_small 0");
  CHECK(fault(R"({"amount":10000000000001})") == "amount too_large 10000000000000");
  CHECK(fault(R"({"amount":18446744073709551615})") == "amount too_large 10000000000000");
  CHECK(fault(R"({"amount":10.0})") == "amount not_a_number");
  CHECK(fault(R"({"amount":"10"})") == "amount not_a_number");
  CHECK(fault(R"({"rake":0.0000001})") == "rake too_precise 6");
  CHECK(fault(R"({"rake":1e300})") == "rake too_large 1");
  CHECK(fault(R"({"name":"  "})") == "name too_short 1");
  CHECK(fault(R"({"name":"ééééé"})") == "name too_long 4");
  CHECK(fault(R"({"suit":"cups"})") == "suit not_allowed");
  CHECK(fault(R"({"at":"tonight"})") == "at not_a_time");
  CHECK(fault(R"({"flag":1})") == "flag wrong_type");
  CHECK(fault(R"({"secret":"x"})") == "secret wrong_type");
  CHECK(fault(R"({"parts":[{},{},{}]})") == "parts too_long 2");
  CHECK(fault(R"({"parts":[{"label":"a","size":1},{"label":"b"}]})") == "parts[1].size missing");
  CHECK(fault(R"({"part":{"label":null,"size":1}})") == "part.label missing");
  CHECK(fault(R"({"amounts":[1,null]})") == "amounts[1] not_a_number");
}

TEST_CASE("what simdjson would let through is refused") {
  CHECK(fault(R"({"count":1,"count":2})") == "count duplicate_field");
  CHECK(fault(R"({"count":1})", {{"count", "1"}}) == "count duplicate_field");
  CHECK(fault(R"({"cuont":1})") == "cuont unknown_field");
  CHECK(fault(R"({"name":"a\u0000"})") == "name bad_text");
  CHECK(fault("", {{"name", "\xff"}}) == "name bad_text");
  CHECK(fault("{} {}") == "body not_json");
  CHECK(fault("[]") == "body wrong_type");
}

TEST_CASE("JSON may nest 16 deep and no deeper") {
  const auto nested = [](int depth) {
    return R"({"words":)" + std::string(depth - 1, '[') + "1" + std::string(depth - 1, ']') + "}";
  };
  CHECK(fault(nested(16)) == "words[0] wrong_type");
  CHECK(fault(nested(17)) == "body too_deep 16");
}

TEST_CASE("every refusal has a status and a message") {
  for (const Choice& choice : Refusal_choices.values) {
    const auto code = static_cast<Refusal>(choice.value);
    CHECK((http_status(code) >= 400 && http_status(code) <= 599));
    CHECK(refuse(code).value().message.ends_with('.'));
  }
}

}  // namespace baize::testing
