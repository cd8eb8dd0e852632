// An input is a byte that picks the options, and a file.

#include <array>

#include "events/json_reader.h"
#include "events/json_writer.h"
#include "events/text.h"
#include "gateway/importers/pokernow.h"
#include "gateway/importers/statement.h"
#include "tests/fuzz/target.h"

namespace baize::fuzz {
namespace {

std::string in_utf16(std::string_view ascii) {
  std::string wide = "\xff\xfe";
  for (const char letter : ascii) wide += {letter, '\0'};
  return wide;
}

std::vector<std::string> seeds() {
  const std::array<std::string, 4> files{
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

void run(std::string_view input) {
  if (input.empty()) return;
  const auto options = static_cast<unsigned char>(input.front());
  const std::string_view file = input.substr(1);
  const Currency currency = *find_currency(std::array{"EUR", "JPY", "KWD"}.at(options / 8 % 3));

  gateway::PokerNowOptions ledger_options;
  std::optional<audit::DateOrder> dates;
  if (options % 4 != 0) {
    ledger_options.unit = static_cast<gateway::FileUnit>(options % 2);
    dates = static_cast<audit::DateOrder>(options % 2);
  }
  if (options % 8 >= 4) ledger_options.trust = static_cast<gateway::Trust>(options % 2);
  const auto ledger = gateway::read_pokernow(ledger_options, file, currency);
  check_refusal(ledger);
  check_refusal(gateway::read_statement(file, currency, dates));
  if (!ledger) return;
  ensure(read_reply(home::ImportLedger::schema, to_json(*ledger)).has_value(),
         "a ledger holds what JSON cannot");
}

}  // namespace

Target tables() { return {seeds(), run}; }

}  // namespace baize::fuzz
