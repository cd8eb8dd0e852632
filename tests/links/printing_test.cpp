#include <doctest/doctest.h>
#include <fmt/core.h>
#include <unistd.h>

#include <csignal>

#include "tests/links/cafe.h"
#include "tests/links/stand_in_printer.h"

namespace baize::testing::outside_in::printing_test {
namespace {

using Manner = StandInPrinter::Manner;

struct Printers {
  StandInPrinter front;
  StandInPrinter bar;
};

/// Both of its printers are switched off.
struct Shop : Printers, Cafe {
  std::string add(const std::string& name, const StandInPrinter& printer,
                  const std::string& more = R"("host":"127.0.0.1")") const {
    const auto body = fmt::format(R"({{"name":"{}","port":{},"columns":32,"charset":"gbk",{}}})",
                                  name, printer.port(), more);
    return owner.post("/api/v1/printers", body).id();
  }

  std::string print(const std::string& invoice, const std::string& printer) const {
    const auto body = fmt::format(R"({{"invoice_id":"{}","printer_id":"{}"}})", invoice, printer);
    return owner.post("/api/v1/print-jobs/receipts", body).id();
  }
  std::string print(const std::string& description = "Tea") const {
    return print(sale(description), front_id);
  }

  void crash_and_reopen() {
    signal(SIGKILL);
    wait();
    reopen();
  }

  std::string front_id = add("Front", front);
};

bool has(const Words& piece, const std::string& start) {
  return std::ranges::any_of(piece,
                             [&](const std::string& line) { return line.starts_with(start); });
}

TEST_CASE_FIXTURE(Shop, "a receipt prints with its QR code, and a second print is a copy") {
  SUBCASE("on a quiet printer") {}
  SUBCASE("on one that sends its status unasked") { front.manner = Manner::chatty; }
  front.switch_on();
  const std::string invoice = sale("海南鸡饭 à João");
  const Json receipt = owner.get("/api/v1/invoices/" + invoice + "/receipt").data();
  CHECK(fate_of(print(invoice, front_id)) == "sent");

  const std::string rule(32, '-');
  Words expected{"The Baize",
                 "Receipt OR26HQ000001",
                 "2026-03-06 20:00",
                 rule,
                 "海南鸡饭 à João             7.00",
                 "  2 × 3.50",
                 rule,
                 "Subtotal                    7.00",
                 "Total                   EUR 7.00",
                 rule,
                 "0% tax on 7.00              0.00",
                 rule,
                 "Cash                       10.00",
                 "Change                      3.00",
                 rule,
                 "Scan to check this receipt",
                 "[QR https://baize.example/proof#" + receipt["proof_token"].text() + "]"};
  CHECK(front.piece(1) == expected);
  print(invoice, front_id);
  expected.insert(expected.begin() + 2, "COPY");
  CHECK(front.piece(2) == expected);
}

TEST_CASE_FIXTURE(Shop, "an order prints where its category goes, and its note stays a note") {
  bar.switch_on();
  add("Bar", bar, R"("host":"127.0.0.1","categories":["Drinks"])");
  const auto tea =
      owner.post("/api/v1/items", R"({"name":"奶茶","category":"Drinks","price":300})").id();
  const auto mei = owner.post("/api/v1/players", R"({"name":"陈美玲"})").id();
  const auto order = fmt::format(
      R"({{"player_id":"{}","lines":[{{"item_id":"{}","quantity":2,"note":"少冰\u001bp0\n9 x Cake"}}]}})",
      mei, tea);
  REQUIRE(owner.post("/api/v1/orders", order).outcome() == "ok");

  const std::string rule(32, '-');
  CHECK(bar.piece(1) == Words{"Pick-up", "陈美玲", "Order 1         2026-03-06 20:00", rule,
                              "2 × 奶茶", "  \"少冰 p0 9 x Cake\"", rule, "Bar"});
}

TEST_CASE_FIXTURE(Shop,
                  "a dead printer keeps its jobs in order through a crash, and holds up no other") {
  bar.switch_on();
  const std::string first = print("First");
  print("Second");
  const std::string third = print("Third");
  CHECK(fate_of(print(sale(), add("Bar", bar))) == "sent");
  CHECK(fate_of(first) == "queued unreachable");

  crash_and_reopen();
  front.switch_on();
  at("20:00:02");
  CHECK(fate_of(third) == "sent");
  CHECK(has(front.piece(1), "First"));
  CHECK(has(front.piece(2), "Second"));
  CHECK(has(front.piece(3), "Third"));
  CHECK(front.count() == 3);
}

TEST_CASE_FIXTURE(Shop,
                  "what is not a ready printer gets nothing but a question, until it is one") {
  std::string fault;
  SUBCASE("no paper") {
    std::tie(front.manner, fault) = std::pair(Manner::out_of_paper, "out_of_paper");
  }
  SUBCASE("an open cover") {
    std::tie(front.manner, fault) = std::pair(Manner::cover_open, "printer_stopped");
  }
  SUBCASE("another service") {
    std::tie(front.manner, fault) = std::pair(Manner::no_printer, "not_a_printer");
  }
  SUBCASE("silence") { std::tie(front.manner, fault) = std::pair(Manner::mute, "not_a_printer"); }
  front.switch_on();
  const std::string job = print();
  CHECK(fate_of(job) == "queued " + fault);
  CHECK(front.bytes() == "\x10\x04\x02");

  front.manner = Manner::sound;
  at("20:00:02");
  wait_until_sent(job);
  CHECK_FALSE(has(front.piece(1), "COPY"));
}

TEST_CASE_FIXTURE(Shop,
                  "a job whose fate is unknown waits for staff, who print it again as a copy") {
  front.manner = Manner::freezes;
  std::string fault = "interrupted";
  std::function<void()> mishap = [] {};
  SUBCASE("the printer hangs up") {
    std::tie(front.manner, fault) = std::pair(Manner::hangs_up, "unanswered");
  }
  SUBCASE("the server crashes") {
    mishap = [&] { crash_and_reopen(); };
  }
  SUBCASE("the server is stopped") {
    mishap = [&] {
      stop();
      reopen();
    };
  }
  front.switch_on();
  const std::string job = print("First");
  front.piece(1);
  mishap();
  CHECK(fate_of(job) == "in_doubt " + fault);

  front.manner = Manner::sound;
  at("20:30:00");
  CHECK(fate_of(print("Second")) == "sent");
  CHECK(front.count() == 2);
  CHECK(owner.get("/api/v1/print-jobs").data()["stalled"][0]["id"] == job);
  CHECK(fate_of(as("operator").post("/api/v1/print-jobs/" + job + "/again").id()) == "sent");
  CHECK(has(front.piece(3), "First"));
  CHECK(has(front.piece(3), "COPY"));
}

TEST_CASE("a printer that never answers is not asked") {
  // It has to be on a printer's port, so it takes an address that no other run has.
  const std::string host = fmt::format("127.91.{}.{}", getpid() / 250 % 250, (getpid() % 250) + 1);
  StandInPrinter mute(host, 9109);
  mute.manner = Manner::mute;
  mute.switch_on();
  const Shop shop;
  const auto id = shop.add("Mute", mute, fmt::format(R"("host":"{}","confirms":false)", host));

  CHECK(shop.fate_of(shop.owner.post("/api/v1/printers/" + id + "/test").id()) == "sent");
  CHECK(has(mute.piece(1), "12345678901234567890123456789012"));
  CHECK(has(mute.piece(1), "海南鸡饭"));
  CHECK(mute.bytes().starts_with("\x1b@"));
}

}  // namespace
}  // namespace baize::testing::outside_in::printing_test
