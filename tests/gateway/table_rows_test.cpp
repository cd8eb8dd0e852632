#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <random>

#include "events/text.h"
#include "gateway/importers/table/table.h"
#include "tests/gateway/table_faults.h"

namespace baize::gateway::table {
namespace {

constexpr Column name{.name = "name", .aliases = {"jogador", "endereço"}};
constexpr Column buy_in{.name = "buy_in"};
constexpr Column note{.name = "note", .optional = true};
constexpr std::array columns{name, buy_in, note};

/// Such as "2:Ana/50/ 3:Bo/20/late", or the fault.
std::string rows_of(std::string_view file, Limits limits = {}) {
  const auto rows = read(file, columns, limits);
  if (!rows) return fault_of(rows);
  std::string text;
  for (const Row& row : *rows) {
    text += fmt::format(" {}:{}/{}/{}", row.line, row[name].text, row[buy_in].text, row[note].text);
  }
  return text.substr(1);
}

TEST_CASE("commas, semicolons, tabs and bars separate alike") {
  CHECK(rows_of("name,buy_in\nAna,50\nBo,20") == "2:Ana/50/ 3:Bo/20/");
  CHECK(rows_of("name;buy_in\nAna, Jr;50,5\n") == "2:Ana, Jr/50,5/");
  CHECK(rows_of("name\tnote\tbuy_in\nAna; Jr\t\t1,050\n") == "2:Ana; Jr/1,050/");
  CHECK(rows_of("name|buy_in\nAna|50\n") == "2:Ana/50/");
  CHECK(rows_of("sep=;\nname;buy_in\nAna;50\n") == "3:Ana/50/");
}

TEST_CASE("columns are found in any order, case or spelling, among others") {
  CHECK(rows_of("Seat, Buy-In ,NOTE,Name\n3,50,late,Ana\n") == "2:Ana/50/late");
  CHECK(rows_of("Jogador,\"Buy\nin ($)\"\nAna,50\n") == "3:Ana/50/");
  CHECK(rows_of("ENDERECO,BuyIn\nAna,50\n") == "2:Ana/50/");
}

TEST_CASE("a column's own name is preferred to an alias") {
  CHECK(rows_of("jogador,name,buy_in\n7,Ana,50\n") == "2:Ana/50/");
}

TEST_CASE("titles, remarks and blank rows are passed over, and still count as lines") {
  CHECK(rows_of("```csv\n\"Friday's game\nExported,2024-01-31\n\nname,buy_in\n\nAna,50\n  \n,\n"
                "# second table\nBo,20\n```\n") == "7:Ana/50/ 11:Bo/20/");
}

TEST_CASE("a name that begins with # is not a remark") {
  CHECK(rows_of("name,buy_in\n#1 fan,50\n") == "2:#1 fan/50/");
}

TEST_CASE("empty columns at either side, and notes beside the table, change nothing") {
  CHECK(rows_of(",name,buy_in,,\n,Ana,50,,paid\n,,,,thanks all\n") == "2:Ana/50/");
  CHECK(rows_of("name,buy_in\nAna,50,\n") == "2:Ana/50/");
  CHECK(rows_of("name,buy_in,\nAna,50\n") == "2:Ana/50/");
}

TEST_CASE("a second header begins a pasted table with its own columns") {
  CHECK(rows_of("name,buy_in\nAna,50\nnote,buy_in,name\nlate,20,Bo\n") == "2:Ana/50/ 4:Bo/20/late");
}

TEST_CASE("quotes hold separators, quotes and line breaks") {
  CHECK(rows_of("name,buy_in\n\"Ana, \"\"Ace\"\"\nSilva\",50\nBo,20\n") ==
        "2:Ana, \"Ace\"\nSilva/50/ 4:Bo/20/");
}

TEST_CASE("careless quotes and spaces are read as they were meant") {
  CHECK(rows_of("name, buy_in\n \"Ana, Jr\" , \u00a050 \n") == "2:Ana, Jr/50/");
  CHECK(rows_of("name,buy_in\n\"Big \"Al\" Jones\",50\nBo 6\",20\n") ==
        "2:Big \"Al\" Jones/50/ 3:Bo 6\"/20/");
  CHECK(rows_of("name,buy_in\n=\"007\",50\n") == "2:007/50/");
}

TEST_CASE("a line that a spreadsheet saved as one quoted cell is unwrapped") {
  CHECK(rows_of("name,buy_in\n\"\"\"Ana\"\",50\"\n") == "2:Ana/50/");
}

TEST_CASE("an accent typed apart from its letter is joined to it") {
  CHECK(rows_of("name,buy_in\nJoa\u0303o,50\n") == "2:Jo\u00e3o/50/");
}

TEST_CASE("an unclosed quote is refused where it opens, and never swallows the next row") {
  CHECK(rows_of("name,buy_in\nAna,50\n\"Bo,20\n") == "unclosed_quote at line 3");
  CHECK(rows_of("name,buy_in\n\"Ana,50\n\"Bo\",20\n") == "unclosed_quote at line 2");
}

TEST_CASE("a row with a cell too few or too many is refused") {
  CHECK(rows_of("name,buy_in,note\nAna,50,\nBo,2") == "ragged_row at line 3");
  CHECK(message_of(read("name,buy_in\nAna,1,050\n", columns)) ==
        "Line 2 has 3 cells, but the header on line 1 has 2. "
        "Put quotes around any value with \",\" in it.");
}

TEST_CASE("a missing or doubled column is named") {
  CHECK(rows_of("Friday\nname;paid\nAna;50\n") == "missing_column at line 2 in buy_in");
  CHECK(
      message_of(read("name,buy_in,Buy In\nAna,50,20\n", columns)) ==
      "Line 1, column buy_in: \"Buy In\" heads both column 2 and column 3. Rename or delete one.");
}

TEST_CASE("rows that were sorted above the header are not taken for titles") {
  CHECK(rows_of("Ana,50,late\nname,buy_in,note\nZe,20,\n") == "not_a_table at line 1");
}

TEST_CASE("a file without a header or without rows is refused") {
  CHECK(rows_of("Ana,50\nBo,20\n") == "not_a_table");
  CHECK(rows_of("") == "no_rows");
  CHECK(rows_of("name,buy_in\n\n,\n") == "no_rows at line 1");
}

TEST_CASE("each limit admits its figure and refuses one more") {
  const std::string header = "name,buy_in\n";
  CHECK(rows_of(header + "A,1\n", {.bytes = 16}) == "2:A/1/");
  CHECK(rows_of(header + "A,1\n", {.bytes = 15}) == "too_large");
  CHECK(rows_of(header + "A,1\n\n", {.rows = 1}) == "2:A/1/");
  CHECK(rows_of(header + "A,1\nB,2\n", {.rows = 1}) == "too_large at line 3");
  CHECK(rows_of(std::string(99, '\n') + header + "A,1") == "101:A/1/");
  CHECK(rows_of(std::string(100, '\n') + header + "A,1") == "not_a_table");
  CHECK(rows_of(header + "A,1" + std::string(998, ',')) == "2:A/1/");
  CHECK(rows_of(header + "A,1" + std::string(999, ',')) == "too_large at line 2");
  for (const std::string quote : {"", "\""}) {
    const auto with_name_of = [&](std::size_t bytes) {
      return read(fmt::format("{0}{1}{2:x<{3}}{1},1", header, quote, "", bytes), columns);
    };
    CHECK(fault_of(with_name_of(10'000)) == "accepted");
    CHECK(fault_of(with_name_of(10'001)) == "too_long at line 2");
  }
}

TEST_CASE("a refusal shows a value shortened, and without terminal codes") {
  CHECK(shown("\x1b[31mAna") == "\"\ufffd[31mAna\"");
  CHECK(shown(std::string(59, 'x') + "é and more") == '"' + std::string(59, 'x') + "...\"");
}

TEST_CASE("totals and spreadsheet errors are recognised, and names like them are not") {
  CHECK(says_total({"Grand Total:"}));
  CHECK_FALSE(says_total({"Totally Al"}));
  CHECK(is_spreadsheet_error({"#NAME?"}));
  CHECK(is_spreadsheet_error({"#¿NOMBRE?"}));
  CHECK_FALSE(is_spreadsheet_error({"#1 fan!"}));
}

std::string random_text(std::mt19937& random, std::span<const std::string_view> pieces,
                        std::size_t most) {
  std::string text;
  for (auto count = random() % (most + 1); count > 0; --count)
    text += pieces[random() % pieces.size()];
  return text;
}

TEST_CASE("any text that is properly quoted comes back as it was") {
  constexpr auto pieces =
      std::to_array<std::string_view>({"\"", ",", ";", "\t", "\n", " ", "=", "#", "é", "1"});
  std::mt19937 random(1);
  for (int round = 0; round < 1000; ++round) {
    const std::string text = random_text(random, pieces, 8);
    const char separator = ",;\t"[round % 3];
    std::string quoted;
    for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);

    CHECK(rows_of(fmt::format("name{0}buy_in\n\"{1}\"{0}5\n", separator, quoted)) ==
          fmt::format("2:{}/5/", trimmed(text)));
  }
}

TEST_CASE("any bytes give whole rows, or a refusal that can be printed") {
  constexpr auto pieces = std::to_array<std::string_view>({"\"",
                                                           ",",
                                                           ",",
                                                           "\n",
                                                           "\r",
                                                           "=",
                                                           "x",
                                                           "é",
                                                           "\xe9",
                                                           "\xff\xfe",
                                                           "\x1b",
                                                           {"\0", 1},
                                                           "name,buy_in\n"});
  std::mt19937 random(2);
  for (int round = 0; round < 1000; ++round) {
    const auto rows =
        read((round % 8 == 0 ? "" : "name,buy_in\n") + random_text(random, pieces, 12), columns);
    if (rows) {
      CHECK(std::ranges::all_of(*rows, [](const Row& row) { return row.cells.size() == 3; }));
    } else {
      CHECK(printable(rows.error().message) == rows.error().message);
    }
  }
}

}  // namespace
}  // namespace baize::gateway::table
