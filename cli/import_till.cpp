// Moving in from another till: `import members`, `import menu` and `import sales`.

#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>

#include "cli/books.h"
#include "cli/commands.h"
#include "cli/inputs.h"
#include "cli/terminal.h"
#include "events/text.h"
#include "gateway/routes/table.h"
#include "schemas/moving_in_api.h"

namespace baize::cli {
namespace {

/// A folder stands for the tables in it. `~$` marks the lock of a workbook that is open.
std::vector<std::string> tables_named(const std::vector<std::string>& names) {
  std::vector<std::string> files;
  for (const std::string& name : names) {
    std::error_code error;
    if (!std::filesystem::is_directory(name, error)) {
      files.push_back(name);
      continue;
    }
    const auto before = std::ssize(files);
    for (const auto& entry : std::filesystem::directory_iterator(name, error)) {
      const std::string own = lower_case(entry.path().filename().string());
      const bool is_table = own.ends_with(".csv") || own.ends_with(".tsv") ||
                            own.ends_with(".xlsx") || own.ends_with(".xls");
      if (is_table && !own.starts_with('.') && !own.starts_with("~$"))
        files.push_back(entry.path());
    }
    if (error) throw Failure(Exit::refused, name + ": " + error.message());
    if (std::ssize(files) == before)
      throw Failure(Exit::refused, name + " holds no .csv or .xlsx file");
    std::sort(files.begin() + before, files.end());
  }
  return files;
}

std::optional<std::string> mapping_of(const std::vector<std::string>& pairs) {
  std::string line;
  for (const std::string& pair : pairs) {
    line += line.empty() ? "\"" : ",\"";
    for (const char letter : pair) line.append(letter == '"' ? 2 : 1, letter);
    line += '"';
  }
  return line.empty() ? std::nullopt : std::optional(line);
}

/// The option that answers a refusal.
std::string_view option_for(const Refused& refusal) {
  const Details& details = refusal.details;
  if (refusal.code == Refusal::import_conflict) return " Use --replace to post the difference.";
  if (refusal.code != Refusal::invalid_file) return "";
  if (details.field == "sheet") return " Use --sheet NAME.";
  if (details.field == "dates") return " Or use --dates dmy or --dates mdy.";
  if (details.field == "date") return " Use --date YYYY-MM-DD, or --column time=HEADER.";
  if (details.field == "daily_numbers")
    return " If numbers begin again each day, use --daily-numbers.";
  if (details.column == "line_total" && details.cause == Cause::not_allowed)
    return " Use --column line_total= to do that.";
  const bool lacks_a_column = details.cause == Cause::missing_column ||
                              refusal.message.find("names the columns") != std::string::npos;
  return lacks_a_column && details.cause != Cause::no_rows
             ? " --column FIELD=HEADER says which column holds a field."
             : "";
}

/// A rule's refusal comes with its details, and only the general words of its code.
std::string wording_of(const Refused& refusal) {
  const Details& details = refusal.details;
  if (!details.line || refusal.message.starts_with("Line ")) return refusal.message;
  const auto line = *details.line;
  if (details.cause == Cause::duplicate_row && details.lines) {
    return fmt::format("Lines {} have the same {}. Delete one, or tell them apart.",
                       fmt::join(*details.lines, " and "),
                       details.column == "name" ? "name and details" : details.column.value_or(""));
  }
  if (details.column == "time")
    return fmt::format("Line {} is dated after today. Check the date, and --dates.", line);
  if (details.column == "invoice") {
    return fmt::format("The invoice on line {} has more than {} lines. Check its column.", line,
                       details.limit.value_or(0));
  }
  if (details.column == "credit")
    return fmt::format("Line {} takes back more credit than the member has left.", line);
  return fmt::format("Line {}: {}", line, refusal.message);
}

std::string counted_as(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", to_text(Money{count}, {"", 0}), noun, count == 1 ? "" : "s");
}

std::string tally_in_words(const moving_in::Tally& tally) {
  std::vector<std::string> parts;
  const auto add = [&](std::int64_t count, std::string_view what) {
    if (count > 0) parts.push_back(fmt::format("{} {}", to_text(Money{count}, {"", 0}), what));
  };
  add(tally.added, "new");
  add(tally.extended, "extended");
  add(tally.replaced, "replaced");
  add(tally.unchanged, "already imported");
  add(tally.erased, "erased, and left out");
  return fmt::format("{}", fmt::join(parts, "; "));
}

std::string tally_in_json(const moving_in::Tally& tally) {
  return fmt::format(R"("added":{},"extended":{},"replaced":{},"unchanged":{})", tally.added,
                     tally.extended, tally.replaced, tally.unchanged);
}

void say_moved_in(const moving_in::MembersReport& report, const Currency& currency, bool as_json) {
  if (as_json) {
    say_json(fmt::format(R"({{"members":{},"credit":{},"points":{},"stamps":{},{},"erased":{}}})",
                         report.members, report.credit.minor(), report.points, report.stamps,
                         tally_in_json(report.tally), report.tally.erased));
  } else {
    say(fmt::format("{} with {} {} of credit, {} and {}: {}.", counted_as(report.members, "member"),
                    currency.code, to_text(report.credit, currency),
                    counted_as(report.points, "point"), counted_as(report.stamps, "stamp"),
                    tally_in_words(report.tally)));
  }
  if (!report.new_tiers.empty())
    remark(fmt::format("New tiers, with no discount yet: {}.", fmt::join(report.new_tiers, ", ")));
}

void say_moved_in(const moving_in::MenuReport& report, const Currency&, bool as_json) {
  if (as_json)
    return say_json(fmt::format(R"({{"items":{},{}}})", report.items, tally_in_json(report.tally)));
  say(fmt::format("{}: {}.", counted_as(report.items, "item"), tally_in_words(report.tally)));
}

void say_moved_in(const moving_in::SalesReport& report, const Currency& currency, bool as_json) {
  if (as_json) {
    return say_json(fmt::format(R"({{"invoices":{},"lines":{},"total":{}}})", report.invoices,
                                report.lines, report.total.minor()));
  }
  say(fmt::format("{} of {}, from {} to {}, totalling {} {}: {}.",
                  counted_as(report.invoices, "invoice"), counted_as(report.lines, "line"),
                  to_text(report.from), to_text(report.to), currency.code,
                  to_text(report.total, currency), tally_in_words(report.tally)));
}

/// `complete` sets what needs the books to be open.
template <class Report, class Request, class Complete>
Exit move_in(const Common& common, const ImportOptions& options, Request request,
             Complete complete) {
  request.columns = mapping_of(options.columns);
  request.sheet = options.sheet;
  request.replace = options.replace;
  // Files are read first, with the rights of whoever named them.
  const auto files = tables_named(options.files);
  std::vector<Outcome<std::string>> uploads(files.size());
  std::ranges::transform(files, uploads.begin(), [](const std::string& name) {
    return read_input_file(name, gateway::upload_limit);
  });

  Books books(common.data);
  books.go_to(books.venue(options.venue).id);
  complete(books, request);
  Exit status = Exit::fine;
  for (std::size_t index = 0; index < files.size(); ++index) {
    const std::string& file = files[index];
    const auto report = uploads[index].and_then([&](const std::string& contents) {
      return books.try_to<Report>(request, {options.dry_run ? "dry_run=true" : "", contents});
    });
    if (!report) {
      if (http_status(report.error().code) >= 500) Books::fail(report.error());
      complain(
          fmt::format("{}: {}{}", file, wording_of(report.error()), option_for(report.error())));
      status = Exit::refused;
      continue;
    }
    say_moved_in(*report, books.currency(), common.json);
    finish_output();
    if (!report->unread.empty())
      remark(fmt::format("{}: columns that were not read: {}.", file,
                         fmt::join(report->unread, ", ")));
    const moving_in::Tally& tally = report->tally;
    if (tally.added + tally.extended + tally.replaced == 0) {
      remark(file + ": already imported; nothing changed.");
    } else if (options.dry_run) {
      remark(file + ": dry run; nothing was recorded.");
    }
  }
  return status;
}

}  // namespace

Exit import_members(const Common& common, const ImportOptions& options) {
  return move_in<moving_in::MembersReport>(common, options, moving_in::MembersOptions{},
                                           [](auto&...) {});
}

Exit import_menu(const Common& common, const ImportOptions& options) {
  return move_in<moving_in::MenuReport>(common, options, moving_in::MenuOptions{}, [](auto&...) {});
}

Exit import_sales(const Common& common, const ImportOptions& options) {
  moving_in::SalesOptions sales{.daily_numbers = options.daily_numbers};
  if (options.dates) sales.dates = choice_of<spreadsheets::DateOrder>("--dates", *options.dates);
  return move_in<moving_in::SalesReport>(common, options, sales, [&](Books& books, auto& request) {
    if (options.date) request.date = books.day("--date", *options.date);
  });
}

}  // namespace baize::cli
