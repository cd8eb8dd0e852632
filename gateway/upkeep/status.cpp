#include "gateway/upkeep/status.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/machine/time.h"
#include "gateway/sync/neighbours.h"
#include "projections/chain/chain.h"
#include "projections/closes/closes.h"
#include "schemas/organisation.h"
#include "schemas/outbox.h"

namespace baize::gateway {
namespace {

using upkeep::Warning;

constexpr std::int64_t least_free_bytes = std::int64_t{1} << 30;
constexpr Duration longest_without_backup = days(2);

std::string in_decimal_seconds(std::int64_t micros) {
  return fmt::format("{}", static_cast<double>(micros) / 1e6);
}

std::string heading(std::string_view name, std::string_view type, std::string_view help) {
  return fmt::format("# HELP baize_{0} {2}\n# TYPE baize_{0} {1}\n", name, type, help);
}

std::string gauge(std::string_view name, std::string_view help, std::int64_t value) {
  return heading(name, "gauge", help) + fmt::format("baize_{} {}\n", name, value);
}

std::string histogram(std::string_view name, std::string_view help, const Latencies& latencies) {
  std::string text = heading(name, "histogram", help);
  std::int64_t passed = 0;
  for (std::size_t bucket = 0; bucket < latencies.buckets.size(); ++bucket) {
    const bool is_last = bucket == Latencies::bounds.size();
    passed += latencies.buckets.at(bucket);
    text +=
        fmt::format("baize_{}_bucket{{le=\"{}\"}} {}\n", name,
                    is_last ? "+Inf" : in_decimal_seconds(Latencies::bounds.at(bucket)), passed);
  }
  return text + fmt::format("baize_{0}_sum {1}\nbaize_{0}_count {2}\n", name,
                            in_decimal_seconds(latencies.total.micros), passed);
}

std::string last_done(std::string_view name, const upkeep::Chore& chore) {
  return gauge(fmt::format("last_{}_timestamp_seconds", name),
               fmt::format("When a {} last went well, or 0.", name),
               in_seconds(chore.done_at.value_or(Instant{}) - Instant{}));
}

}  // namespace

std::vector<Warning> warnings_of(const Site& site) {
  const upkeep::Record& record = site.upkeep.record();
  std::vector<Warning> warnings;
  if (!record.settings.backup_folder) warnings.push_back(Warning::no_backup_place);
  if (record.backup.error) warnings.push_back(Warning::backup_failed);
  if (record.settings.backup_folder && record.backup.done_at &&
      real_time() - *record.backup.done_at > longest_without_backup)
    warnings.push_back(Warning::backup_overdue);
  if (record.verify.error) warnings.push_back(Warning::verify_failed);
  if (record.checkpoints.error) warnings.push_back(Warning::checkpoints_not_sent);
  if (site.engine.is_full()) {
    warnings.push_back(Warning::disk_full);
  } else if (disk_space(site.engine.directory().path()).free < least_free_bytes) {
    warnings.push_back(Warning::disk_low);
  }
  if (site.engine.disputed_time()) warnings.push_back(Warning::clock_held);
  if (site.neighbours && site.neighbours->state().is_overdue)
    warnings.push_back(Warning::not_syncing);
  const RowSource& rows = site.engine.rows();
  if (chain::stops_wallets(chain::standing_of(rows)) ||
      !rows.scan(under<roaming::Frozen>(), 1).empty())
    warnings.push_back(Warning::wallets_frozen);
  return warnings;
}

upkeep::Status status_of(const Site& site) {
  const Engine& engine = site.engine;
  const RowSource& rows = engine.rows();
  const upkeep::Record& record = site.upkeep.record();
  const Latencies latencies = engine.commit_latencies();
  const DiskSpace disk = disk_space(engine.directory().path());
  upkeep::Status status{
      .version = BAIZE_VERSION,
      .position = engine.durable(),
      .origin = rows.get<organisation::Organisation>().origin,
      .commits = latencies.count(),
      .median_commit_microseconds = latencies.within(50),
      .slowest_percent_commit_microseconds = latencies.within(99),
      .disk_free_bytes = disk.free,
      .disk_size_bytes = disk.size,
      .log_bytes = bytes_in(engine.directory() / "log"),
      .backup_folder = record.settings.backup_folder,
      .sends_checkpoints = record.settings.checkpoint_folder || record.settings.checkpoint_webhook,
      .backup = record.backup,
      .verify = record.verify,
      .checkpoints = record.checkpoints,
      .warnings = warnings_of(site)};
  if (const auto* close = closes::last_close(rows)) status.last_closed_day = close->day;
  status.outbox_pending = std::ssize(rows.scan(under<outbox::Due>(), no_limit)) +
                          std::ssize(rows.scan(under<outbox::Underway>(), no_limit));
  for (const auto* troubled : rows.scan(under<outbox::Troubled>(), no_limit))
    status.outbox_troubled += std::ssize(troubled->message_ids);
  return status;
}

std::string metrics_of(const Site& site) {
  const upkeep::Status status = status_of(site);
  std::string text =
      gauge("position", "The last durable position of the log.", status.position) +
      histogram("commit_seconds", "For each sync, how long its first commit waited.",
                site.engine.commit_latencies()) +
      gauge("disk_free_bytes", "Free space where the books are.", status.disk_free_bytes) +
      gauge("disk_size_bytes", "The size of that disk.", status.disk_size_bytes) +
      gauge("log_bytes", "The size of the log on disk.", status.log_bytes) +
      last_done("backup", status.backup) + last_done("verify", status.verify) +
      gauge("backup_position", "How far the last backup reaches.", status.backup.position) +
      gauge("outbox_pending", "Messages that are queued or underway.", status.outbox_pending) +
      gauge("outbox_troubled", "Messages that failed or are in doubt.", status.outbox_troubled) +
      heading("warning", "gauge", "1 while staff are being warned of it.");
  for (const Choice& warning : upkeep::Warning_choices.values) {
    text += fmt::format("baize_warning{{kind=\"{}\"}} {}\n", warning.name,
                        std::ranges::count(status.warnings, static_cast<Warning>(warning.value)));
  }
  return text;
}

}  // namespace baize::gateway
