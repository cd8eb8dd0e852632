#include "gateway/upkeep/upkeep.h"

#include "engine/logging.h"
#include "engine/machine/time.h"
#include "events/errors.h"
#include "events/json_reader.h"
#include "events/json_writer.h"

namespace baize::gateway {

using logging::Level;
using upkeep::Record;

Upkeep::Upkeep(const DataDirectory& directory) : path_(directory / "upkeep") {
  if (const auto read = read_reply(Record::schema, read_if_sound(path_).value_or("")))
    record_ = read->as<Record>();
}

void Upkeep::set(const upkeep::Settings& settings) {
  Record changed = record_;
  const upkeep::Settings was = std::exchange(changed.settings, settings);
  if (settings.backup_folder != was.backup_folder) {
    changed.backed_up_on.reset();
    changed.backup.error.reset();
  }
  if (settings.checkpoint_folder != was.checkpoint_folder ||
      settings.checkpoint_webhook != was.checkpoint_webhook) {
    changed.sent_through.reset();
    changed.checkpoints.error.reset();
  }
  replace_checked(path_, to_json(changed));
  record_ = changed;
}

void Upkeep::note(upkeep::Chore Record::* chore, Position position,
                  const std::optional<std::string>& error,
                  const std::function<void(Record&)>& if_done) {
  upkeep::Chore& last = record_.*chore;
  last.tried_at = real_time();
  last.error = error;
  if (!error) {
    last.done_at = last.tried_at;
    last.position = position;
    if (if_done) if_done(record_);
  }
  try {
    replace_checked(path_, to_json(record_));
  } catch (const StoreError& failure) {
    logging::write(Level::warning, "a chore could not be written down",
                   {{"error", failure.what()}});
  }
}

}  // namespace baize::gateway
