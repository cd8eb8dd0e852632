#include <doctest/doctest.h>
#include <fmt/core.h>

#include <csignal>
#include <map>
#include <set>

#include "tests/outside_in/house.h"

namespace baize::testing::outside_in {
namespace {

struct Counter : OpenHouse {
  /// The path of a new invoice of Ana's.
  [[nodiscard]] std::string bill(int price) const {
    const auto body =
        fmt::format(R"({{"player_id":"{}","lines":[{{"description":"Tea","unit_price":{}}}]}})",
                    game.ana, price);
    return "/api/v1/invoices/" + owner.post("/api/v1/invoices", body).id();
  }
  static std::string tender(const char* method, int amount) {
    return fmt::format(R"({{"tenders":[{{"method":"{}","amount":{}}}]}})", method, amount);
  }

  /// Sends a payment for each invoice at once, each on a connection of its own and under its own
  /// key.
  [[nodiscard]] std::vector<Wire> pay_at_once(const Words& bills, const std::string& body) const {
    std::vector<Wire> wires;
    while (wires.size() < bills.size()) wires.emplace_back(owner.endpoint);
    for (std::size_t index = 0; index < bills.size(); ++index) {
      wires[index].send(
          owner.keyed(bills[index]).request("POST", bills[index] + "/payments", body));
    }
    return wires;
  }

  [[nodiscard]] Words bills(std::size_t count) const {
    Words paths;
    while (paths.size() < count) paths.push_back(bill(10));
    return paths;
  }
};

TEST_CASE_FIXTURE(Counter, "of a hundred parallel spends of 10 from a wallet of 10, one succeeds") {
  const std::string wallet = "/api/v1/wallets/" + game.ana;
  owner.post(wallet + "/deposits", R"({"amount":10,"method":"cash"})");
  std::map<std::string, int> outcomes;
  for (Wire& wire : pay_at_once(bills(100), tender("wallet", 10)))
    ++outcomes[read_reply(wire).outcome()];
  CHECK(outcomes ==
        std::map<std::string, int>{{"ok", 1}, {"409 insufficient_funds field=amount limit=0", 99}});
  CHECK(owner.get(wallet).data()["base"] == 0);
}

TEST_CASE_FIXTURE(Counter, "parallel payments get distinct, gapless numbers, across a kill") {
  const Words paths = bills(120);
  const Words before(paths.begin(), paths.begin() + 80);
  std::map<std::string, std::string> acknowledged;
  auto wires = pay_at_once(before, tender("card", 10));
  for (std::size_t index = 0; index < wires.size(); ++index) {
    try {
      acknowledged[before[index]] = read_reply(wires[index]).data()["receipt_number"].text();
    } catch (const HungUp&) {
      continue;
    }
    if (index == 0) signal(SIGKILL);
  }
  wait();
  serve();
  owner = rejoin(owner);

  std::set<std::string> sequences;
  wires = pay_at_once(paths, tender("card", 10));
  for (std::size_t index = 0; index < wires.size(); ++index) {
    const std::string number = read_reply(wires[index]).data()["receipt_number"].text();
    if (acknowledged.contains(paths[index])) CHECK(number == acknowledged[paths[index]]);
    sequences.insert(number.substr(number.size() - 6));
  }
  CHECK(sequences.size() == 120);
  CHECK(*sequences.begin() == "000001");
  CHECK(*sequences.rbegin() == "000120");
}

TEST_CASE_FIXTURE(Counter,
                  "a manager's PIN approves one command of one operator, and guesses are limited") {
  ask({"user", "add", "rita@example.com", "--role", "manager", "--password-stdin"}, "seven deuce");
  const Reply signed_in = stranger().post(
      "/api/auth/login", R"({"email":"rita@example.com","password":"seven deuce"})");
  const std::string cookie = signed_in.headers.at("set-cookie");
  const Client rita =
      stranger().with("Cookie", cookie.substr(0, cookie.find(';'))).with("Baize-CSRF", "1");
  REQUIRE(rita.send("PUT", "/api/v1/pin", R"({"pin":"4711"})").outcome() == "ok");

  const Client clerk = as("operator");
  const std::string refunds = bill(900) + "/refunds";
  clerk.post(refunds.substr(0, refunds.rfind('/')) + "/payments", tender("cash", 900));
  const Json manager = clerk.get("/api/v1/approvers").data()["approvers"][0]["user_id"];
  const auto ask_with = [&](const char* pin) {
    return clerk.post(
        "/api/v1/approvals",
        fmt::format(R"({{"user_id":{},"pin":"{}","path":"{}","idempotency_key":"k"}})",
                    manager.json(), pin, refunds));
  };
  const std::string token = ask_with("4711").data()["token"].text();
  const auto refund = [&](const Client& who, const char* key) {
    return who.with("Baize-Approval", token)
        .keyed(key)
        .post(refunds, R"({"amount":100,"reason":"Cold"})")
        .outcome();
  };
  CHECK(refund(clerk, "another") == "403 forbidden field=Baize-Approval");
  CHECK(refund(as("operator", {"--name", "other"}), "k") == "403 forbidden field=Baize-Approval");
  CHECK(refund(clerk, "k") == "ok");
  CHECK(refund(clerk, "k") == "ok");
  const Json events = owner.get("/api/v1/events?kind=invoice.refunded").data()["events"];
  CHECK(events.size() == 1);
  CHECK(events[0]["data"]["approved_by"] == manager);

  for (int guess = 0; guess < 5; ++guess) CHECK(ask_with("0000").outcome() == "403 wrong_pin");
  CHECK(ask_with("4711").status == 429);
}

TEST_CASE_FIXTURE(Counter, "a receipt is open to its member and to its link, and to no other") {
  const std::string own = bill(900);
  const std::string other = bill(800);
  for (const auto& path : {own, other}) owner.post(path + "/payments", tender("cash", 1000));
  const Json link = owner
                        .post("/api/v1/shared-links",
                              R"({"subject_id":")" + own.substr(own.rfind('/') + 1) + "\"}")
                        .data();
  const Client guest = stranger().bearing(link["token"].text());
  CHECK(guest.get(own + "/receipt").data()["figures"]["payable"] == 900);
  CHECK(guest.get(other + "/receipt").status == 403);

  CHECK(phone_of(game.ana, owner).get("/api/v1/me/receipts").data()["invoices"].size() == 2);
  const std::string bo = owner.post("/api/v1/players", R"({"name":"Bo"})").id();
  CHECK(phone_of(bo, owner).get(own + "/receipt").status == 404);
}

TEST_CASE_FIXTURE(Counter, "what an open drawer should hold is kept from operators") {
  const Client clerk = as("operator");
  const std::string shift =
      "/api/v1/shifts/" + clerk.post("/api/v1/shifts", R"({"float":500})").id();
  clerk.post(bill(900) + "/payments", tender("cash", 900));
  CHECK(as("auditor").get(shift + "/takings").data()["expected_cash"] == 1400);
  CHECK(clerk.get(shift).data()["expected_cash"].json() == "null");
  CHECK(clerk.post(shift + "/close?dry_run=true", R"({"counted_cash":0})")
            .data()["variance"]
            .json() == "null");
  for (const std::string& path :
       Words{shift + "/takings", "/api/v1/journal/balances", "/api/v1/reports/trial-balance"})
    CHECK(clerk.get(path).status == 403);
}

TEST_CASE_FIXTURE(Counter, "what the cage should hold is kept from operators") {
  const Client clerk = as("operator");
  CHECK(clerk.post("/api/v1/cash/cage/sales", R"({"amount":700})").outcome() == "ok");
  CHECK(clerk.get("/api/v1/cash/cage").status == 403);
  CHECK(clerk.get("/api/v1/cash/cage/counter").data().json() ==
        R"({"chips_outstanding":700,"jackpot":0,"trays":[]})");

  const std::string trial = "/api/v1/cash/cage/counts?dry_run=true";
  const std::string nothing = R"({"cash":0,"chips":0})";
  CHECK(clerk.post(trial, nothing).data()["cash"].json() == "null");
  CHECK(owner.post(trial, nothing).data()["cash"] == -700);
}

}  // namespace
}  // namespace baize::testing::outside_in
