#include <doctest/doctest.h>

#include <algorithm>
#include <random>

#include "gateway/importers/table/amounts.h"
#include "tests/gateway/table_faults.h"

namespace baize::gateway::table {
namespace {

/// The first amount of a file that holds these, in minor units.
Outcome<Money> read_first(const std::vector<std::string>& texts, const char* code, int places) {
  const OneColumn column("net", texts);
  return AmountReader::learn(column.all(), *find_currency(code), places)
      .and_then([&](const AmountReader& reader) { return reader.read(column.cells.front()); });
}

std::string first_of(const std::vector<std::string>& texts, const char* code = "USD",
                     int places = 2) {
  const auto amount = read_first(texts, code, places);
  return amount ? std::to_string(amount->minor()) : fault_of(amount);
}

TEST_CASE("1234.50 is read however it is written") {
  for (const char* text : {"1234.5", "1234,50", "1,234.50", "1.234,50", "1 234,5", "1\u00a0234,50",
                           "1\u202f234.50", "1'234.50", "1’234.50", "+1234.5000", "$1,234.50",
                           "US$ 1234.50", "1234,50 USD", "１２３４．５", "01234.5"}) {
    CAPTURE(text);
    CHECK(first_of({text}) == "123450");
  }
}

TEST_CASE("minus 12 is read however it is written") {
  for (const char* text :
       {"-12", "−12", "–12", "12-", "(12)", "($12.00)", "$(12)", "-$12", "$-12", "- 12 $"}) {
    CAPTURE(text);
    CHECK(first_of({text}) == "-1200");
  }
}

TEST_CASE("bare decimals, lakhs and the accountant's dash are amounts") {
  CHECK(first_of({".5"}) == "50");
  CHECK(first_of({"-$.50"}) == "-50");
  CHECK(first_of({"Rs.12,34,567"}, "INR") == "123456700");
  CHECK(first_of({"$ -"}) == "0");
}

TEST_CASE("an exponent is read only when it hides no digit") {
  CHECK(first_of({"1.250E+03"}) == "125000");
  CHECK(first_of({"-1,2505e+3"}) == "-125050");
  CHECK(first_of({"1.23456E+02"}) == "too_precise at line 2 in net");
  CHECK(first_of({"1.25E+03"}) == "not_a_number at line 2 in net");
}

TEST_CASE("what is not plainly an amount is refused") {
  for (const char* text :
       {"n/a", "NaN", "inf", "#DIV/0!", "about 12", "12k", "12%", "1.2E+11", "--12", "(12", "-(12)",
        "1-2", "1,23,4", "1.2.3", "12 34", "1,234.567,8", "$12 USD", "0x10", "?-"}) {
    CAPTURE(text);
    CHECK(first_of({text}) == "not_a_number at line 2 in net");
  }
  CHECK(first_of({""}) == "missing at line 2 in net");
}

TEST_CASE("any other amount in the file can say what 1.250 is") {
  CHECK(first_of({"1.250", "7.5"}) == "125");
  CHECK(first_of({"1.250", "7,5"}) == "125000");
  CHECK(first_of({"1.250", "2.000.000"}) == "125000");
  CHECK(first_of({"1.250", "0.500"}) == "125");
}

TEST_CASE("1,234 is a thousand where money has no third decimal, and refused where it has") {
  CHECK(first_of({"1,234", "80"}) == "123400");
  CHECK(first_of({"5.000", "1.234"}) == "500000");
  CHECK(first_of({"1,234"}, "KWD", 3) == "ambiguous_number at line 2 in net");
}

TEST_CASE("1.234 is refused in a file that writes its other thousands without a mark") {
  CHECK(first_of({"1.234", "5000"}) == "ambiguous_number at line 2 in net");
}

TEST_CASE("5,000 with nothing to go by is refused with the way out") {
  CHECK(message_of(read_first({"5,000", "80"}, "USD", 2)) ==
        "Line 2, column net: \"5,000\" could be 5000 or have three decimals, and the rest of the "
        "file does not say which. Save the amounts without thousands separators, and with two or "
        "four decimals if they need any.");
}

TEST_CASE("a file with both decimal marks is refused, naming a line of each") {
  CHECK(message_of(read_first({"1", "12.5", "7,25"}, "USD", 2)) ==
        "Line 4, column net: \"7,25\" is written for a decimal comma, but \"12.5\" on line 3 for "
        "a decimal point. Write all amounts one way.");
}

TEST_CASE("a sign or code must be one that the books' currency goes by") {
  CHECK(first_of({"R$ 12,50"}, "BRL") == "1250");
  CHECK(first_of({"12,50 kr."}, "DKK") == "1250");
  CHECK(first_of({"$12"}, "MXN") == "1200");
  CHECK(first_of({"€12"}, "USD") == "wrong_currency at line 2 in net");
  CHECK(first_of({"12 CAD"}, "USD") == "wrong_currency at line 2 in net");
}

TEST_CASE("an amount is never rounded") {
  CHECK(first_of({"12.3456"}) == "too_precise at line 2 in net");
  CHECK(first_of({"500.0"}, "USD", 0) == "500");
  CHECK(first_of({"500.5"}, "USD", 0) == "too_precise at line 2 in net");
  CHECK(first_of({"500"}, "JPY", -2) == "5");
  CHECK(first_of({"0"}, "JPY", -2) == "0");
  CHECK(first_of({"5"}, "JPY", -2) == "too_precise at line 2 in net");
}

TEST_CASE("an amount may reach 10^13 minor units either way") {
  CHECK(first_of({"-100000000000.00"}) == "-10000000000000");
  CHECK(first_of({"100000000000.01"}) == "too_large at line 2 in net");
  CHECK(first_of({std::string(40, '9')}) == "too_large at line 2 in net");
}

TEST_CASE("2,000 random amounts come back exactly, in English and in German style") {
  std::mt19937_64 random(1);
  for (int round = 0; round < 2000; ++round) {
    const Money amount{std::uniform_int_distribution(-Money::limit, Money::limit)(random) >>
                       (round % 44)};
    std::string text = to_text(amount, *find_currency("EUR"));
    CHECK(read_first({text}, "EUR", 2) == amount);
    std::ranges::replace(text, ',', '_');
    std::ranges::replace(text, '.', ',');
    std::ranges::replace(text, '_', '.');
    CHECK(read_first({text + " €"}, "EUR", 2) == amount);
  }
}

}  // namespace
}  // namespace baize::gateway::table
