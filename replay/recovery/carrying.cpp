#include "engine/startup.h"
#include "replay/recovery/backup.h"
#include "replay/recovery/recovery.h"

namespace baize {
namespace {

constexpr std::size_t batch_bytes = 8 << 20;

}  // namespace

Outcome<void> check_vacant(const std::string& path) {
  if (DataDirectory::is_vacant(path)) return {};
  return refuse(Refusal::invalid_request, {},
                path + " is not empty. Books are recovered only into a new or empty directory");
}

void carry_over(const Log& log, Position until, const std::string& source,
                const DataDirectory& directory) {
  Log::create(directory);
  Log copy(directory);
  copy.resume();
  LogCursor events(log);
  Batch batch;
  for (Position position = 1; position <= until; ++position) {
    batch.add(events.at(position).bytes);
    if (position == until || batch.size_in_bytes() >= batch_bytes)
      copy.append(std::exchange(batch, {}));
  }
  copy.flush();
  write_head(copy.head_path(), copy.head());
  for (const std::string name : key_files) {
    if (const auto contents = read_file(std::string(source).append("/").append(name)))
      replace_file(directory / name, *contents);
  }
}

void start_afresh(const DataDirectory& directory, const std::string& source,
                  const RecoveryPlan& plan, upkeep::Recovery& made) {
  const auto forked = record_fork(directory, {.progress = plan.progress, .keeps_deadlines = false});
  made.position = forked.position;
  made.origin = forked.origin;
  made.parent_origin = forked.parent_origin;
  made.series = forked.series;
  made.recorded_at =
      EventReader(Log(directory), catalogue()).envelope_at(made.position).recorded_at;
  if (plan.add_companions) plan.add_companions(source, directory, made);
}

}  // namespace baize
