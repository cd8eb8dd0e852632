#include <doctest/doctest.h>
#include <fmt/core.h>

#include "tests/outside_in/house.h"

namespace baize::testing::outside_in {
namespace {

Reply reply_to(const House& house, const std::string& bytes) {
  Wire wire(house.stranger().endpoint);
  wire.send(bytes);
  return read_reply(wire);
}

std::string empty_object(std::size_t size) { return "{" + std::string(size - 2, ' ') + "}"; }

TEST_CASE("a body past its route's limit is refused before it is sent") {
  const OpenHouse house;
  const auto announce = [](const Client& client, const char* path, std::int64_t size) {
    return client.with("Content-Length", std::to_string(size)).post(path).outcome();
  };
  CHECK(house.owner.post("/api/sessions", empty_object(65'536)).outcome() == "ok");
  CHECK(house.owner.post("/api/sessions", empty_object(65'537)).status == 413);
  CHECK(announce(house.owner, "/api/sessions", 65'537) == "413 body_too_large limit=65536");
  CHECK(announce(house.owner, "/api/v1/imports/pokernow", 4'194'305) ==
        "413 body_too_large limit=4194304");
  CHECK(announce(house.owner, "/api/v1/batch", 8'388'609) == "413 body_too_large limit=8388608");
  CHECK(announce(house.stranger(), "/api/v1/batch", 65'537) == "401 unauthenticated");
  CHECK(announce(house.as("auditor"), "/api/v1/batch", 65'537) == "403 forbidden");
}

TEST_CASE("a chunked body is held to the same limit") {
  const OpenHouse house;
  const auto in_chunks = [&](std::size_t size) {
    std::string bytes =
        house.owner.with("Transfer-Encoding", "chunked").request("POST", "/api/sessions");
    const std::string body = empty_object(size);
    for (std::size_t at = 0; at < size; at += 1000)
      bytes += fmt::format("{:x}\r\n{}\r\n", body.substr(at, 1000).size(), body.substr(at, 1000));
    return reply_to(house, bytes + "0\r\n\r\n").outcome();
  };
  CHECK(in_chunks(65'536) == "ok");
  CHECK(in_chunks(65'537) == "413 body_too_large limit=65536");
}

TEST_CASE("headers may take 16,384 bytes, in one line or in many") {
  const OpenHouse house;
  const auto head_of = [](std::size_t size, int short_lines) {
    std::string head = "GET /api/health HTTP/1.1\r\n";
    for (int line = 0; line < short_lines; ++line) head += "X-Line: 1\r\n";
    head += "X-Rest: ";
    return head + std::string(size - head.size() - 4, 'a') + "\r\n\r\n";
  };
  const std::string too_large = "431 headers_too_large limit=16384";
  for (const int short_lines : {0, 1400}) {
    CHECK(reply_to(house, head_of(16'384, short_lines)).outcome() == "ok");
    CHECK(reply_to(house, head_of(16'385, short_lines)).outcome() == too_large);
  }
  CHECK(reply_to(house, "GET /" + std::string(20'000, 'a')).outcome() == too_large);
}

TEST_CASE("JSON may nest 16 deep, and a name may have 100 characters of any width") {
  const OpenHouse house;
  const auto named = [&](const std::string& json) {
    return house.owner.post("/api/sessions", R"({"name":)" + json + "}").outcome();
  };
  const auto nested = [](std::size_t depth) {
    return std::string(depth - 1, '[') + "1" + std::string(depth - 1, ']');
  };
  std::string spades;
  for (int count = 0; count < 100; ++count) spades += "♠";

  CHECK(named(nested(16)) == "400 invalid_request field=name cause=wrong_type");
  CHECK(named(nested(17)) == "400 invalid_request field=body cause=too_deep limit=16");
  CHECK(named('"' + spades + '"') == "ok");
  CHECK(named('"' + spades + "s\"") == "400 invalid_request field=name cause=too_long limit=100");
  CHECK(named(R"("a\u0000")") == "400 invalid_request field=name cause=bad_text");
}

TEST_CASE("a connection past the limit is told so, and the command line still gets in") {
  House house;
  house.serve({"--max-connections", "3"});
  const Client client = house.stranger();
  std::vector<Wire> held;
  while (held.size() < 3) held.emplace_back(client.endpoint);

  const Reply refused = client.get("/api/health");
  CHECK(refused.outcome() == "429 too_many_connections limit=3");
  CHECK(refused.headers.at("retry-after") == "1");
  CHECK(house.run({"verify"}).status == 0);
  held.pop_back();
  wait_until("the place is free", [&] { return client.get("/api/health").status == 200; });
}

TEST_CASE("a client that expects 100 Continue gets it, or else its refusal") {
  const OpenHouse house;
  const Client careful = house.owner.with("Expect", "100-continue");
  Wire wire(careful.endpoint);
  wire.send(careful.with("Content-Length", "2").request("POST", "/api/sessions"));
  CHECK(read_reply(wire).status == 100);
  wire.send("{}");
  CHECK(read_reply(wire).status == 200);
  CHECK(careful.with("Content-Length", "70000").post("/api/sessions").status == 413);
}

TEST_CASE("HEAD has the headers of GET and no body, and requests may follow without waiting") {
  const OpenHouse house;
  Wire wire(house.owner.endpoint);
  wire.send(house.owner.request("HEAD", house.game.path) +
            house.owner.request("GET", house.game.path) +
            house.owner.request("POST", house.game.buy_ins, house.game.buy_in(5)) +
            house.owner.with("Connection", "close").request("GET", house.game.path));

  const Reply head = read_head(wire);
  CHECK(read_reply(wire).headers == head.headers);
  CHECK(read_reply(wire).data()["amount"] == 5);
  CHECK(read_reply(wire).data()["chips_taken"] == 5);
  CHECK(wire.take_rest() == "");
}

TEST_CASE("what is not HTTP gets a 400, and its connection is closed") {
  const OpenHouse house;
  const std::string post = "POST /api/sessions HTTP/1.1\r\n";
  for (const std::string& bytes :
       Words{"\x16\x03\x01\x02\xff", "hello there\r\n\r\n", "GET / HTTP/9.9\r\n\r\n",
             "GET / HTTP/1.1\r\nno colon\r\n\r\n", post + "Content-Length: -1\r\n\r\n",
             post + "Content-Length: 1\r\nContent-Length: 2\r\n\r\n",
             post + "Content-Length: 5\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n",
             post + "Transfer-Encoding: gzip\r\n\r\n",
             post + "Transfer-Encoding: chunked\r\n\r\nzz\r\n"}) {
    CAPTURE(bytes);
    Wire wire(house.owner.endpoint);
    wire.send(bytes);
    REQUIRE(read_reply(wire).outcome() == "400 invalid_request");
    CHECK(wire.take_rest() == "");
  }
}

TEST_CASE("an unknown path is a 404, and an unknown method a 405 that lists the others") {
  const OpenHouse house;
  for (const char* path : {"/api", "/api/none", "/api/sessions/", "/assets/../../format"})
    CHECK(house.owner.get(path).outcome() == "404 not_found field=path");
  const Reply reply = house.owner.send("DELETE", house.game.path);
  CHECK(reply.outcome() == "405 method_not_allowed");
  CHECK(reply.headers.at("allow") == "GET, PATCH");
}

TEST_CASE("pages cannot be framed or sniffed, and the books are not cached or shared") {
  const OpenHouse house;
  const Headers page = house.stranger().get("/games/any-screen").headers;
  CHECK(page.at("content-type").starts_with("text/html"));
  CHECK(page.at("content-security-policy").starts_with("default-src 'self';"));
  CHECK(page.at("x-frame-options") == "DENY");
  CHECK(page.at("x-content-type-options") == "nosniff");
  CHECK(!page.contains("strict-transport-security"));

  const Headers api = house.owner.with("Origin", "http://other.test").get(house.game.path).headers;
  CHECK(api.at("cache-control") == "no-store");
  CHECK(api.at("x-content-type-options") == "nosniff");
  CHECK(!api.contains("access-control-allow-origin"));
}

}  // namespace
}  // namespace baize::testing::outside_in
