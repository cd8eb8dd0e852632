#include "tests/sim/ordeals.h"

#include "gateway/upkeep/tools.h"
#include "replay/recovery/recovery.h"
#include "tests/sim/violation.h"

namespace baize::sim {

bool flip_a_bit(Stage& stage, Chance& chance) {
  const std::string books = books_path;
  const Position head = read_head(books + "/head").position;
  std::string damaged;
  const FileSystem sound = stage.machine.drive.with_files([&](FileSystem& files) {
    FileSystem before = files;
    auto paths = files.files_under(books);
    std::erase_if(paths, [&](const auto& path) { return files.bytes(*files.find(path)).empty(); });
    damaged = chance.pick(paths);
    const auto file = *files.find(damaged);
    files.flip_bit(file, chance.between(0, (8 * std::ssize(files.bytes(file))) - 1));
    return before;
  });
  stage.say("a bit is flipped in " + damaged);

  bool is_refused = false;
  stage.omen.phase = Place::elsewhere;
  const std::int64_t free = stage.machine.drive.free_bytes(books);
  stage.machine.drive.leave_free(Drive::size);
  try {
    const auto server = stage.open_aside(books);
    const Position last = server->engine().position();
    require(last >= head, "with {} damaged the log ends at {}, before the head", damaged, last);
    std::ignore = stage.model().check(*server, last);
  } catch (const StoreError& error) {
    is_refused = true;
    const std::string entry = damaged.substr(0, damaged.find('/', books.size() + 1));
    require(std::string_view(error.what()).find(entry) != std::string_view::npos,
            "{} is damaged, and the refusal says: {}", damaged, error.what());
  }
  stage.omen.phase.reset();
  stage.machine.drive.leave_free(free);
  stage.machine.drive.with_files([&](FileSystem& files) { files = sound; });
  return is_refused;
}

void restore_backup(Stage& stage, const std::string& to) {
  if (stage.model().backed_up() == 0) return;
  const auto attempt = [&] {
    restore({backups_path, to, {}, gateway::recover_companions}, {}, {}).value();
  };
  stage.omen.disk_misbehaved = false;
  stage.omen.phase = Place::restore;
  try {
    attempt();
  } catch (const StoreError& error) {
    require(stage.omen.disk_misbehaved || stage.machine.drive.crashed(),
            "a backup cannot be restored: {}", error.what());
  }
  stage.omen.lift();
  stage.stop();
  if (DataDirectory::is_vacant(to)) attempt();
  stage.model().check_history(stage.open_aside(to)->engine().archive().log,
                              stage.model().backed_up());
}

}  // namespace baize::sim
