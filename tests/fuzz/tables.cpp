// An input is a byte that picks the options, and a file.

#include <array>

#include "events/json_reader.h"
#include "events/json_writer.h"
#include "events/text.h"
#include "gateway/importers/old_till/files.h"
#include "gateway/importers/pokernow.h"
#include "gateway/importers/statement.h"
#include "tests/fuzz/target.h"
#include "tests/support/workbooks.h"

namespace baize::fuzz {
namespace {

std::string in_utf16(std::string_view ascii) {
  std::string wide = "\xff\xfe";
  for (const char letter : ascii) wide += {letter, '\0'};
  return wide;
}

std::vector<std::string> seeds() {
  const std::array<std::string, 7> files{
      "id,name,surname,phone,email,card,tier,credit,points\n1,Ana,Rao,912345678,a@b.c,0042,A,1.5,"
      "2\n",
      "name;category;price (€);tax %;stock\nTea;Hot;2,50;7,25%;4\nTotal;;2,50;;\n",
      "invoice,date,time,item,qty,price,total\n1,13/01/18,9:05 PM,Naan,0.5,2.95,\n1,,,Dal,1,,4\n",

      "player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net\n"
      "\"Ana, \"\"A\"\"\",a,2024-03-01T20:00:00.123Z,2024-03-02T01:00:00Z,5000,8000,0,3000\n"
      "Bo,b,2024-03-01T20:05:00Z,,5000,,2000,-3000\n",
      "sep=;\r\nplayer_nickname;player_id;session_start_at;session_end_at;buy_in;buy_out;stack;"
      "net\r\n"
      "Zo\xeb;z;13/03/2024 8:00 PM;45365,5;1.050,00;0;0;(1.050,00)\r\n",
      "Date,Gross,Reference,Type,Status,Currency\n2026-03-06,24.00,AUTH-1,sale,,EUR\n",
      "Statement\n\nDate\tAmount\tId\tType\n6 Mar 2026 21:30 +01:00\t€1,200.50-\tx\trefund\n"};
  std::vector<std::string> all;
  for (const std::string& file : files) {
    for (const char options : {'\0', '\1', '\2', '\7'}) all.push_back(options + file);
    all.push_back('\1' + in_utf16(file));
  }
  return all;
}

template <class Read>
void check_refusal(const Outcome<Read>& read) {
  ensure(read || (http_status(read.error().code) < 500 && !read.error().message.empty()),
         "a file was refused with no reason");
}

template <class Read>
void check_old_till(const Outcome<Read>& read) {
  check_refusal(read);
  ensure(!read || read_reply(Read::schema, to_json(*read)).has_value(),
         "a file holds what JSON cannot");
}

void read_old_till(unsigned char options, std::string_view file, const Currency& currency) {
  using namespace gateway::old_till;
  moving_in::SalesOptions sales{.daily_numbers = options % 8 >= 4};
  if (options % 4 != 0) sales.dates = static_cast<spreadsheets::DateOrder>(options % 2);
  if (options % 4 == 2) sales.date = Day{17'532};
  if (options >= 128) sales.columns = "line_total=,quantity=qty";
  check_old_till(read_members({}, file, currency));
  check_old_till(read_menu({}, file, currency));
  check_old_till(read_sales(sales, file, currency));
  check_old_till(survey_file({static_cast<moving_in::Subject>(options % 3)}, file));
}

void run(std::string_view input) {
  if (input.empty()) return;
  const auto options = static_cast<unsigned char>(input.front());
  const std::string_view file = input.substr(1);
  const Currency currency = *find_currency(std::array{"EUR", "JPY", "KWD"}.at(options / 8 % 3));

  gateway::PokerNowOptions ledger_options;
  std::optional<spreadsheets::DateOrder> dates;
  if (options % 4 != 0) {
    ledger_options.unit = static_cast<gateway::FileUnit>(options % 2);
    dates = static_cast<spreadsheets::DateOrder>(options % 2);
  }
  if (options % 8 >= 4) ledger_options.trust = static_cast<gateway::Trust>(options % 2);
  const auto ledger = gateway::read_pokernow(ledger_options, file, currency);
  check_refusal(ledger);
  check_refusal(gateway::card_processor::read_statement(file, currency, dates));
  read_old_till(options, file, currency);
  if (!ledger) return;
  ensure(read_reply(home::ImportLedger::schema, to_json(*ledger)).has_value(),
         "a ledger holds what JSON cannot");
}

testing::Parts sound_workbook() {
  using namespace testing;
  const std::string rows =
      text_row({"invoice", "time", "name", "price", "qty", "tax"}) + R"(<row r="3">)" +
      number_cell("7", 5) + number_cell("43465.91", 2) +
      R"(<c r="C3" t="s"><v>0</v></c><c><f>A1</f><v>2.9500000000000002</v></c>)" +
      number_cell("1E0") + number_cell("0.06", 4) + "</row>";
  return workbook_parts({{"One", rows}}, "<si><r><t>a_x000D_</t></r><r><t>b</t></r></si>");
}

/// A zip's checksums would stop most changes short of the XML, so an input that is no zip is taken
/// for the parts of one, with a zero after each.
void run_workbook(std::string_view input) {
  if (input.starts_with("PK")) return run("\1" + std::string(input));
  testing::Parts parts = sound_workbook();
  auto part = parts.begin();
  for (const std::string_view given : split(input, '\0')) {
    if (part != parts.end()) (part++)->second = given;
  }
  run("\1" + testing::zipped(parts));
}

}  // namespace

Target tables() { return {seeds(), run}; }

Target workbooks() {
  std::string parts;
  for (const auto& [name, xml] : sound_workbook()) parts += xml + '\0';
  return {{parts, testing::zipped(sound_workbook())}, run_workbook};
}

}  // namespace baize::fuzz
