#include "tests/sim/golden.h"

#include <fmt/ranges.h>

#include <filesystem>
#include <fstream>

#include "engine/rules/feed/rules.h"
#include "events/json_writer.h"
#include "schemas/audit.h"
#include "schemas/invoice.h"
#include "tests/sim/ordeals.h"
#include "tests/sim/rehearsal.h"
#include "tests/sim/violation.h"

namespace baize::sim {
namespace {

namespace fs = std::filesystem;

/// What only flawed books or a broker give rise to, in a way that leaves these sound.
Outcome<Nothing> record_repairs(Context& at, const Nothing&) {
  const auto& invoice = *at.rows.scan(under<invoice::Invoice>(), 1).at(0);
  at.go_to(invoice.venue_id);
  at.record(invoice::InvoiceAdjusted{invoice.id, audit::Check::cascade,
                                     invoice.bill.figures.payable, invoice.bill});
  const Postings astray = transfer(Money{1}, {Ledger::audit_adjustments}, {Ledger::till_safe});
  at.record(audit::JournalAdjusted{1}, astray);
  at.record(audit::JournalAdjusted{1}, reversed(astray));
  at.record(DeadlinePassed{at.now});
  const feed::Unreadable message{.cause = "body is not JSON.", .message = "{"};
  const FeedId feed = at.rows.scan(under<feed::Feed>(), 1).at(0)->id;
  return feed::take_reports(at, {feed, {{.unreadable = message}}}).map([](auto) {
    return Nothing{};
  });
}

void save(const fs::path& path, std::string_view bytes) {
  fs::create_directories(path.parent_path());
  std::ofstream(path, std::ios::binary) << bytes;
}

/// Requests and their answers, a line each.
std::string answers_of(Stage& stage, const Ask& keyed) {
  std::vector<Ask> asks{keyed};
  for (const char* path : {"/api/v1/players?limit=100", "/api/sessions", "/api/v1/checkpoint"})
    asks.push_back({"GET", path});
  std::string lines;
  for (const Ask& ask : asks) {
    lines += fmt::format(R"({{"method":"{}","path":"{}","body":{},"key":{},"data":{}}})",
                         ask.method, ask.target, json_string(ask.body),
                         json_string(ask.key.value_or("")), data_of(stage.call(ask)).json()) +
             "\n";
  }
  return lines;
}

}  // namespace

void write_golden(const std::string& folder) {
  Report report;
  Stage stage(Chance(1), report, nullptr);
  const auto slips = rehearse(stage);
  require(slips.empty(), "{}", fmt::join(slips, "\n"));

  const Rule repairs = rule_of("repairs", record_repairs);
  Submission submission;
  submission.commands.push_back({&repairs, Value::of(Nothing{})});
  stage.server().engine().submit(std::move(submission), [](const Answer&) {});
  const Ask issue{"POST", "/api/v1/tokens", R"({"role":"owner","expires_in_days":0})"};
  const std::string token = data_of(stage.call(issue))["token"].text();
  const Ask keyed{"POST", "/api/v1/players", R"({"name":"Kept Reply"})", "golden", token};
  stage.call(keyed);

  // The day closes and is backed up, and the books go on from the restored copy.
  for (const Duration time : {days(1), seconds(1)}) {
    stage.machine.scheduler.pass(time);
    stage.settle();
  }
  stage.call({"GET", "/api/v1/status"});
  stage.stop();
  restore_backup(stage, "/restored");
  remove_tree(books_path);
  rename_tree("/restored", books_path);
  stage.start();

  save(fs::path(folder) / "token", token + "\n");
  save(fs::path(folder) / "answers.jsonl", answers_of(stage, keyed));
  std::string balances;
  for (const Balance* balance : stage.server().engine().rows().scan(under<Balance>(), no_limit)) {
    if (balance->amount.is_zero()) continue;
    balances += fmt::format("{} {} {} {}\n", name_of(balance->ledger), to_text(balance->holder),
                            name_of(balance->unit), balance->amount.minor());
  }
  save(fs::path(folder) / "balances", balances);

  stage.stop();
  remove_tree(std::string(books_path) + "/views");
  remove_tree(std::string(books_path) + "/last-seen");
  stage.machine.drive.with_files([&](const FileSystem& files) {
    for (const auto& path : files.files_under(books_path)) {
      if (path.find("/OPTIONS-") == std::string::npos)
        save(folder + path, files.bytes(*files.find(path)));
    }
  });
}

}  // namespace baize::sim
