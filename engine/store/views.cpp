#include "engine/store/views.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/files.h"
#include "engine/logging.h"
#include "engine/machine/random.h"
#include "engine/store/layout.h"
#include "engine/store/shelf.h"
#include "engine/store/snapshot_writer.h"
#include "events/text.h"

namespace baize {
namespace {

namespace layout = views_layout;

std::string format_of(const Catalogue& catalogue) {
  return fmt::format("{} {}\n", layout::version, catalogue.row_format());
}

}  // namespace

std::shared_ptr<Views> Views::open(const DataDirectory& directory, const Catalogue& catalogue) {
  const std::string parent = directory / "views";
  make_folder(parent);
  const std::string current(trimmed(read_file(parent + "/current").value_or("")));
  const bool usable =
      read_file(fmt::format("{}/{}/format", parent, current)) == format_of(catalogue);
  for (const auto& name : list_folder(parent)) {
    if (name != "current" && !(usable && name == current))
      remove_tree(fmt::format("{}/{}", parent, name));
  }
  return usable ? std::make_shared<Views>(parent, current, true) : nullptr;
}

std::shared_ptr<Views> Views::create(const DataDirectory& directory, const Catalogue& catalogue) {
  const std::string parent = directory / "views";
  const auto name = fmt::format("{:016x}", random_value<std::uint64_t>());
  make_folder(parent);
  make_folder(parent + "/" + name);
  auto views = std::make_shared<Views>(parent, name, false);
  replace_file(views->path_ + "/format", format_of(catalogue));
  return views;
}

Views::Views(std::string parent, std::string name, bool in_use)
    : parent_(std::move(parent)),
      name_(std::move(name)),
      path_(parent_ + "/" + name_),
      in_use_(in_use),
      shelf_(std::make_unique<Shelf>(path_)) {}

Views::~Views() {
  shelf_.reset();
  try {
    if (!in_use_) remove_tree(path_);
  } catch (const StoreError& error) {
    logging::write(logging::Level::warning, error.what());
  }
}

void Views::put_in_use(Views* replaced) {
  replace_file(parent_ + "/current", name_ + "\n");
  in_use_ = true;
  if (replaced) replaced->in_use_ = false;
}

void Views::write(const Bookmark& bookmark, const Overlay& rows, const EventIndex& index,
                  const Catalogue& catalogue) try {
  shelf_->add(bookmark.position, [&](VolumeWriter& volume) {
    SnapshotWriter(catalogue, as_of(INT64_MAX), bookmark, volume).write(rows, index);
  });
} catch (const Damage&) {
  remove_tree(path_ + "/format");
  throw;
}

ShelfReader Views::as_of(Position position) const { return shelf_->as_of(position); }

Bookmark Views::snapshot_at(Position position) const {
  Bookmark bookmark;
  as_of(position)
      .find(layout::bookmark())
      .copy(reinterpret_cast<char*>(&bookmark), sizeof bookmark);
  return bookmark;
}

std::vector<IndexEntry> Views::entries(Term term, Position first, Position last, bool backwards,
                                       std::size_t limit) const {
  ShelfReader shelf = as_of(INT64_MAX);
  KeyRange lists{layout::index_list(term, first), layout::index_list(term, INT64_MAX), backwards};
  if (backwards) {
    // A list is filed under the snapshot that ends it, which may lie past `last`.
    shelf.walk({layout::index_list(term, last), lists.last}, [&](const RowKey& key, auto) {
      lists.last = key;
      return false;
    });
  }
  std::vector<IndexEntry> found;
  shelf.walk(lists, [&](const RowKey&, std::string_view packed) {
    auto list = unpack(term.facet, packed);
    if (backwards) std::ranges::reverse(list);
    for (const IndexEntry& entry : list) {
      const bool past_the_end = backwards ? entry.position < first : entry.position > last;
      if (past_the_end || found.size() == limit) return false;
      if (entry.position >= first && entry.position <= last) found.push_back(entry);
    }
    return true;
  });
  return found;
}

std::vector<Term> Views::terms(Term least, Term most) const {
  std::vector<Term> found;
  const KeyRange lists{layout::index_list(least, 0), layout::index_list(most, INT64_MAX)};
  as_of(INT64_MAX).walk(lists, [&](const RowKey& key, auto) {
    const Term term = layout::term_of(key);
    if (found.empty() || found.back() != term) found.push_back(term);
    return true;
  });
  return found;
}

void Views::each_entry(Position last, const std::function<void(Term, IndexEntry)>& visit) const {
  const KeyRange lists{RowKey::of(layout::index_table), RowKey::last_of(layout::index_table)};
  as_of(INT64_MAX).walk(lists, [&](const RowKey& key, std::string_view packed) {
    const Term term = layout::term_of(key);
    for (const IndexEntry& entry : unpack(term.facet, packed)) {
      if (entry.position <= last) visit(term, entry);
    }
    return true;
  });
}

}  // namespace baize
