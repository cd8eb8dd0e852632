#pragma once

#include "engine/rules/moving_in/rules.h"
#include "gateway/importers/old_till/files.h"
#include "tests/support/till.h"

namespace baize::testing {

/// A till that takes files as the routes do.
struct MovingIn : Till {
  Outcome<moving_in::MembersReport> members(const std::string& file,
                                            const moving_in::MembersOptions& how = {}) {
    return gateway::old_till::read_members(how, file, euro).and_then([&](const auto& read) {
      return when(moving_in::import_members, read);
    });
  }
  Outcome<moving_in::MenuReport> menu(const std::string& file,
                                      const moving_in::MenuOptions& how = {}) {
    return gateway::old_till::read_menu(how, file, euro).and_then([&](const auto& read) {
      return when(moving_in::import_menu, read);
    });
  }
  Outcome<moving_in::SalesReport> sales(const std::string& file,
                                        const moving_in::SalesOptions& how = {}) {
    return gateway::old_till::read_sales(how, file, euro).and_then([&](const auto& read) {
      return when(moving_in::import_sales, read);
    });
  }

  Currency euro{"EUR", 2};
};

/// Such as "2 added, 1 unchanged", or "not_a_number at 2 in price".
template <class Report>
std::string effects(const Outcome<Report>& report) {
  std::vector<std::string> words;
  if (!report) {
    const auto& [code, message, details] = report.error();
    std::string fault(details.cause ? name_of(*details.cause) : name_of(code));
    if (details.lines) fault += fmt::format(" at {}", fmt::join(*details.lines, ", "));
    if (details.line && !details.lines) fault += fmt::format(" at {}", *details.line);
    if (details.column) fault += " in " + *details.column;
    return details.field ? fault + ", see " + *details.field : fault;
  }
  const auto& [added, extended, replaced, unchanged, erased] = report->tally;
  for (const auto& [count, word] : {std::pair{added, "added"},
                                    {extended, "extended"},
                                    {replaced, "replaced"},
                                    {unchanged, "unchanged"},
                                    {erased, "erased"}}) {
    if (count > 0) words.push_back(fmt::format("{} {}", count, word));
  }
  return fmt::format("{}", fmt::join(words, ", "));
}

}  // namespace baize::testing
