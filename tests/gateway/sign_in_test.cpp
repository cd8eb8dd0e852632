#include <doctest/doctest.h>
#include <fmt/core.h>

#include <csignal>

#include "tests/outside_in/house.h"
#include "tests/outside_in/web_socket.h"

namespace baize::testing::outside_in {
namespace {

constexpr const char* email = "rita@example.com";
constexpr const char* password = "seven deuce offsuit";

Reply sign_in(const Client& client, std::string_view as, std::string_view with) {
  return client.post("/api/auth/login",
                     fmt::format(R"({{"email":"{}","password":"{}"}})", as, with));
}

Reply sign_in_by_link(const Client& client, const std::string& link) {
  return client.post("/api/auth/link", R"({"token":")" + link.substr(link.find('#') + 1) + "\"}");
}

struct Staffed : House {
  explicit Staffed(const Words& serve_flags = {}) {
    ask({"user", "add", email, "--role", "manager", "--password-stdin"}, password);
    serve(serve_flags);
  }

  [[nodiscard]] Client with_cookie_of(const Reply& reply) const {
    const std::string& cookie = reply.headers.at("set-cookie");
    return stranger().with("Cookie", "theme=dark; " + cookie.substr(0, cookie.find(';')));
  }
  [[nodiscard]] Client browser() const {
    return with_cookie_of(sign_in(stranger(), email, password));
  }
};

TEST_CASE("a password signs in with an HttpOnly cookie that works over plain HTTP") {
  const Staffed house;
  const Reply reply = sign_in(house.stranger(), " Rita@Example.COM", password);

  CHECK(reply.headers.at("set-cookie")
            .ends_with("; Path=/; Max-Age=2592000; HttpOnly; SameSite=Lax"));
  CHECK(!contains(reply.body, "bz_"));
  CHECK(house.with_cookie_of(reply).get("/api/auth/me").data()["role"] == "manager");
}

TEST_CASE("a wrong password and an unknown email get the same refusal") {
  const Staffed house;
  const Reply wrong = sign_in(house.stranger(), email, "pocket aces");
  CHECK(wrong.outcome() == "401 invalid_credentials");
  CHECK(!wrong.headers.contains("set-cookie"));
  CHECK(sign_in(house.stranger(), "nobody@example.com", password).body == wrong.body);
}

TEST_CASE("a link signs in once, and is good for nothing else") {
  const Staffed house;
  const std::string link = house.ask({"user", "link", email});
  const Client bearer = house.stranger().bearing(link.substr(link.find('#') + 1));
  CHECK(link.starts_with(fmt::format("http://127.0.0.1:{}/sign-in#", bearer.endpoint.port)));
  CHECK(bearer.get("/api/auth/me").status == 401);

  const Client browser = house.with_cookie_of(sign_in_by_link(house.stranger(), link));
  CHECK(browser.get("/api/auth/me").data()["name"] == email);
  CHECK(sign_in_by_link(house.stranger(), link).outcome() == "401 invalid_credentials");
  CHECK(sign_in_by_link(house.stranger(), "#" + house.ask({"token", "--role", "owner"})).status ==
        401);
}

TEST_CASE("signing out ends that session on the server, and no other") {
  const Staffed house;
  const Client phone = house.browser();
  const Client laptop = house.browser();
  const Reply reply = phone.with("Baize-CSRF", "1").post("/api/auth/logout");

  CHECK(reply.headers.at("set-cookie").starts_with("baize_session=; Path=/; Max-Age=0;"));
  CHECK(phone.get("/api/auth/me").status == 401);
  CHECK(laptop.get("/api/auth/me").status == 200);
}

TEST_CASE("a disabled user is shut out, and enabling them revives no session or link") {
  const Staffed house;
  const Client browser = house.browser();
  const std::string link = house.ask({"user", "link", email});
  WebSocket socket(browser, "/ws/sessions");
  socket.next();

  house.ask({"user", "disable", email});
  CHECK(browser.get("/api/auth/me").status == 401);
  CHECK(sign_in(house.stranger(), email, password).outcome() == "401 invalid_credentials");
  CHECK(socket.close_code() == 1008);

  house.ask({"user", "enable", email});
  CHECK(browser.get("/api/auth/me").status == 401);
  CHECK(sign_in_by_link(house.stranger(), link).status == 401);
  CHECK(house.browser().get("/api/auth/me").status == 200);
}

TEST_CASE("a new role takes effect at once, and a new password ends every session") {
  const Staffed house;
  const Client browser = house.browser().with("Baize-CSRF", "1");
  house.ask({"user", "role", email, "--role", "auditor"});
  CHECK(browser.post("/api/sessions").outcome() == "403 forbidden");

  house.ask({"user", "passwd", email, "--password-stdin"}, " big slick \n");
  CHECK(browser.get("/api/auth/me").status == 401);
  CHECK(sign_in(house.stranger(), email, password).status == 401);
  CHECK(sign_in(house.stranger(), email, " big slick ").status == 200);
}

TEST_CASE("ten wrong passwords hold an account from every address, but not its link") {
  const Staffed house({"--trust-proxy", "127.0.0.1"});
  const auto from = [&](int host) {
    return house.stranger().with("X-Forwarded-For", fmt::format("192.0.2.{}", host));
  };
  for (int host = 1; host <= 10; ++host) CHECK(sign_in(from(host), email, "guess").status == 401);

  const Reply held = sign_in(from(11), "RITA@example.com", password);
  CHECK(held.outcome() == "429 too_many_attempts");
  CHECK(std::stoi(held.headers.at("retry-after")) <= 901);
  CHECK(sign_in(from(11), "other@example.com", "guess").status == 401);
  CHECK(sign_in_by_link(from(11), house.ask({"user", "link", email})).status == 200);
}

TEST_CASE("thirty failures hold an address, which only a named proxy can speak for") {
  bool is_named = false;
  SUBCASE("a named proxy") { is_named = true; }
  SUBCASE("anyone else") {}
  const Staffed house(is_named ? Words{"--trust-proxy", "127.0.0.1"} : Words{});
  const auto from = [&](const std::string& list) {
    return house.stranger().with("X-Forwarded-For", list);
  };
  for (int attempt = 1; attempt <= 30; ++attempt) {
    const Client guesser = from(fmt::format("198.51.100.{}, 192.0.2.1", attempt));
    CHECK(sign_in_by_link(guesser, "#guess").status == 401);
  }

  CHECK(sign_in(from("192.0.2.1"), email, password).status == 429);
  CHECK(sign_in(from("192.0.2.2"), email, password).status == (is_named ? 200 : 429));
}

TEST_CASE("a cookie changes nothing unless the request comes from our own page") {
  const Staffed house({"--public-url", "https://poker.example"});
  const Client browser = house.browser();
  const auto start = [](const Client& client) {
    return client.post("/api/sessions", "{}").outcome();
  };
  const std::string foreign = "403 cross_site_request";

  CHECK(start(browser.with("Baize-CSRF", "1")) == "ok");
  CHECK(start(browser.with("Origin", "http://baize.test")) == "ok");
  CHECK(start(browser.with("Origin", "https://poker.example")) == "ok");
  CHECK(start(browser) == foreign);
  CHECK(start(browser.with("Baize-CSRF", "1").with("Content-Type", "text/plain")) ==
        "415 unsupported_media_type");
  for (const char* origin : {"null", "http://baize.test.example", "http://baize.test:81"}) {
    CAPTURE(origin);
    CHECK(start(browser.with("Origin", origin).with("Baize-CSRF", "1")) == foreign);
    CHECK(WebSocket(browser.with("Origin", origin), "/ws/sessions").outcome() == foreign);
    CHECK(sign_in(house.stranger().with("Origin", origin), email, password).outcome() == foreign);
  }
}

TEST_CASE("over TLS the cookie is Secure, and the same host's plain pages are foreign") {
  const Scratch keys;
  make_certificate(keys / "cert.pem", keys / "key.pem");
  Staffed house({"--tls-cert", keys / "cert.pem", "--tls-key", keys / "key.pem"});
  Wire silent({house.stranger().endpoint.port});
  const Reply reply = sign_in(house.stranger(), email, password);
  const Client browser = house.with_cookie_of(reply);

  CHECK(reply.headers.at("set-cookie").ends_with("; Secure"));
  CHECK(reply.headers.at("strict-transport-security") == "max-age=15552000");
  CHECK(WebSocket(browser, "/ws/sessions").next()["type"] == "snapshot");
  CHECK(browser.with("Origin", "https://baize.test").post("/api/sessions").status == 200);
  CHECK(browser.with("Origin", "http://baize.test").post("/api/sessions").status == 403);
  CHECK_THROWS_AS(Client{{browser.endpoint.port}}.get("/api/health"), HungUp);

  // A client that never began its handshake does not delay the end.
  house.signal(SIGTERM);
  CHECK(silent.take_rest() == "");
  CHECK(house.wait().status == 0);
}

TEST_CASE("only a named proxy can say that a request came over TLS") {
  const auto cookie_from = [](const Staffed& house) {
    const Client proxy = house.stranger().with("X-Forwarded-Proto", "https");
    return sign_in(proxy, email, password).headers.at("set-cookie");
  };
  CHECK(contains(cookie_from(Staffed({"--trust-proxy", "127.0.0.1"})), "Secure"));
  CHECK(!contains(cookie_from(Staffed({"--trust-proxy", "192.0.2.1"})), "Secure"));
}

}  // namespace
}  // namespace baize::testing::outside_in
