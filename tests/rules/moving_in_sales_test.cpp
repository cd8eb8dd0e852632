#include "projections/takings/reports.h"
#include "tests/support/old_till.h"

namespace baize::testing::moving_in_sales_test {

using spreadsheets::DateOrder;

struct Sales : MovingIn {
  /// Each day of early 2018 that has any.
  Lines revenue() {
    Lines lines;
    for (const auto& row :
         see(takings::report_revenue, {date("2018-01-01"), date("2018-06-30")}).rows) {
      if (!row.amount.is_zero())
        lines.push_back(fmt::format("{} {}", row.label, row.amount.minor()));
    }
    return lines;
  }

  std::string head = "Order No,Order Date,Item,Qty,Price\n";
  std::string file = head +
                     "1,13/01/18 21:00,Naan,2,2.9500000000000002\n"
                     "2,14/01/18 01:30,Rice,1,3\n"
                     "3,14/01/18 12:00,Dal,0.5,4.25\n"
                     "1,13/01/18 21:00,Naan,2,2.95\n";
};

TEST_CASE_FIXTURE(Sales, "old sales are revenue on their own business days, and nothing more") {
  const auto first = settle(bill({thing(100)}));
  const auto report = sales(file);
  REQUIRE(effects(report) == "3 added");
  CHECK(report->lines == 4);
  CHECK(report->total == cents(1693));
  CHECK(revenue() == Lines{"2018-01-13 1480", "2018-01-14 213"});
  CHECK(see(takings::report_revenue, {}).total == cents(100));
  CHECK(see(takings::report_revenue, {report->from, report->to, takings::Grouping::tender})
            .rows.empty());

  const auto sources =
      see(takings::list_sources, {takings::Measure::revenue, report->from, report->from});
  REQUIRE(sources.rows.size() == 2);
  CHECK(sources.rows[1].at == instant("2018-01-14T01:30:00Z"));
  CHECK(story(sources.rows[0].position - 1).front() == "The old till sold 11.80 on its invoice 1");
  CHECK(first.receipt_number.value().ends_with("01"));
  CHECK(settle(bill({thing(100)})).receipt_number.value().ends_with("02"));
  check_books();
}

TEST_CASE_FIXTURE(Sales,
                  "an invoice is skipped when equal, extended when grown, and else replaced") {
  accepted(sales(file));
  const Position before = position();
  CHECK(
      effects(sales(
          "invoice;time;description;quantity;line_total\n002;2018-01-14 01:30:20;RICE;1;3,00\n")) ==
      "1 unchanged");
  CHECK(position() == before);
  CHECK(effects(sales(file + "2,14/01/18 01:30,Rice,1,3\n")) == "1 extended, 2 unchanged");
  CHECK(revenue() == Lines{"2018-01-13 1780", "2018-01-14 213"});

  const std::string later =
      head + "2,14/01/18 01:30,Rice,1,3\n3,15/01/18 12:00,Dal,1,4.25\n4,15/01/18 13:00,Dal,-1,1\n";
  CHECK(effects(sales(later)) == "import_conflict at 2, 3");
  const Position replaced = position();
  CHECK(effects(sales(later, {.replace = true})) == "1 added, 2 replaced");
  CHECK(story(replaced).front() == "The old till's invoice 2 was corrected by -3.00");
  CHECK(revenue() == Lines{"2018-01-13 1480", "2018-01-15 325"});
  CHECK(effects(sales(later)) == "3 unchanged");
  check_books();
}

TEST_CASE_FIXTURE(Sales, "a file that has been through a spreadsheet holds the same invoices") {
  accepted(sales(head + "005001,2018-01-15 20:00,Naan,1,0.90\n"));
  CHECK(effects(sales(head + "\"5,001\",43115.8333333333,Naan,1.0,9.0E-01\n")) == "1 unchanged");
}

TEST_CASE_FIXTURE(Sales, "a day that has closed stays as it closed") {
  settle(bill({thing(100)}));
  at("2026-03-08T12:00:00Z");
  settle(bill({thing(200)}));
  const Position closed = position();
  accepted(sales(head + "1,2026-03-06 20:00,Naan,1,3\n"));
  const takings::ReportRevenue friday{date("2026-03-06"), date("2026-03-06")};
  CHECK(see(takings::report_revenue, friday).total == cents(400));
  CHECK(see(takings::report_revenue, friday, Moment{closed}).total == cents(100));
  check_books();
}

TEST_CASE_FIXTURE(Sales, "the order of day and month is asked for only when the file cannot tell") {
  const std::string unclear = head + "1,01/02/2018 12:00,Naan,1,3\n";
  CHECK(effects(sales(unclear)) == "ambiguous_time at 2 in date, see dates");
  CHECK(effects(sales(unclear, {.dates = DateOrder::mdy})) == "1 added");
  CHECK(revenue() == Lines{"2018-01-02 300"});
  CHECK(effects(sales(unclear, {.replace = true, .dates = DateOrder::dmy})) == "1 replaced");
  CHECK(revenue() == Lines{"2018-02-01 300"});
  CHECK(effects(sales(file, {.dates = DateOrder::mdy})) == "not_a_time at 2 in date");
}

TEST_CASE_FIXTURE(Sales, "a sale's time may be in two columns, or in none") {
  CHECK(effects(sales("invoice,amount\n1,1\n")) == "no_dates at 2, see date");
  accepted(sales("invoice,amount\n1,1\n", {.date = date("2018-01-01")}));
  accepted(sales("invoice,time,amount\n2,11:30 PM,2\n3,01:00,2\n", {.date = date("2018-01-02")}));
  accepted(sales("invoice,date,time,amount\n4,2018-01-04,02:00,3\n4,,,3\n"));
  accepted(sales("invoice,date,amount\n5,2018-01-05 00:00:00,5\n"));
  accepted(sales("invoice,time,amount\n6,2018-01-07T13:00:00+08:00,6\n"));
  // The clocks skipped this time in Lisbon.
  accepted(sales("invoice,time,amount\n7,2018-03-25 01:30,7\n"));
  CHECK(revenue() == Lines{"2018-01-01 100", "2018-01-02 400", "2018-01-03 600", "2018-01-05 500",
                           "2018-01-06 600", "2018-03-24 700"});
}

TEST_CASE_FIXTURE(Sales, "numbers that begin again each day are not run together") {
  const std::string monday = head + "1,2018-01-15 20:00,Naan,1,3\n";
  const std::string both = monday + "1,2018-01-16 19:00,Naan,1,4\n";
  accepted(sales(monday));
  CHECK(effects(sales(both)) == "duplicate_row at 3 in invoice, see daily_numbers");
  CHECK(effects(sales(both, {.daily_numbers = true})) == "1 added, 1 unchanged");
  CHECK(effects(sales(head + "1,2018-01-16 19:00,Naan,1,4\n")) == "1 unchanged");
  CHECK(revenue() == Lines{"2018-01-15 300", "2018-01-16 400"});
}

TEST_CASE_FIXTURE(Sales, "a total is never counted as a sale, nor a quantity overlooked") {
  const moving_in::SalesOptions dated{.date = date("2018-01-01")};
  const std::string repeated = "invoice,qty,price,total\n1,1,2,5\n1,1,3,5\n";
  CHECK(effects(sales(repeated, dated)) == "not_allowed at 2 in line_total");
  CHECK(accepted(sales(repeated, {.columns = "line_total=", .date = dated.date})).total ==
        cents(500));
  CHECK(accepted(sales("invoice,qty,price,total\n2,2,3,5.40\nTotal,,,5.40\n", dated)).total ==
        cents(540));
  CHECK(accepted(sales("invoice,total\n3,1\n4,2\n,3\n", dated)).total == cents(300));
  CHECK(effects(sales("invoice,price,Anzahl\n5,2,3\n", dated)) == "missing_column in quantity");
  CHECK(effects(sales("invoice,qty\n5,2\n", dated)) == "missing_column in unit_price");
  CHECK(effects(sales("invoice,qty,price\n5,,2\n", dated)) == "missing at 2 in quantity");
  CHECK(effects(sales("invoice,qty,price\n5,1000000,99999999999\n", dated)) ==
        "too_large at 2 in quantity");
}

}  // namespace baize::testing::moving_in_sales_test
