#include <doctest/doctest.h>

#include "events/csv_writer.h"
#include "schemas/reports_api.h"

namespace baize::testing {
namespace {

struct NoSecrets final : Secrets {
  [[nodiscard]] std::optional<std::string> open(const Sealed&) const override { return {}; }
  [[nodiscard]] Digest digest(std::string_view, std::string_view) const override { return {}; }
};

std::string line_for(const std::string& label, std::int64_t rake = 0,
                     const Currency& currency = {"EUR", 2}) {
  const reports::RakeReport report{.rows = {{label, Money{rake}, Money{}, -3}}};
  const std::string csv =
      to_csv(*reports::RakeReport::schema.field("rows"), &report, NoSecrets(), currency);
  const auto start = csv.find('\n') + 1;
  return csv.substr(start, csv.size() - start - 2);
}

}  // namespace

TEST_CASE("text that a spreadsheet would run is made inert") {
  for (const std::string formula :
       {"=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", " =1", "\u00a0=1", "\uff1d1"}) {
    CHECK(line_for(formula) == "\"'" + formula + "\",0.00,0.00,-3");
  }
  CHECK(line_for("a\",=1;=2\n=3") == "\"a\"\",=1;=2\n=3\",0.00,0.00,-3");
  CHECK(line_for("Zoë-Anne") == "\"Zoë-Anne\",0.00,0.00,-3");
}

TEST_CASE("negative amounts stay numbers, in the currency's own decimals") {
  CHECK(line_for("", -123456789) == "\"\",-1234567.89,0.00,-3");
  CHECK(line_for("", -5, {"KWD", 3}) == "\"\",-0.005,0.000,-3");
  CHECK(line_for("", -5000, {"JPY", 0}) == "\"\",-5000,0,-3");
}

}  // namespace baize::testing
