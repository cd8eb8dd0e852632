#include "engine/store/shelf.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "engine/files.h"
#include "engine/logging.h"
#include "engine/store/merge.h"

namespace baize {
namespace {

constexpr std::string_view suffix = ".volume";

/// The newest row of neighbours in one tier that is long enough to merge, if any is.
template <class Volumes>
Volumes due_for_merging(const Volumes& volumes) {
  for (auto end = volumes.end(), first = end; end != volumes.begin(); end = first) {
    const auto tier = end[-1]->extent().tier;
    while (first != volumes.begin() && first[-1]->extent().tier == tier) --first;
    if (end - first >= Shelf::merged_at_once) return {first, end};
  }
  return {};
}

}  // namespace

Shelf::Shelf(std::string path) : path_(std::move(path)) {
  Volumes found;
  for (const auto& name : list_folder(path_)) {
    if (name.ends_with(suffix))
      found.push_back(std::make_shared<Volume>(fmt::format("{}/{}", path_, name)));
  }
  std::ranges::sort(found, {}, [](const auto& volume) {
    return std::pair(volume->extent().first, -volume->extent().last);
  });
  Position reached = 0;
  for (const auto& volume : found) {
    if (volume->extent().last <= reached) {
      volume->retire();  // A crash came between a merge and its clearing up.
      continue;
    }
    if (volume->extent().first != reached + 1)
      throw Damage(fmt::format("{} lacks the rows after position {}", path_, reached));
    reached = volume->extent().last;
    volumes_.push_back(volume);
  }
}

Shelf::~Shelf() { stopping_ = true; }

void Shelf::add(Position snapshot, absl::FunctionRef<void(VolumeWriter&)> write) {
  std::unique_lock lock(mutex_);
  if (damage_) std::rethrow_exception(damage_);
  const Extent extent{volumes_.empty() ? 1 : volumes_.back()->extent().last + 1, snapshot};
  lock.unlock();
  ensure(extent.first <= extent.last, "a snapshot is not past the last");

  const std::string file = path_ + "/incoming";
  VolumeWriter writer(file);
  write(writer);
  writer.finish(extent);
  shelve(file, extent);
  if (!due_for_merging(volumes()).empty()) merger_.post([this] { merge_what_is_due(); });
}

ShelfReader Shelf::as_of(Position position) const {
  const std::scoped_lock lock(mutex_);
  std::vector<VolumeReader> readers;
  bool whole = true;
  for (const auto& volume : volumes_) {
    const Extent& extent = volume->extent();
    if (extent.first > position) continue;
    whole &= extent.last <= position;
    readers.emplace_back(volume, caches_, position);
  }
  std::ranges::reverse(readers);
  return {std::move(readers), whole};
}

Shelf::Volumes Shelf::volumes() const {
  const std::scoped_lock lock(mutex_);
  return volumes_;
}

void Shelf::shelve(const std::string& file, const Extent& extent) {
  const auto name = fmt::format("{}/{:012}-{:012}{}", path_, extent.first, extent.last, suffix);
  rename_tree(file, name);
  auto volume = std::make_shared<const Volume>(name);

  Volumes covered;  // Declared first, so that their files are removed outside the lock.
  const std::scoped_lock lock(mutex_);
  const auto last_of = [](const auto& each) { return each->extent().last; };
  const auto first = std::ranges::lower_bound(volumes_, extent.first, {}, last_of);
  const auto end = std::ranges::upper_bound(volumes_, extent.last, {}, last_of);
  covered.assign(first, end);
  for (const auto& old : covered) old->retire();
  volumes_.insert(volumes_.erase(first, end), std::move(volume));
}

void Shelf::merge_what_is_due() try {
  while (merge_into_one(due_for_merging(volumes()))) {
  }
} catch (const Damage&) {
  const std::scoped_lock lock(mutex_);
  damage_ = std::current_exception();
} catch (const std::exception& error) {
  logging::write(logging::Level::warning, "rows could not be merged, which will be tried again",
                 {{"error", error.what()}});
}

bool Shelf::merge_into_one(const Volumes& volumes) {
  std::int64_t size = 0;
  for (const auto& volume : volumes) size += volume->size_in_bytes();
  if (volumes.empty() || disk_space(path_).free < 2 * size) return false;

  const std::string file = path_ + "/merging";
  const Extent& oldest = volumes.front()->extent();
  const Extent extent{oldest.first, volumes.back()->extent().last, oldest.tier + 1};
  try {
    VolumeWriter writer(file);
    if (merge(volumes, writer, stopping_)) {
      writer.finish(extent);
      shelve(file, extent);
      return true;
    }
  } catch (const StoreError&) {
    remove_tree(file);
    throw;
  }
  remove_tree(file);
  return false;
}

}  // namespace baize
