#include <doctest/doctest.h>
#include <fmt/core.h>

#include <filesystem>

#include "tests/links/cafe.h"
#include "tests/links/stand_in_relay.h"

namespace baize::testing::outside_in::email_test {
namespace {

using namespace std::string_literals;
using Tls = StandInRelay::Tls;

struct Relayed {
  StandInRelay relay;
};

/// It sends through the stand-in, whose certificate it trusts unless told.
struct Office : Relayed, Cafe {
  explicit Office(Tls tls = Tls::offered, bool trusts = true, const std::string& name = "The Baize")
      : Relayed{StandInRelay(tls)},
        Cafe({"BAIZE_SMTP_CA=" + (trusts ? relay.certificate() : "")}, name) {
    set_up(tls == Tls::at_once ? "tls" : "starttls");
    std::ignore =
        owner.send("PUT", "/api/v1/email/password", R"({"password":"relay secret"})").data();
  }

  void set_up(const std::string& security, const std::string& username = "desk") const {
    const auto body = fmt::format(
        R"({{"host":"127.0.0.1","port":{},"security":"{}","username":"{}","sender":"desk@baize.example"}})",
        relay.port(), security, username);
    std::ignore = owner.send("PUT", "/api/v1/email", body).data();
  }

  [[nodiscard]] std::string test() const {
    return fate_of(owner.post("/api/v1/email/test", R"({"address":"me@example.com"})").id());
  }
  [[nodiscard]] std::string email_receipt(const std::string& description = "Tea") const {
    return owner
        .post("/api/v1/invoices/" + sale(description) + "/emails",
              R"({"address":"mei@example.com"})")
        .id();
  }

  /// The names of the data directory's files that hold the text, and of the server's log if it
  /// does.
  Words holders_of(const std::string& text) {
    Words names;
    if (contains(stop().err, text)) names.emplace_back("stderr");
    for (const auto& entry : std::filesystem::recursive_directory_iterator(data())) {
      if (entry.is_regular_file() && contains(read_file(entry.path()).value(), text))
        names.push_back(entry.path().filename());
    }
    reopen();
    return names;
  }
};

/// Ana is a user, whose password is "the old password".
struct Reset : Office {
  Reset() {
    ask({"user", "add", "ana@example.com", "--role", "manager", "--password-stdin"},
        "the old password");
  }

  [[nodiscard]] Reply ask_for(const std::string& email) const {
    return stranger()
        .with("X-Forwarded-Host", "elsewhere.example")
        .post("/api/auth/reset", fmt::format(R"({{"email":"{}"}})", email));
  }
  [[nodiscard]] std::string token_in(std::size_t number) const {
    const std::string text = relay.email(number).part("text/plain");
    const std::string start = "\r\nhttps://baize.example/reset#";
    REQUIRE(contains(text, start));
    const std::string rest = text.substr(text.find(start) + start.size());
    return rest.substr(0, rest.find('\r'));
  }
  [[nodiscard]] int choose(const std::string& token,
                           const std::string& password = "a new password") const {
    const auto body = fmt::format(R"({{"token":"{}","password":"{}"}})", token, password);
    return stranger().post("/api/auth/reset/password", body).status;
  }
  [[nodiscard]] Reply sign_in(const std::string& password) const {
    return stranger().post(
        "/api/auth/login",
        fmt::format(R"({{"email":"ana@example.com","password":"{}"}})", password));
  }
  [[nodiscard]] std::string ana() const {
    return "/api/v1/users/" + owner.get("/api/v1/users").data()["users"][0]["id"].text();
  }
};

TEST_CASE("email goes encrypted and signed in, and the password stays in its own file") {
  for (const Tls tls : {Tls::offered, Tls::at_once}) {
    Office office(tls);
    CHECK(office.test() == "sent");
    const Email email = office.relay.email(1);
    CHECK(email.was_encrypted);
    CHECK(office.relay.logins() == Words{"\0desk\0relay secret"s});
    CHECK(Words(email.commands.end() - 3, email.commands.end()) ==
          Words{"MAIL FROM:<desk@baize.example>", "RCPT TO:<me@example.com>", "DATA"});
    CHECK(office.holders_of("relay secret") == Words{"smtp.password"});
    CHECK(office.holders_of("me@example.com").empty());
  }
}

TEST_CASE("a mail server that cannot be trusted is told nothing") {
  for (const auto& [tls, trusts] :
       {std::pair(Tls::never, true), {Tls::offered, false}, {Tls::at_once, false}}) {
    const Office office(tls, trusts);
    CHECK(office.test() == "failed insecure");
    CHECK(office.relay.logins().empty());
    CHECK(office.relay.count() == 0);
  }
}

TEST_CASE_FIXTURE(Office, "a password serves only the account that it was given for") {
  set_up("starttls", "another");
  CHECK(owner.get("/api/v1/email/readiness").data()["has_password"].json() == "false");
  CHECK(test() == "failed not_set_up");
  set_up("none", "");
  CHECK(test() == "sent");
  CHECK(relay.logins().empty());
}

TEST_CASE("a receipt's words become neither headers nor markup") {
  const std::string name = "Café 海南鸡饭海南鸡饭海南鸡饭海南鸡饭, Bcc: <x@example.com>";
  const Office office(Tls::offered, true, name);
  CHECK(office.fate_of(office.email_receipt("<img src=x> & 茶")) == "sent");
  const Email email = office.relay.email(1);
  CHECK(email.headers() == Words{"Date", "From", "To", "Subject", "Message-ID", "Auto-Submitted",
                                 "MIME-Version", "Content-Type"});
  CHECK(email.header("From") == name + "<desk@baize.example>");
  CHECK(email.header("Subject") == "Receipt OR26HQ000001");
  CHECK(contains(email.part("text/plain"), "<img src=x> & 茶: 7.00\r\n"));
  CHECK(contains(email.part("text/html"), "<td>&#60;img src=x&#62; &#38; 茶</td>"));
  CHECK(contains(email.part("text/html"), "<a href=\"https://baize.example/proof#"));
}

TEST_CASE_FIXTURE(Office,
                  "an email is tried again only when the mail server cannot have taken it") {
  const auto fate_when = [&](const std::string& verb, const std::string& answer) {
    relay.answer(verb, answer);
    return fate_of(email_receipt());
  };
  CHECK(fate_when("AUTH", "535 no") == "failed bad_login");
  CHECK(fate_when("RCPT", "550 no mei@example.com here") == "failed rejected");
  const Json trouble = owner.get("/api/v1/messages/troubles").data()["troubles"][0];
  CHECK(trouble["name"] == "mei@example.com");
  CHECK(trouble["setback"]["detail"] == "550 no mei@example.com here");
  CHECK(fate_when(".", "554 spam") == "failed rejected");
  CHECK(fate_when(".", "") == "in_doubt unanswered");
  CHECK(fate_when("QUIT", "") == "sent");
  CHECK(fate_when("RCPT", "451 later") == "queued busy");
  CHECK(fate_when("DATA", "") == "queued unreachable");
  CHECK(fate_when(".", "452 full") == "queued busy");
  CHECK(relay.count() == 4);

  at("20:00:02");
  wait_until_sent(email_receipt());
  relay.email(8);
  CHECK(holders_of("mei@example.com").empty());
  CHECK(relay.count() == 8);
}

TEST_CASE_FIXTURE(Office, "a silent mail server does not keep the server from stopping") {
  relay.answer(".", "...");
  const std::string message = email_receipt();
  relay.email(1);
  stop();
  reopen();
  CHECK(fate_of(message) == "in_doubt interrupted");
}

TEST_CASE_FIXTURE(Reset, "a reset link works once, and signs every device out") {
  const std::string cookie = sign_in("the old password").headers.at("set-cookie");
  const auto me = [&] {
    return stranger().with("Cookie", cookie.substr(0, cookie.find(';'))).get("/api/auth/me").status;
  };
  CHECK(ask_for("ANA@example.com").outcome() == "ok");
  const std::string earlier = token_in(1);
  CHECK(ask_for("ana@example.com").outcome() == "ok");
  const std::string token = token_in(2);
  CHECK(relay.email(1).header("To") == "<ana@example.com>");
  CHECK(holders_of(token).empty());
  CHECK(me() == 200);

  CHECK(stranger().post("/api/auth/link", R"({"token":")" + token + "\"}").status == 401);
  CHECK(choose(token, "short") == 400);
  CHECK(choose(token) == 200);
  CHECK(me() == 401);
  CHECK(sign_in("the old password").status == 401);
  CHECK(sign_in("a new password").status == 200);
  CHECK(choose(token, "a third password") == 401);
  CHECK(choose(earlier, "a third password") == 401);
}

TEST_CASE_FIXTURE(Reset,
                  "the answers are the same for a user and a stranger, and so is the limit") {
  for (const int status : {200, 200, 200, 429}) {
    const Reply for_nobody = ask_for("nobody@example.com");
    const Reply for_ana = ask_for("ana@example.com");
    CHECK(for_ana.status == status);
    CHECK(for_ana.body == for_nobody.body);
  }
  relay.email(3);
  CHECK(owner.get("/api/v1/events?kind=outbox.message_queued").data()["events"].size() == 3);
}

TEST_CASE_FIXTURE(Reset, "no other link sets a password, and nor does a disabled user's") {
  CHECK(choose(owner.post(ana() + "/links").data()["token"].text()) == 401);
  CHECK(ask_for("ana@example.com").outcome() == "ok");
  const std::string token = token_in(1);
  CHECK(owner.send("PUT", ana(), R"({"disabled":true})").outcome() == "ok");
  CHECK(choose(token) == 401);
}

TEST_CASE_FIXTURE(Reset, "a reset link lasts half an hour") {
  CHECK(ask_for("ana@example.com").outcome() == "ok");
  const std::string token = token_in(1);
  stop();
  serve({}, {"LD_PRELOAD=/usr/$LIB/faketime/libfaketimeMT.so.1", "FAKETIME=+31m",
             "FAKETIME_DONT_FAKE_MONOTONIC=1"});
  CHECK(choose(token) == 401);
  stop();
  reopen();
  CHECK(choose(token) == 200);
}

}  // namespace
}  // namespace baize::testing::outside_in::email_test
