// A file of any length is read twice: once to refuse it whole, and once to send it in parts.

#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "cli/commands.h"
#include "cli/feeds.h"
#include "cli/parts.h"
#include "cli/terminal.h"
#include "gateway/importers/platform/events.h"
#include "gateway/routes/table.h"

namespace baize::cli {
namespace {

using namespace feed;

/// So that one is read while another is decided and a third is synced.
constexpr std::size_t most_underway = 4;

std::optional<std::size_t> after_last_line(std::string_view text) { return text.rfind('\n') + 1; }

/// Starts work on each part, and finishes the work in order, until a part is refused.
template <class Start, class Finish>
Outcome<void> work_through(Parts& parts, const std::string& doing, Start start, Finish finish) {
  ProgressMeter meter(doing);
  std::deque<decltype(start(""))> underway;
  Outcome<void> outcome;
  Position done = 0;
  for (bool is_over = false; !is_over || !underway.empty();) {
    auto part = is_over ? std::string() : parts.next();
    if (!part) outcome = refusal_of(part);
    is_over = !outcome || part->empty();
    if (!is_over) {
      meter.show((done += std::ssize(*part)) >> 20, parts.size() >> 20);
      underway.push_back(start(std::move(*part)));
    }
    if (underway.empty() || (!is_over && underway.size() < most_underway)) continue;
    const auto finished = underway.front().get();
    underway.pop_front();
    if (outcome) outcome = finish(finished);
  }
  parts.rewind();
  return outcome;
}

Outcome<void> check(Parts& parts) {
  const auto count_lines = [](const std::string& part) { return gateway::count_event_lines(part); };
  std::int64_t lines = 0;
  return work_through(
      parts, "Checking, in MB",
      [&](std::string part) {
        return std::async(std::launch::async, count_lines, std::move(part));
      },
      [&](const Outcome<std::int64_t>& counted) -> Outcome<void> {
        if (!counted) return gateway::after_lines(lines, counted.error());
        lines += *counted;
        return {};
      });
}

Outcome<void> send(Books& books, Parts& parts, const ImportEvents& request, bool dry_run,
                   Taken& total) {
  return work_through(
      parts, "Importing, in MB",
      [&](const std::string& part) {
        return books.begin<Taken>(request, {dry_run ? "dry_run=true" : "", part});
      },
      [&](const Outcome<Taken>& taken) {
        return taken.map([&](const Taken& part) {
          total = {total.events + part.events, total.hands + part.hands,
                   total.duplicates + part.duplicates, total.ignored + part.ignored,
                   part.open_findings};
        });
      });
}

void say_result(const Taken& total, const std::vector<FindingView>& findings, bool as_json) {
  if (as_json) {
    std::string json = json_of(total);
    json.back() = ',';
    json += R"("findings":[)";
    for (const FindingView& finding : findings)
      json += (json.back() == '[' ? "" : ",") + json_of(finding);
    return say_json(json + "]}");
  }
  say(fmt::format("New events: {}, of which hands: {}. Seen before: {}. Of other kinds: {}.",
                  total.events, total.hands, total.duplicates, total.ignored));
  say(fmt::format("Open findings: {}.", total.open_findings));
  for (const FindingView& finding : findings) say("  " + finding.message);
}

}  // namespace

Exit import_events(const Common& common, const ImportOptions& options) {
  Exit status = Exit::fine;
  const auto refuse_one = [&](const std::string& name, const Refused& refusal,
                              std::string_view more) {
    if (http_status(refusal.code) >= 500) Books::fail(refusal);
    complain(fmt::format("{}: {}{}", name, refusal.message, more));
    status = Exit::refused;
  };
  // Files are opened first, with the rights of whoever named them.
  std::vector<Outcome<Parts>> files;
  files.reserve(options.files.size());
  for (const std::string& name : options.files)
    files.push_back(Parts::open(name, gateway::upload_limit / 2, after_last_line));

  Books books(common.data);
  const ImportEvents request{feed_named(books, options.feed.value()).id};
  Taken total;
  bool took_any = false;
  for (std::size_t at = 0; at < files.size(); ++at) {
    if (const auto sound = files[at].and_then(check); !sound) {
      refuse_one(options.files[at], sound.error(), " Nothing of it was imported.");
    } else if (const auto sent = send(books, *files[at], request, options.dry_run, total); !sent) {
      refuse_one(options.files[at], sent.error(), "");
    } else {
      took_any = true;
    }
  }
  if (!took_any) return status;

  std::vector<FindingView> findings;
  if (!options.dry_run) {
    auto report = books.ask<FeedReport>(ShowReport{request.feed_id});
    total.open_findings = report.open_findings;
    findings = std::move(report.findings);
  }
  say_result(total, findings, common.json);
  if (options.dry_run) remark("Dry run; nothing was recorded.");
  return options.strict && total.open_findings > 0 ? std::max(status, Exit::fault) : status;
}

}  // namespace baize::cli
