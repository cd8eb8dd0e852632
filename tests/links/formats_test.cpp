#include <doctest/doctest.h>

#include "engine/base64.h"
#include "gateway/links/exchange.h"
#include "gateway/links/phone_numbers.h"
#include "gateway/links/push_encryption.h"
#include "gateway/links/web_push.h"

namespace baize::gateway::formats_test {
namespace {

TEST_CASE("numbers as people type them become E.164") {
  struct Case {
    std::string typed;
    std::optional<std::int64_t> calling_code;
    std::string number;
  };
  for (const Case& each : std::vector<Case>{
           {"912 345 678", 351, "+351912345678"},
           {"00351 912345678", 1, "+351912345678"},
           {"351 912 345 678", 351, "+351912345678"},
           {"+351\u00a0912\u2011345\u2011678", {}, "+351912345678"},
           {"(415) 555-0100", 1, "+14155550100"},
           {"1.415.555.0100", 1, "+14155550100"},
           {"011 44 7700 900123", 1, "+447700900123"},
           {"07700 900123", 44, "+447700900123"},
           {"+44 (0)7700 900123", 351, "+447700900123"},
           {"(011) 91234-5678", 55, "+5511912345678"},
           {"(55) 91234-5678", 55, "+5555912345678"},
           {"55 11 91234-5678", 55, "+5511912345678"},
           {"34 612 34 56 78", 34, "+34612345678"},
           {"06 1234 5678", 39, "+390612345678"},
           {"0151/23456789", 49, "+4915123456789"},
           {"912 345 678", {}, "none"},
           {"912 345 67", 351, "none"},
           {"555-0100", 1, "none"},
           {"91234-5678", 55, "none"},
           {"912 345 678 ext 2", 351, "none"},
           {"912345678 / 913456789", 351, "none"},
           {"+0 123 456 789", 351, "none"},
           {"++351912345678", 351, "none"},
           {"ask at the bar", 351, "none"},
           {"", 351, "none"},
       }) {
    CAPTURE(each.typed);
    CHECK(in_e164(each.typed, each.calling_code).value_or("none") == each.number);
  }
}

TEST_CASE("a push is encrypted as in the example of RFC 8291") {
  const auto bytes = [](std::string_view text) { return from_base64url(text).value(); };
  const auto browser = Recipient::key_from(
      "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4");
  const auto server =
      P256::from(bytes("BP4z9KsN6nGRTbVYI_"
                       "c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A8"),
                 bytes("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw"));
  const Recipient recipient{browser.value(), bytes("BTBZMqHH6r4Tts7J_aSIgg")};

  CHECK(to_base64url(encrypt_push("When I grow up, I want to be a watermelon", recipient,
                                  server.value(), bytes("DGv6ra1nlYgDCS1FRnbzlw"))) ==
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmY"
        "WAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexS"
        "gSxsj_Qulcy4a-fN");
  const std::string first = encrypt_push("again", recipient);
  const std::string second = encrypt_push("again", recipient);
  CHECK(first.substr(0, 16) != second.substr(0, 16));
  CHECK(first.substr(21, 65) != second.substr(21, 65));
}

TEST_CASE("a point off the curve, or a secret that is not the point's, is no key") {
  const P256 key = P256::generate();
  std::string bent = key.point();
  bent.back() ^= 1;
  CHECK(P256::from(key.point(), key.secret()).has_value());
  CHECK_FALSE(P256::from(bent).has_value());
  CHECK_FALSE(P256::from(key.point(), P256::generate().secret()).has_value());
}

TEST_CASE("only the browsers' push services, and the operator's one origin, may be posted to") {
  const LinkSettings settings{.push_origin = "https://push.example"};
  for (const std::string origin :
       {"https://fcm.googleapis.com", "https://updates.push.services.mozilla.com",
        "https://web.push.apple.com", "https://wns2-par02p.notify.windows.com",
        "https://push.example"}) {
    CHECK(push_service_of(origin + "/w/?token=a%2b", settings).value_or("none") == origin);
  }
  for (const std::string endpoint :
       {"http://fcm.googleapis.com/a", "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.other.example/a", "https://notfcm.googleapis.com/a",
        "https://fcm.googleapis.com@other.example/a", "https://other.example/.push.apple.com/a",
        "https://other.example#.push.apple.com/a", "https://other.example?.push.apple.com/a",
        "https://other.example\\.push.apple.com/a", "https://fcm.googleapis.com/a\r\nX: y",
        "https://push.example.other.example/a", "https://push.example:444/a", "/a", "://", ""}) {
    CAPTURE(endpoint);
    CHECK_FALSE(push_service_of(endpoint, settings).has_value());
    CHECK_FALSE(push_service_of(endpoint, {}).has_value());
  }
}

TEST_CASE("a provider's words are kept only as a short run of whole characters") {
  CHECK(as_detail(" No such number\n").value() == "No such number");
  CHECK(as_detail(std::string(299, 'a') + "€ and more").value() == std::string(299, 'a'));
  CHECK_FALSE(as_detail("\xff\xfe is no text at all").has_value());
  CHECK_FALSE(as_detail("\xff").has_value());
}

}  // namespace
}  // namespace baize::gateway::formats_test
