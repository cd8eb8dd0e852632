#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "cli/commands.h"
#include "cli/feeds.h"
#include "cli/parts.h"
#include "cli/terminal.h"
#include "events/currencies.h"
#include "events/json_writer.h"
#include "events/text.h"
#include "gateway/importers/pokerstars/histories.h"
#include "gateway/importers/table/decoding.h"
#include "gateway/routes/table.h"

namespace baize::cli {
namespace {

using namespace feed;
namespace fs = std::filesystem;

/// Windows-1252 may grow threefold as UTF-8.
constexpr std::size_t part_size = gateway::upload_limit / 4;
constexpr std::size_t most_findings = 10'000;

struct Tally {
  struct Finding {
    std::string file;
    Remark remark;
  };

  void add(const std::string& file, const Remark& remark) {
    if (findings.size() < most_findings) findings.push_back({file, remark});
  }

  std::int64_t hands = 0;
  std::int64_t duplicates = 0;
  std::int64_t replaced = 0;
  std::map<std::string, Money> rake;
  std::vector<Finding> findings;
  std::int64_t finding_count = 0;
};

/// A folder stands for the files in it, however deep, that are not hidden.
std::vector<std::string> files_in(const std::string& name) {
  if (std::error_code none; !fs::is_directory(name, none)) return {name};
  std::vector<std::string> files;
  for (fs::recursive_directory_iterator entry(name), end; entry != end; ++entry) {
    const bool is_hidden = entry->path().filename().string().starts_with('.');
    if (is_hidden) entry.disable_recursion_pending();
    if (!is_hidden && entry->is_regular_file()) files.push_back(entry->path());
  }
  std::ranges::sort(files);
  return files;
}

/// The text of every file, read with the rights of whoever named it, and joined into requests.
class Spool {
 public:
  struct Piece {
    std::string file;
    /// The lines before it, in its file and in its request.
    std::int64_t file_lines;
    std::int64_t request_lines;
  };
  struct Request {
    std::size_t size = 0;
    std::int64_t lines = 0;
    std::vector<Piece> pieces;
  };

  Outcome<void> add(const std::string& file) {
    auto parts = Parts::open(file, part_size, gateway::start_of_last_hand);
    if (!parts) return refusal_of(parts);
    for (std::int64_t lines = 0;;) {
      auto text = parts->next().and_then(gateway::table::decode_lines);
      if (!text) return refusal_of(text);
      if (text->empty()) return {};
      if (lines == 0 && !gateway::read_histories({}, *text, {}))
        return refuse(Refusal::invalid_file, {}, std::string(gateway::no_hands));
      lines += add_piece(file, lines, *text);
    }
  }

  template <class Send>
  void each(Send send) const {
    if (std::fseek(text_.get(), 0, SEEK_SET) != 0)
      throw StoreError("a temporary file cannot be read");
    ProgressMeter meter("Importing, in parts");
    for (const Request& request : requests_) {
      std::string text(request.size, '\0');
      if (std::fread(text.data(), 1, text.size(), text_.get()) != text.size())
        throw StoreError("a temporary file cannot be read");
      meter.show(&request - requests_.data(), std::ssize(requests_));
      send(request, text);
    }
  }

  [[nodiscard]] bool empty() const { return requests_.empty(); }

 private:
  std::int64_t add_piece(const std::string& file, std::int64_t file_lines, std::string& text) {
    if (!text.ends_with('\n')) text += '\n';
    if (requests_.empty() || requests_.back().size + text.size() > gateway::upload_limit)
      requests_.emplace_back();
    Request& request = requests_.back();
    const std::int64_t lines = std::ranges::count(text, '\n');
    request.pieces.push_back({file, file_lines, request.lines});
    request.size += text.size();
    request.lines += lines;
    append_to(text_, text);
    return lines;
  }

  OpenFile text_ = temporary_file();
  std::vector<Request> requests_;
};

void count(Tally& tally, const Spool::Request& request, const HandsImported& imported) {
  tally.hands += imported.hands;
  tally.duplicates += imported.duplicates;
  tally.replaced += imported.replaced;
  tally.finding_count += imported.finding_count;
  for (const Amount& rake : imported.rake) tally.rake[rake.currency] += rake.amount;
  for (Remark remark : imported.findings) {
    const auto& piece =
        std::ranges::lower_bound(request.pieces, remark.line, {}, &Spool::Piece::request_lines)[-1];
    remark.line += piece.file_lines - piece.request_lines;
    tally.add(piece.file, remark);
  }
}

void say_as_json(const Tally& tally) {
  std::vector<std::string> rake;
  rake.reserve(tally.rake.size());
  for (const auto& [code, amount] : tally.rake)
    rake.push_back(fmt::format(R"("{}":{})", code, amount.minor()));
  std::vector<std::string> findings;
  findings.reserve(tally.findings.size());
  for (const auto& [file, remark] : tally.findings)
    findings.push_back(
        fmt::format(R"({{"file":{},{})", json_string(printable(file)), json_of(remark).substr(1)));
  say_json(fmt::format(R"({{"hands":{},"duplicates":{},"rake":{{{}}},"findings":[{}]}})",
                       tally.hands, tally.duplicates, fmt::join(rake, ","),
                       fmt::join(findings, ",")));
}

void say_in_words(const Tally& tally) {
  say(fmt::format("New hands: {}. Seen before: {}.", tally.hands, tally.duplicates));
  for (const auto& [code, amount] : tally.rake)
    say(fmt::format("Rake: {} {}", to_text(amount, written_as(code)), code));
  for (const auto& [file, remark] : tally.findings) {
    const bool is_lost = remark.code == Code::unreadable && remark.hand;
    say(fmt::format("{}:{}: {}{}{}", file, remark.line,
                    is_lost ? fmt::format("Hand {} cannot be read. ", *remark.hand) : "",
                    remark.message,
                    remark.code == Code::hand_conflict ? " Use --replace to book them." : ""));
  }
}

}  // namespace

Exit import_hands(const Common& common, const ImportOptions& options) try {
  Exit status = Exit::fine;
  Tally tally;
  Spool spool;
  for (const std::string& name : options.files) {
    for (const std::string& file : files_in(name)) {
      const auto added = spool.add(file);
      if (added) continue;
      // A folder may well hold other things.
      if (file == name) status = Exit::refused;
      if (file == name) complain(file + ": " + added.error().message);
      ++tally.finding_count;
      tally.add(file,
                {Code::unreadable, added.error().message, added.error().details.line.value_or(1)});
    }
  }

  Books books(common.data);
  if (spool.empty() && status == Exit::fine)
    throw Failure(Exit::refused, "no hand history was found");
  if (spool.empty()) return status;
  ImportHands request{.replace = options.replace};
  if (options.feed) request.feed_id = feed_named(books, *options.feed).id;
  spool.each([&](const Spool::Request& part, const std::string& text) {
    count(tally, part,
          books.ask<HandsImported>(request, {options.dry_run ? "dry_run=true" : "", text}));
  });

  common.json ? say_as_json(tally) : say_in_words(tally);
  if (tally.replaced > 0) remark(fmt::format("Hands replaced: {}.", tally.replaced));
  if (tally.finding_count > std::ssize(tally.findings))
    remark(
        fmt::format("Findings not listed: {}.", tally.finding_count - std::ssize(tally.findings)));
  if (options.dry_run) remark("Dry run; nothing was recorded.");
  return options.strict && tally.finding_count > 0 ? std::max(status, Exit::fault) : status;
} catch (const fs::filesystem_error& error) {
  throw Failure(Exit::refused, error.path1().string() + ": " + error.code().message());
}

}  // namespace baize::cli
