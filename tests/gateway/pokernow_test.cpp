#include "gateway/importers/pokernow.h"

#include <doctest/doctest.h>

#include "tests/gateway/table_faults.h"

namespace baize::gateway {
namespace {

using table::fault_of;
using table::message_of;

constexpr std::string_view header =
    "player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net\n";
constexpr std::string_view two_sittings =
    "\"Ana\",-a1,2024-03-01T20:00:00.250Z,,5000,1000,6500,2500\n"
    "\"Bo\",b2,2024-03-01T20:01:00.000Z,2024-03-01T23:00:00.000Z,4000,1500,0,-2500\n";

Outcome<home::ImportLedger> read_file(std::string_view file,
                                      const PokerNowOptions& options = {.unit = FileUnit::cents},
                                      std::string_view code = "USD") {
  return read_pokernow(options, file, *find_currency(code));
}

std::string ledger(std::string_view rows) { return fmt::format("{}{}", header, rows); }

/// A ledger of one sitting, with these under buy_in, buy_out, stack and net.
std::string with_figures(std::string_view figures) {
  return ledger(fmt::format("Ana,a1,2024-03-01T20:00:00Z,,{}\n", figures));
}

/// A ledger of one sitting, with this nickname and id.
std::string with_player(std::string_view nickname, std::string_view id) {
  return ledger(fmt::format("{},{},2024-03-01T20:00:00Z,,50,,50,0\n", nickname, id));
}

/// Such as "Ana 5000>7500, Bo 4000>1500", from buy-in to chips, or the fault.
std::string sittings_of(const Outcome<home::ImportLedger>& command) {
  if (!command) return fault_of(command);
  std::string text;
  for (const auto& line : command->lines) {
    text += fmt::format(", {} {}>{}", line.nickname, line.buy_in.minor(), line.chips.minor());
  }
  return text.substr(2);
}

TEST_CASE("a ledger becomes its sittings in file order, with chips as buy_out plus stack") {
  const home::ImportLedger expected{
      .system = "pokernow",
      .title = "PokerNow",
      .name = "Friday",
      .hundred = Money{100},
      .replace = true,
      .lines = {
          {2, "-a1", "Ana", parse_instant("2024-03-01T20:00:00.25Z"), {}, Money{5000}, Money{7500}},
          {3, "b2", "Bo", parse_instant("2024-03-01T20:01:00Z"),
           parse_instant("2024-03-01T23:00:00Z"), Money{4000}, Money{1500}}}};
  CHECK(read_file(ledger(two_sittings),
                  {.unit = FileUnit::cents, .replace = true, .name = "Friday"}) == expected);
}

TEST_CASE("a ledger saved again by a German spreadsheet is the same ledger") {
  CHECK(read_file("\ufeffNet;Stack;Buy Out;Buy In;Session End At;Session Start At;Player ID;Player "
                  "Nickname;Paid\r\n"
                  "2.500;6.500;1.000,0;5.000;;01.03.2024 20:00:00,250;'-a1;Ana;yes\r\n"
                  "(2.500);-;1.500;4.000;01.03.2024 23:00;01.03.2024 20:01;b2; Bo ;\r\n") ==
        read_file(ledger(two_sittings)).value());
}

TEST_CASE("a cent is a hundredth of the major unit in every currency") {
  struct Case {
    FileUnit unit;
    std::string_view code;
    std::int64_t hundred;
  };
  for (const auto& [unit, code, hundred] :
       {Case{FileUnit::cents, "USD", 100}, Case{FileUnit::whole, "USD", 10'000},
        Case{FileUnit::cents, "JPY", 1}, Case{FileUnit::whole, "JPY", 100},
        Case{FileUnit::cents, "KWD", 1'000}, Case{FileUnit::whole, "KWD", 100'000}}) {
    const auto command = read_file(with_figures("100,,0,-100"), {.unit = unit}, code).value();
    CHECK(command.hundred == Money{hundred});
    CHECK(command.lines.front().buy_in == Money{hundred});
  }
}

TEST_CASE("a fraction of a minor unit is refused") {
  CHECK(fault_of(read_file(with_figures("150,,0,-150"), {.unit = FileUnit::cents}, "JPY")) ==
        "too_precise at line 2 in buy_in");
  CHECK(fault_of(read_file(with_figures("50,,12.5,-37.5"))) == "too_precise at line 2 in stack");
}

TEST_CASE("without a unit, the refusal shows the first amount both ways") {
  const auto command = read_file(ledger(two_sittings), {});
  REQUIRE(fault_of(command) == "unit_required at line 2 in buy_in");
  CHECK(command.error().details.as_cents == Money{5'000});
  CHECK(command.error().details.as_whole == Money{500'000});
  CHECK(message_of(command) ==
        "A ledger does not say what it counts in. Its first amount, \"5000\" on line 2, is 50.00 "
        "USD with unit cents and 5,000.00 USD with unit whole. Give --unit cents or --unit whole "
        "(in the API, unit=cents or unit=whole).");
}

TEST_CASE("the amount shown is not a zero, and a unit it cannot have is left out") {
  const auto command = read_file(with_figures("0,,12.50,12.50"), {});
  REQUIRE(fault_of(command) == "unit_required at line 2 in stack");
  CHECK_FALSE(command.error().details.as_cents);
  CHECK(command.error().details.as_whole == Money{1'250});
}

constexpr std::string_view edited_by_hand =
    "Ana,a1,2024-03-01T20:00:00Z,,1000,,1600,900\n"
    "Bo,b2,2024-03-01T20:00:00Z,,1000,,1400,400\n"
    "Cy,c3,2024-03-01T20:00:00Z,,1000,0,0,-1300\n";

TEST_CASE("every line whose net disagrees is named") {
  const auto command = read_file(ledger(edited_by_hand));
  REQUIRE(fault_of(command) == "net_disagrees");
  CHECK(command.error().details.lines == std::vector<std::int64_t>{2, 4});
  CHECK(message_of(command).starts_with("On lines 2, 4, net is not buy_out + stack - buy_in."));
}

TEST_CASE("trusting net moves the chips, and the buy-in only when the loss is larger") {
  CHECK(sittings_of(read_file(ledger(edited_by_hand), {FileUnit::cents, Trust::net})) ==
        "Ana 1000>1900, Bo 1000>1400, Cy 1300>0");
}

TEST_CASE("trusting the columns ignores net") {
  CHECK(sittings_of(read_file(ledger(edited_by_hand), {FileUnit::cents, Trust::columns})) ==
        "Ana 1000>1600, Bo 1000>1400, Cy 1000>0");
}

TEST_CASE("chips in escrow count exactly when net counts them") {
  const std::string start =
      "nickname,id,start,buy_in,buy_out,stack,nit_escrow,net\nAna,a1,2024-03-01 20:00,";
  CHECK(sittings_of(read_file(start + "1000,,700,200,-100")) == "Ana 1000>900");
  CHECK(sittings_of(read_file(start + "1000,,700,200,-300")) == "Ana 1000>700");
  CHECK(sittings_of(read_file(start + "1000,,700,200,-200")) == "net_disagrees");
}

TEST_CASE("buy_out and stack may be empty, but not buy_in or net, and only net may be negative") {
  CHECK(sittings_of(read_file(with_figures("50,,,-50"))) == "Ana 50>0");
  CHECK(fault_of(read_file(with_figures(",,50,50"))) == "missing at line 2 in buy_in");
  CHECK(fault_of(read_file(with_figures("50,,50,"))) == "missing at line 2 in net");
  CHECK(fault_of(read_file(with_figures("50,-10,60,0"))) == "too_small at line 2 in buy_out");
}

TEST_CASE("chips above 10^13 are refused even when each column is within it") {
  CHECK(fault_of(read_file(with_figures("1,10000000000000,1,10000000000000"))) ==
        "too_large at line 2");
  CHECK(fault_of(read_file(with_figures("1,0,0,10000000000000"), {FileUnit::cents, Trust::net})) ==
        "too_large at line 2");
}

TEST_CASE("a nickname is kept as written, and falls back to the id") {
  CHECK(sittings_of(read_file(with_player("0042", "a1"))) == "0042 50>50");
  CHECK(sittings_of(read_file(with_player("다람쥐 🐿", "a1"))) == "다람쥐 🐿 50>50");
  CHECK(sittings_of(read_file(with_player("\" \"", "a1"))) == "a1 50>50");
  CHECK(sittings_of(read_file(with_player("#NAME?", "a1"))) == "a1 50>50");
}

TEST_CASE("nicknames and ids have up to 100 characters, and no control characters") {
  const std::string hundred = fmt::format("{:é<100}", "");
  CHECK(fault_of(read_file(with_player(hundred, hundred))) == "accepted");
  CHECK(fault_of(read_file(with_player(hundred + "x", "a1"))) ==
        "too_long at line 2 in player_nickname");
  CHECK(fault_of(read_file(with_player("Ana", hundred + "x"))) ==
        "too_long at line 2 in player_id");
  CHECK(fault_of(read_file(with_player("\"A\nna\"", "a1"))) ==
        "bad_text at line 2 in player_nickname");
  CHECK(fault_of(read_file(with_player("Ana", "\x1b[2J"))) == "bad_text at line 2 in player_id");
}

TEST_CASE("an id that a spreadsheet took for a formula is mended, or refused when it is lost") {
  CHECK(read_file(with_player("Ana", "=-a1")).value().lines.front().external_id == "-a1");
  CHECK(fault_of(read_file(with_player("Ana", "#NAME?"))) == "bad_text at line 2 in player_id");
  CHECK(fault_of(read_file(with_player("Ana", ""))) == "missing at line 2 in player_id");
}

TEST_CASE("games pasted together lose their headers and totals") {
  const auto file = ledger(two_sittings) + "Total,,,,9000,2500,6500,0\n\n" +
                    "player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,"
                    "stack,nit_escrow,net\n"
                    "Cy,c3,2024-03-08T20:00:00Z,,700,,900,0,200\n";
  CHECK(sittings_of(read_file(file)) == "Ana 5000>7500, Bo 4000>1500, Cy 700>900");
}

TEST_CASE("a last row without a label is a total only when it adds up") {
  CHECK(sittings_of(read_file(ledger(two_sittings) + ",,,,9000,,,0\n")) ==
        "Ana 5000>7500, Bo 4000>1500");
  CHECK(fault_of(read_file(ledger(two_sittings) + ",,,,800,,800,0\n")) ==
        "missing at line 4 in player_id");
}

TEST_CASE("a player called Total is a player") {
  CHECK(sittings_of(read_file(with_player("Total", "t4"))) == "Total 50>50");
}

TEST_CASE("a repeated line is refused, unless it has no start time to tell by") {
  const auto twice = read_file(ledger(two_sittings).append(two_sittings));
  CHECK(fault_of(twice) == "duplicate_row at line 4");
  CHECK(message_of(twice).starts_with("Line 4 repeats line 2"));
  CHECK(sittings_of(read_file(with_figures("9,,9,0") + "Bo,b2,,,5,5,0,0\nBo,b2,,,5,5,0,0\n")) ==
        "Ana 9>9, Bo 5>5, Bo 5>5");
}

TEST_CASE("one time anywhere is enough to date a night") {
  CHECK(fault_of(read_file(ledger("Ana,a1,,2024-03-01T20:00:00Z,5,5,0,0\n"))) == "accepted");
  CHECK(fault_of(read_file(ledger("Ana,a1,,,5,5,0,0\n"))) == "no_dates");
  CHECK(fault_of(read_file(ledger("Ana,a1,01/03/2024 20:00,,5,5,0,0\n"))) ==
        "ambiguous_time at line 2 in session_start_at");
}

TEST_CASE("a ledger has from one to 2,000 sittings") {
  CHECK(fault_of(read_file(header)) == "no_rows at line 1");
  CHECK(fault_of(read_file(ledger("Total,,,,0,0,0,0\n"))) == "no_rows");

  std::string file = with_figures("5,5,0,0");
  for (int player = 1; player < 2000; ++player) file += fmt::format("P,p{},,,5,5,0,0\n", player);
  CHECK(read_file(file).value().lines.size() == 2000);
  CHECK(fault_of(read_file(file + "Q,q,,,5,5,0,0\n")) == "too_large at line 2002");
}

TEST_CASE("the log of hands is told apart from the ledger") {
  CHECK(
      message_of(read_file("entry,at,order\n\"-- ending hand #1 --\",2024-03-01T20:00:00Z,1\n")) ==
      "This is PokerNow's log of hands. Download the game's ledger instead.");
}

}  // namespace
}  // namespace baize::gateway
