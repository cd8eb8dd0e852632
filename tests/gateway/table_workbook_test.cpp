#include <doctest/doctest.h>

#include "gateway/importers/statement.h"
#include "gateway/importers/table/archive.h"
#include "gateway/importers/table/table.h"
#include "tests/gateway/table_faults.h"
#include "tests/support/workbooks.h"

namespace baize::gateway::table::workbook_test {

using namespace testing;
using namespace std::string_literals;

constexpr std::array columns{Column{.name = "name"}, Column{.name = "value", .optional = true}};

std::string header() { return text_row({"Name", "Value"}); }

/// Such as "2: Ana=5", or why it was refused.
std::string rows_in(const std::string& file, const std::optional<std::string>& sheet = {}) {
  const auto contents = read_sheet(file, sheet, columns, {});
  if (!contents) return contents.error().message;
  std::string said;
  for (const Row& row : contents->rows)
    said += fmt::format("{}{}: {}={}", said.empty() ? "" : ", ", row.line, row.cells[0].text,
                        row.cells[1].text);
  return said;
}

std::string value_of(const std::string& cell, const std::string& strings = "",
                     bool from_1904 = false) {
  const auto rows = header() + "<row>" + text_cell("x") + cell + "</row>";
  const auto said = rows_in(zipped(workbook_parts({{"One", rows}}, strings, from_1904)));
  return said.starts_with("2: x=") ? said.substr(5) : said;
}

TEST_CASE("a workbook's text is read however it is stored") {
  const std::string strings =
      "<si><t>Fish &amp; \"chips\", large</t></si>"
      R"(<si><r><t>Teh</t></r><r><t xml:space="preserve"> </t></r><r><t>tarik</t></r>)"
      "<rPh><t>not this</t></rPh></si><si><t>two_x000D_\nlines</t></si>";
  CHECK(value_of(R"(<c t="s"><v>0</v></c>)", strings) == "Fish & \"chips\", large");
  CHECK(value_of(R"(<c t="s"><v>1</v></c>)", strings) == "Teh tarik");
  CHECK(value_of(R"(<c t="s"><v>2</v></c>)", strings) == "two lines");
  CHECK(value_of(R"(<c t="s"><v>3</v></c>)", strings).starts_with("The workbook is damaged"));
  CHECK(value_of(R"(<x:c t="inlineStr"><x:is><x:t>奶茶</x:t></x:is></x:c>)") == "奶茶");
  CHECK(value_of(R"(<c t="b"><v>1</v></c>)") == "TRUE");
}

TEST_CASE("a workbook's numbers are what was typed, and not what binary made of it") {
  CHECK(value_of(number_cell("2.9500000000000002")) == "2.95");
  CHECK(value_of(number_cell("7.0000000000000007E-2")) == "0.07");
  CHECK(value_of(number_cell("9.9999999999994316E-2")) == "0.1");
  CHECK(value_of(number_cell("-1.4210854715202004E-14")) == "0");
  CHECK(value_of(number_cell("99999999999.990005")) == "99999999999.99");
  CHECK(value_of(number_cell("1.234")) == "1.2340");
  CHECK(value_of(number_cell("1200", 6)) == "1200");
  CHECK(value_of(number_cell("7.2499999999999995E-2", 4)) == "7.25%");
  CHECK(value_of(number_cell("4711", 5)) == "00004711");
  CHECK(value_of(number_cell("60123456789")) == "60123456789");
  CHECK(value_of(number_cell("6011123456789010")) == "6.01112E+15");
}

TEST_CASE("a workbook's dates are read in either date system") {
  CHECK(value_of(number_cell("43132", 1)) == "2018-02-01");
  CHECK(value_of(number_cell("43465.913888888892", 2)) == "2018-12-31 21:56:00");
  CHECK(value_of(number_cell("43465", 2)) == "2018-12-31 00:00:00");
  CHECK(value_of(number_cell("0.91388888888888886", 3)) == "21:56:00");
  CHECK(value_of(number_cell("41670", 1), "", true) == "2018-02-01");
  CHECK(value_of(R"(<c t="d"><v>2018-02-01T10:00:00</v></c>)") == "2018-02-01T10:00:00");
}

TEST_CASE("a formula has the value that was saved with it, and is never taken for a blank") {
  CHECK(value_of("<c><f>A1*2</f><v>5.9</v></c>") == "5.9");
  CHECK(value_of(R"(<c t="str"><f>UPPER(A1)</f><v>NAME</v></c>)") == "NAME");
  CHECK(value_of(R"(<c t="str"><f>""</f><v></v></c>)") == "");
  CHECK(value_of(R"(<c t="e"><f>1/0</f><v>#DIV/0!</v></c>)") == "#DIV/0!");
  CHECK(value_of("<c><f>A1*2</f></c>") == "#UNCALCULATED!");
}

TEST_CASE("cells and rows that a workbook leaves out keep the rest in place") {
  const std::string rows =
      text_row({"Members"}) +
      R"(<row r="4"><c r="B4" t="s"><v>0</v></c><c r="D4" t="s"><v>1</v></c></row>)"
      R"(<row r="5"><c r="B5"><v>1</v></c><c r="XFD5" s="1"/></row>)"
      R"(<row r="9"><c r="B9"><v>2</v></c><c r="D9"><v>3</v></c></row><row r="1048576"/>)";
  CHECK(rows_in(zipped(workbook_parts(
            {{"One", rows}}, "<si><t>name</t></si><si><t>value</t></si>"))) == "5: 1=, 9: 2=3");
}

TEST_CASE("of several sheets, the one with the columns is read, and two are not guessed between") {
  std::vector<Worksheet> sheets{{"Notes", text_row({"Read me"})},
                                {"Old", header() + text_row({"Zed"}), "hidden"},
                                {"March", header() + text_row({"Ana"})},
                                {"Empty", ""}};
  CHECK(rows_in(zipped(workbook_parts(sheets))) == "2: Ana=");

  sheets.push_back({"April", header() + text_row({"Bo"})});
  const auto file = zipped(workbook_parts(sheets));
  CHECK(rows_in(file).starts_with(R"(Several sheets have the columns: "March", "April".)"));
  CHECK(rows_in(file, "april") == "2: Bo=");
  CHECK(rows_in(file, "May").starts_with(R"(No sheet with rows is called "May".)"));
  CHECK(survey(file, {}, columns)->sheets == std::vector{"Notes"s, "March"s, "April"s});
}

TEST_CASE("what cannot be read as a workbook is named for what it is") {
  const auto parts = workbook_parts({{"One", header() + text_row({"Ana"})}});
  const std::string compound = "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1";
  CHECK(rows_in(compound).starts_with("The file is an old Excel workbook (.xls)."));
  CHECK(rows_in(compound + "E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e\0"s)
            .starts_with("The workbook is encrypted."));
  CHECK(rows_in(zipped(parts, "secret")).starts_with("The workbook is encrypted."));
  CHECK(rows_in(zipped({{"content.xml", "<a/>"}})).starts_with("The file is a zip archive"));
  CHECK(rows_in(zipped(parts).substr(0, 400)).starts_with("The workbook is damaged"));
  CHECK(value_of("<c><v>1</c>").starts_with("The workbook is damaged"));
  CHECK(value_of(text_cell("\xff")).starts_with("The workbook is damaged"));
}

TEST_CASE("a small workbook cannot unpack without bound") {
  CHECK(value_of(std::string(most_unpacked_bytes, ' ')).starts_with("The workbook is too large"));

  std::string rows = header();
  for (int row = 0; row < 100; ++row) rows += R"(<row><c t="s"><v>0</v></c></row>)";
  const std::string long_string = "<si><t>" + std::string(1 << 20, 'a') + "</t></si>";
  CHECK(rows_in(zipped(workbook_parts({{"One", rows}}, long_string)))
            .starts_with("The workbook is too large"));
}

TEST_CASE("a card statement can be a workbook too") {
  const auto rows = text_row({"Date", "Gross"}) + "<row>" + number_cell("43132", 1) +
                    number_cell("2.9500000000000002") + "</row>";
  const auto lines =
      card_processor::read_statement(zipped(workbook_parts({{"One", rows}})), {"EUR", 2}, {});
  REQUIRE(message_of(lines) == "accepted");
  CHECK(lines->front().amount.minor() == 295);
}

}  // namespace baize::gateway::table::workbook_test
