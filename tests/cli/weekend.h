#pragma once

#include <doctest/doctest.h>
#include <fmt/core.h>

#include "tests/outside_in/house.h"

namespace baize::testing::outside_in {

/// Books that are being served on Sunday 8 March 2026. Zoë paid 24.00 by card on the Friday, and
/// Bartholomew 10.50 on the Saturday. Both days have closed.
struct Weekend : House {
  explicit Weekend(const std::string& currency = "EUR")
      : House({"--manual-clock", "--currency", currency}) {
    serve();
    owner = as("owner");
    move_to("2026-03-06T20:00:00Z");
    zoe = enrol(R"({"name":"Zoë Quillfeather","email":"zoe@post.example"})");
    friday_invoice = sell(zoe, 2400, "AUTH-1")["id"].text();
    move_to("2026-03-07T20:00:00Z");
    bart = enrol(R"({"name":"Bartholomew"})");
    sell(bart, 1050, "AUTH-2");
    move_to("2026-03-08T12:00:00Z");
  }

  void move_to(const std::string& time) const {
    REQUIRE(owner.with("Baize-Time", time).get("/api/v1/closes").outcome() == "ok");
  }

  [[nodiscard]] std::string enrol(const std::string& player) const {
    return owner.post("/api/v1/players", player).id();
  }

  /// The invoice, paid by card.
  Json sell(const std::string& player, int amount, const std::string& reference = "none") const {
    const auto bill = fmt::format(
        R"({{"player_id":"{}","lines":[{{"description":"Table","quantity":1,"unit_price":{}}}]}})",
        player, amount);
    const std::string path = "/api/v1/invoices/" + owner.post("/api/v1/invoices", bill).id();
    const auto payment = fmt::format(
        R"({{"tenders":[{{"method":"card","amount":{},"reference":"{}"}}]}})", amount, reference);
    REQUIRE(owner.post(path + "/payments", payment).outcome() == "ok");
    return owner.get(path).data();
  }

  [[nodiscard]] Json name_of(const std::string& player) const {
    return owner.get("/api/v1/players/" + player).data()["name"];
  }

  void erase(const std::string& player) const {
    const std::string path = "/api/v1/players/" + player + "/erase";
    REQUIRE(owner.post(path, R"({"reason":"Asked by letter"})").outcome() == "ok");
  }

  void reopen() {
    serve();
    owner = rejoin(owner);
  }

  /// Runs the rest of the test twice: with no server, and through one.
  void either_way() {
    SUBCASE("with no server") { stop(); }
    SUBCASE("through a server") {}
  }

  /// Writes a file beside the data directory, and gives its path.
  [[nodiscard]] std::string file(const std::string& name, const std::string& text) const {
    replace_file(path(name), text);
    return path(name);
  }

  /// What a script prints when it is run beside the data directory. It must succeed.
  std::string script(const std::string& commands) const {
    const Finished end = shell(path(""), commands, {"BAIZE_DATA=" + data()});
    INFO(commands, "\n", end.out, end.err);
    REQUIRE(end.status == 0);
    return end.out;
  }

  Client owner;
  std::string zoe;
  std::string bart;
  std::string friday_invoice;
};

/// The status, and then all that was printed.
inline std::string verdict(const Finished& end) {
  return fmt::format("{} {}{}", end.status, end.out, end.err);
}

/// Checks that a command's verdict has this status and holds these words.
#define CHECK_ENDS(finished, expected, words)                                        \
  do {                                                                               \
    const std::string said = verdict(finished);                                      \
    CHECK_MESSAGE((said.starts_with(#expected " ") && contains(said, words)), said); \
  } while (false)

}  // namespace baize::testing::outside_in
