#include "projections/printing/printing.h"

#include "engine/rules/counter/rules.h"
#include "engine/rules/drawer/rules.h"
#include "engine/rules/organisation/rules.h"
#include "engine/rules/outbox/rules.h"
#include "engine/rules/printing/kitchen.h"
#include "engine/rules/printing/rules.h"
#include "engine/startup.h"
#include "projections/outbox/addresses.h"
#include "projections/outbox/outbox.h"
#include "tests/support/till.h"

namespace baize::testing::printing_test {
namespace {

using outbox::Fault;
using printing::TicketKind;

Outcome<printing::Jobs> tell(Context& at, const printing::KitchenTicket& ticket) {
  printing::tell_kitchen(at, ticket);
  return printing::list_jobs(at, {});
}

Outcome<printing::Jobs> alarms(const Reading& at, const printing::ListJobs&) {
  return printing::Jobs{printing::jobs_in_trouble(at)};
}

/// There is no courier, so nothing leaves: the test makes each attempt, and says what came of it.
struct Kitchen : Till {
  PrinterId add(printing::AddPrinter printer) {
    printer.host = "127.0.0.1";
    printer.port = ++port;
    return given(printing::add_printer, printer).id;
  }

  void order(const Lines& categories, TicketKind kind = TicketKind::order) {
    printing::KitchenTicket ticket{
        .kind = kind, .order_id = OrderId{1}, .number = ++orders, .table = "T4"};
    for (const auto& category : categories) ticket.lines.push_back({1, category, category});
    given(tell, ticket);
  }

  std::vector<MessageId> due(outbox::Channel channel = outbox::Channel::print) {
    return outbox::due_messages(engine().rows(), channel, engine().now(), 100);
  }

  /// The sheet's lines, without its rules.
  Lines attempt(MessageId job, std::optional<Fault> fault = {}) {
    const outbox::Parcel parcel = given(outbox::attempt, {job});
    if (parcel.message.state == outbox::State::underway)
      given(outbox::record_receipt, {job, fault});
    Lines lines;
    for (const auto& [look, text, figure] : parcel.sheet.lines) {
      if (look != outbox::Look::rule)
        lines.push_back(figure.empty() ? text : fmt::format("{} | {}", text, figure));
    }
    return lines;
  }

  static Lines in_words(const std::vector<printing::Job>& jobs) {
    Lines lines;
    for (const auto& job : jobs) {
      lines.push_back(fmt::format("{} {} {}{}{}", job.printer, job.about, name_of(job.state),
                                  job.fault ? " " : "", job.fault ? name_of(*job.fault) : ""));
    }
    return lines;
  }
  Lines stalled() { return in_words(see(printing::list_jobs, {}).stalled); }
  Lines queued() { return in_words(see(printing::list_jobs, {}).queued); }

  void set_up_email() {
    given(outbox::set_up_email, {.host = "localhost", .port = 1, .sender = "desk@example.com"});
  }

  std::int64_t port = 9099;
  std::int64_t orders = 0;
  PrinterId grill = add({.name = "Grill", .categories = {"Food"}});
};

TEST_CASE("a printer's host is a plain private address") {
  for (const char* host : {"127.0.0.1", "10.0.0.9", "172.16.0.9", "172.31.0.9", "192.168.0.9"})
    CHECK(outbox::is_private(host));
  for (const char* host : {"192.0.2.1", "172.32.0.9", "169.254.0.9", "0.0.0.0", "010.0.0.9", "10.9",
                           "10.0.0.256", "10.0.0.9.example", "printer.example", "::1", ""})
    CHECK_FALSE(outbox::is_private(host));
}

TEST_CASE_FIXTURE(Kitchen, "a printer is refused an address that could be anything else's") {
  const auto fault = [&](const printing::ChangePrinter& change) {
    return *when(printing::change_printer, change).error().details.field;
  };
  CHECK(fault({.printer_id = grill, .host = "printer.example"}) == "host");
  CHECK(fault({.printer_id = grill, .port = 9110, .confirms = false}) == "port");
  const PrinterId bar = add({.name = "Bar"});
  CHECK(fault({.printer_id = bar, .port = 9100}) == "host");
  CHECK(fault({.printer_id = bar, .name = "GRILL"}) == "name");
  CHECK(
      given(printing::change_printer, {.printer_id = grill, .confirms = false}).setup.categories ==
      Lines{"Food"});
}

TEST_CASE_FIXTURE(Kitchen, "each printer gets its own categories, and one gets the rest") {
  order({"Chalk"});
  CHECK(queued().empty());
  add({.name = "Bar", .other_categories = true});
  add({.name = "Pass", .categories = {"food", "Sweets"}});
  order({"Food", "Drinks", "Sweets"});

  const auto jobs = due();
  REQUIRE(jobs.size() == 3);
  const std::string head = "Order 2 | 2026-03-06 19:00";
  CHECK(attempt(jobs[0]) == Lines{"T4", head, "1 × Food", "Grill"});
  CHECK(attempt(jobs[1]) == Lines{"T4", head, "1 × Drinks", "Bar"});
  CHECK(attempt(jobs[2]) == Lines{"T4", head, "1 × Food", "1 × Sweets", "Pass"});
  check_books();
}

TEST_CASE_FIXTURE(Kitchen, "a change, a void and a reprint say so, in the printer's language") {
  given(tell, {TicketKind::change,
               OrderId{1},
               7,
               "Table 2",
               5,
               mei,
               {{3, "Burger", "Food", {"No onion"}, {}, 1}}});
  CHECK(attempt(due().at(0)) == Lines{"CHANGE", "Table 2", "Seat 5", "Mei",
                                      "Order 7 | 2026-03-06 19:00", "3 × Burger", "Was 1",
                                      "No onion", "Grill"});
  order({"Food"}, TicketKind::reprint);
  CHECK(attempt(due().at(0)).front() == "REPRINT");
  given(printing::change_printer, {.printer_id = grill, .language = terms::Language::zh});
  order({"Food"}, TicketKind::voided);
  CHECK(attempt(due().at(0)).front() == "退单");
}

TEST_CASE_FIXTURE(Kitchen,
                  "a job that did not print holds its place, and staff hear after two tries") {
  order({"Food"});
  order({"Food"});
  const MessageId first = due().at(0);
  attempt(first, Fault::out_of_paper);
  CHECK(due().empty());
  CHECK(see(alarms, {}).stalled.empty());
  for (const char* time : {"19:00:02", "19:00:06", "19:00:14", "19:00:29", "19:00:44"}) {
    at(fmt::format("2026-03-06T{}Z", time));
    REQUIRE(due() == std::vector{first});
    attempt(first, Fault::out_of_paper);
    CHECK(in_words(see(alarms, {}).stalled) == Lines{"Grill 1 queued out_of_paper"});
  }

  at("2026-03-06T20:00:00Z");
  while (!due().empty()) attempt(due().front());
  CHECK(stalled() == Lines{"Grill 2 failed expired", "Grill 1 failed expired"});
  CHECK(see(alarms, {}).stalled.size() == 2);
  CHECK(see(outbox::list_troubles, {}).troubles.empty());
  CHECK(attempt(given(printing::print_again, {first}).id) ==
        Lines{"T4", "Order 1 | 2026-03-06 19:00", "1 × Food", "Grill"});
}

TEST_CASE_FIXTURE(Kitchen, "a job in doubt is printed again or dismissed, but only once") {
  order({"Food"});
  const MessageId job = due().at(0);
  CHECK(verdict(when(printing::print_again, {job})) == "job_not_waiting");
  attempt(job, Fault::unanswered);
  CHECK(due().empty());
  CHECK(stalled() == Lines{"Grill 1 in_doubt unanswered"});

  SUBCASE("printed again") {
    const Lines again = attempt(given(printing::print_again, {job}).id);
    CHECK(Lines(again.begin(), again.begin() + 3) ==
          Lines{"COPY", "May have printed already", "T4"});
  }
  SUBCASE("dismissed") { given(printing::dismiss_job, {job}); }
  CHECK(stalled().empty());
  CHECK(due().empty());
  CHECK(verdict(when(printing::print_again, {job})) == "job_not_waiting");
  CHECK(verdict(when(printing::dismiss_job, {job})) == "job_not_waiting");
  check_books();
}

TEST_CASE_FIXTURE(Kitchen, "a job can go to another printer, unless it is on its way") {
  const PrinterId bar = add({.name = "Bar"});
  order({"Food"});
  const MessageId job = due().at(0);
  SUBCASE("from the queue") {}
  SUBCASE("once it is back") {
    given(outbox::attempt, {job});
    CHECK(verdict(when(printing::print_again, {job, bar})) == "job_not_waiting");
    given(outbox::record_receipt, {job, Fault::unreachable});
  }
  SUBCASE("from a printer that was removed") {
    given(printing::remove_printer, {grill});
    attempt(job);
    CHECK(stalled() == Lines{"Grill 1 failed not_set_up"});
    CHECK(verdict(when(printing::print_again, {job})) == "no_printer");
  }
  CHECK_FALSE(given(printing::print_again, {job, bar}).copy);
  CHECK(queued() == Lines{"Bar 1 queued"});
  CHECK(stalled().empty());
}

TEST_CASE_FIXTURE(Kitchen, "a full queue refuses no order, and loses no ticket") {
  for (int count = 0; count < 201; ++count) order({"Food"});
  CHECK(stalled() == Lines{"Grill 201 failed queue_full"});
}

TEST_CASE_FIXTURE(Kitchen, "after a restore, what was queued waits for staff") {
  order({"Food"});
  stop();
  record_fork(directory(), {});
  start();
  CHECK(stalled() == Lines{"Grill 1 in_doubt restored"});
}

TEST_CASE_FIXTURE(Kitchen, "a test page is tried once, and raises no alarm") {
  attempt(given(printing::print_test_page, {grill}).id, Fault::unreachable);
  CHECK(queued().empty());
  CHECK(stalled().empty());
}

TEST_CASE_FIXTURE(Kitchen, "another venue has no hand in a printer or its jobs") {
  order({"Food"});
  const MessageId job = due().at(0);
  venue = given(organisation::open_venue, {"Annex", "AX", "Europe/Lisbon"}).id;
  order({"Food"});
  CHECK(queued().empty());
  CHECK(verdict(when(printing::print_test_page, {grill})) == "not_found");
  CHECK(verdict(when(printing::dismiss_job, {job})) == "not_found");
  CHECK(verdict(ask(outbox::show_delivery, {job})) == "not_found");
}

TEST_CASE_FIXTURE(Kitchen, "a receipt, a credit note and a slip print whole, and then as copies") {
  set({.service_charge_rate = percent(10),
       .tax_rate = percent(6.5),
       .receipt_language = terms::Language::pt});
  const auto shift = given(drawer::open_shift, {.float_ = cents(5000)}).id;
  const InvoiceId invoice = settle(bill({thing(60'000, 2)}, mei)).id;
  CHECK(verdict(when(printing::queue_receipt, {invoice})) == "no_printer");
  add({.name = "Front", .language = terms::Language::en, .receipts = true});

  Lines receipt = attempt(given(printing::queue_receipt, {invoice}).id);
  CHECK(receipt.back().starts_with("/proof#"));
  CHECK(Lines(receipt.begin() + 1, receipt.end() - 2) ==
        Lines{"Recibo OR26HQ000001", "2026-03-06 19:00", "Mei", "Thing | 1.200,00", "2 × 600,00",
              "Subtotal | 1.200,00", "Taxa de serviço | 120,00", "Imposto acrescido | 85,80",
              "Total | EUR 1.405,80", "Imposto de 6,5% sobre 1.320,00 | 85,80",
              "Cartão | 1.405,80"});
  CHECK(given(invoice::print_receipt, {invoice}).copy);

  const auto note = refund_all(invoice);
  const Lines credit = attempt(given(printing::queue_credit_note, {invoice, note.id}).id);
  CHECK(Lines(credit.begin() + 1, credit.end()) ==
        Lines{"Nota de crédito " + note.credit_note, "2026-03-06 19:00", "Mei",
              "Recibo OR26HQ000001", "Why", "Thing | 1.405,80", "× 2", "Total | EUR 1.405,80",
              "Inclui imposto de 6,5% sobre 1.320,00 | 85,80", "Cartão | 1.405,80"});
  CHECK(attempt(given(printing::queue_credit_note, {invoice, note.id}).id).at(2) == "CÓPIA");

  CHECK(verdict(when(printing::queue_slip, {shift})) == "invalid_request");
  given(drawer::close_shift, {shift, cents(4900), "Short"});
  const Lines slip = attempt(given(printing::queue_slip, {shift}).id);
  CHECK(Lines(slip.begin() + 1, slip.end()) ==
        Lines{"Shift slip · Till", "Opened | 2026-03-06 19:00", "Closed | 2026-03-06 19:00",
              "Float | 50.00", "Sales · Card (1) | 1,405.80", "Refunds · Card (1) | -1,405.80",
              "Cash expected | 50.00", "Cash counted | 49.00", "Variance | EUR -1.00", "Short"});
  CHECK(attempt(given(printing::queue_slip, {shift}).id).at(2) == "COPY");
  check_books();
}

TEST_CASE_FIXTURE(Kitchen, "a mail server's settings cannot smuggle anything, or go in clear") {
  const auto fault = [&](const outbox::SetUpEmail& relay) {
    return *when(outbox::set_up_email, relay).error().details.field;
  };
  const auto tls = outbox::Security::tls;
  CHECK(fault({"mail.example/x?", 465, tls, {}, "a@example.com"}) == "host");
  CHECK(fault({"mail.example", 25, outbox::Security::none, {}, "a@example.com"}) == "security");
  CHECK(fault({"mail.example", 465, tls, "a\r\nQUIT", "a@example.com"}) == "username");
  CHECK(fault({"mail.example", 465, tls, {}, "a@example.com>\r\nDATA"}) == "sender");
}

TEST_CASE_FIXTURE(Kitchen, "a receipt is emailed to one plain address") {
  const InvoiceId invoice = settle(bill({thing(100)}, mei)).id;
  CHECK(verdict(when(outbox::email_receipt, {invoice, "mei@example.com"})) == "email_not_set_up");
  set_up_email();
  CHECK(when(outbox::email_receipt, {invoice}).error().details.cause == Cause::missing);
  for (const char* address : {"a@example.com\r\nBcc: b@example.com", "a@example.com,b@example.com",
                              "<a@example.com>", "a", "a@"})
    CHECK(when(outbox::email_receipt, {invoice, address}).error().details.cause == Cause::bad_text);
  CHECK(verdict(when(outbox::email_receipt, {bill({thing(1)}).id, "a@example.com"})) ==
        "invoice_not_paid");
  for (int count = 0; count < 10; ++count)
    given(outbox::email_receipt, {invoice, "o'neil+1@example.com"});
  CHECK(verdict(when(outbox::email_receipt, {invoice, "a@example.com"})) == "limit_reached");
}

TEST_CASE_FIXTURE(Kitchen, "erasing a member takes their addresses, and their email stays unsent") {
  set_up_email();
  given(players::change_player, {.player_id = mei, .email = "mei@example.com"});
  const InvoiceId invoice = settle(bill({thing(100)}, mei)).id;
  const MessageId own = given(outbox::email_receipt, {invoice}).id;
  const MessageId typed = given(outbox::email_receipt, {invoice, "work@example.com"}).id;
  const auto address = [&](MessageId id) {
    return open(*engine().rows().get<outbox::Message>(id).letter.address);
  };
  CHECK(address(own) == "mei@example.com");

  given(players::erase_player, {mei, "Asked"});
  for (const MessageId id : {own, typed}) {
    CHECK(address(id) == erased_name);
    CHECK(given(outbox::attempt, {id}).message.state == outbox::State::withdrawn);
  }
  check_books();
}

}  // namespace
TEST_CASE_FIXTURE(Kitchen,
                  "a combo is told as its parts, and a stale ticket is not printed again") {
  add({.name = "Pass", .other_categories = true});
  const ItemId soup = given(offers::add_item, {"Soup", "Food", cents(400)}).id;
  const ItemId pair =
      given(offers::add_item, {.name = "Pair", .price = cents(700), .components = {{soup, 2}}}).id;
  const OrderId placed = given(counter::place_order, {{{pair, 2}}}).id;
  const MessageId first = due().at(0);
  const auto text = [](const Lines& lines) { return fmt::format("{}", fmt::join(lines, "\n")); };
  CHECK(text(attempt(first, Fault::unanswered)).find("4 × Soup") != std::string::npos);

  given(counter::void_order, {placed, 1, 1, "One is enough"});
  CHECK(text(attempt(due().at(0))).find("2 × Soup") != std::string::npos);
  CHECK(verdict(when(printing::print_again, {first})) == "action_overtaken");
}

}  // namespace baize::testing::printing_test
