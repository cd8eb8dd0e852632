#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include <cstdio>

#include "cli/books.h"
#include "cli/commands.h"
#include "cli/terminal.h"
#include "events/errors.h"
#include "schemas/closes_api.h"
#include "schemas/exports_api.h"

namespace baize::cli {
namespace {

using namespace exports;

/// A file that gets its name only once it is whole, or else stdout.
class Output {
 public:
  explicit Output(std::optional<std::string> path)
      : path_(path == "-" ? std::nullopt : std::move(path)) {
    // Renaming would put a file in the place of a pipe, a device or a link.
    struct stat found{};
    if (path_ && lstat(path_->c_str(), &found) == 0 && !S_ISREG(found.st_mode))
      throw Failure(Exit::refused,
                    *path_ + " is not a plain file. Without --to, it goes to stdout");
  }
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output() {
    if (draft_) std::ignore = std::remove(draft_name().c_str());
  }

  /// False once nobody is reading.
  bool add(std::string_view text) {
    if (!path_) return say_exported(text);
    writing([&] {
      if (!draft_) draft_.emplace(draft_name(), O_WRONLY | O_CREAT | O_TRUNC);
      draft_->write_at(std::exchange(size_, size_ + text.size()), text);
    });
    return true;
  }

  void finish() {
    if (!draft_) return;
    writing([&] {
      draft_->sync();
      rename_tree(draft_name(), *path_);
    });
  }

  /// It is not the store that is at fault.
  template <class Work>
  static void writing(Work work) {
    try {
      work();
    } catch (const StoreError& error) {
      throw Failure(Exit::refused, error.what());
    }
  }

 private:
  [[nodiscard]] std::string draft_name() const { return *path_ + ".part"; }

  std::optional<std::string> path_;
  std::optional<File> draft_;
  std::uint64_t size_ = 0;
};

template <class Request>
Exit stream(Books& books, Request request, const std::optional<std::string>& to) {
  Output output(to);
  do {
    const auto chunk = books.ask<Chunk>(request);
    request.after = output.add(chunk.text) ? chunk.next : std::nullopt;
  } while (request.after);
  output.finish();
  return Exit::fine;
}

}  // namespace

Exit export_checkpoint(const Common& common) {
  say_exported(Books(common.data).ask<closes::SignedCheckpoint>(closes::SignCheckpoint{}).note);
  return Exit::fine;
}

Exit export_key(const Common& common) {
  say(Books(common.data).ask<closes::SignedCheckpoint>(closes::SignCheckpoint{}).key);
  return Exit::fine;
}

Exit export_night(const Common& common, const ExportOptions& options) {
  Books books(common.data);
  return stream(books, ExportNight{books.day("--day", options.day)}, options.to);
}

Exit export_journal(const Common& common, const ExportOptions& options) {
  const auto format = choice_of<JournalFormat>("--format", options.format);
  Books books(common.data);
  return stream(books, ExportJournal{format}, options.to);
}

Exit export_events(const Common& common, const ExportOptions& options) {
  Books books(common.data);
  return stream(books, ExportEvents{}, options.to);
}

Exit export_player(const Common& common, const ExportOptions& options) {
  const auto id = parse_id(options.player);
  if (!id)
    throw Failure(Exit::refused,
                  "a player is named by their id, which ends the address of their page");
  Output output(options.to);
  output.add(Books(common.data).ask<Chunk>(ExportPlayer{id_cast<PlayerId>(*id)}).text);
  output.finish();
  return Exit::fine;
}

Exit export_all(const Common& common, const ExportOptions& options) {
  Books books(common.data);
  const std::string& folder = *options.to;
  Output::writing([&] {
    make_folder(folder);
    if (!list_folder(folder).empty()) throw StoreError(folder + " is not empty");
  });
  const auto tables = books.ask<Tables>(ListTables{});
  stream(books, ExportJournal{JournalFormat::csv, tables.position}, folder + "/journal.csv");
  for (const std::string& name : tables.names) {
    stream(books, ExportTable{name, tables.position}, fmt::format("{}/{}.csv", folder, name));
  }
  say(fmt::format("Wrote {} files to {}, as the books stood at position {}.",
                  tables.names.size() + 1, folder, tables.position));
  return Exit::fine;
}

}  // namespace baize::cli
