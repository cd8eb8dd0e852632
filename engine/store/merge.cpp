#include "engine/store/merge.h"

#include <algorithm>
#include <deque>
#include <utility>
#include <vector>

#include "engine/store/layout.h"

namespace baize {
namespace {

/// A merge this short is finished even at shutdown, or books that only the command line writes
/// would never have one.
constexpr std::uint64_t always_finished = 16 << 20;

/// What is left of one volume, in order. A leaf is unpacked only if it has to be.
class Source {
 public:
  explicit Source(const Volume& volume) : volume_(volume), branches_(volume.root().entries()) {}

  /// Finds the next version. False when none is left.
  bool settle() {
    if (entries_.empty() && leaves_.empty()) {
      if (branches_.empty()) return false;
      branch_ = volume_.page(volume_.root().link(take(branches_)));
      leaves_ = branch_.entries();
    }
    next_ = entries_.empty() ? branch_.link(leaves_.front()).first : entries_.front().version;
    return true;
  }
  [[nodiscard]] const Version& next() const { return next_; }

  /// Gives at least the next version, and none from `bound` on.
  void give(VolumeWriter& into, const Version& bound) {
    const bool are_marks = views_layout::is_living_mark(next_.key);
    if (entries_.empty()) {
      const Page::Entry& leaf = take(leaves_);
      const Link link = branch_.link(leaf);
      // Most keys grow with time, so most leaves overlap no other.
      if (leaf.version < bound && link.size >= Page::usual_size / 2 && !are_marks)
        return into.copy_leaf(volume_, branch_, leaf);
      leaf_ = volume_.page(link);
      entries_ = leaf_.entries();
    }
    do {
      const Page::Entry& entry = take(entries_);
      if (are_marks && into.take_back(entry.version.key)) continue;
      into.add(entry.version, leaf_.value(entry));
    } while (!entries_.empty() && entries_.front().version < bound);
  }

 private:
  using Entries = std::span<const Page::Entry>;

  static const Page::Entry& take(Entries& entries) {
    return std::exchange(entries, entries.subspan(1)).front();
  }

  const Volume& volume_;
  Page branch_;
  Page leaf_;
  Entries branches_;
  Entries leaves_;
  Entries entries_;
  Version next_;
};

}  // namespace

bool merge(std::span<const std::shared_ptr<const Volume>> volumes, VolumeWriter& into,
           const std::atomic<bool>& stopping) {
  const auto is_later = [](Source* left, Source* right) { return right->next() < left->next(); };
  const Version the_end{RowKey::last_of(UINT16_MAX)};
  std::deque<Source> sources;
  std::vector<Source*> heap;
  for (const auto& volume : volumes) {
    if (Source& source = sources.emplace_back(*volume); source.settle()) heap.push_back(&source);
  }
  std::ranges::make_heap(heap, is_later);
  while (!heap.empty()) {
    if (stopping && into.size_in_bytes() > always_finished) return false;
    std::ranges::pop_heap(heap, is_later);
    heap.back()->give(into, heap.size() > 1 ? heap.front()->next() : the_end);
    if (heap.back()->settle()) {
      std::ranges::push_heap(heap, is_later);
    } else {
      heap.pop_back();
    }
  }
  return true;
}

}  // namespace baize
