#pragma once

#include <atomic>
#include <string>

#include "engine/machine/disk.h"
#include "engine/store/page.h"

namespace baize {

/// The positions whose snapshots a volume holds.
struct Extent {
  Position first = 0;
  Position last = 0;
  /// How many times its entries have been merged.
  std::int64_t tier = 0;
};

/// One file of sorted versions, which never changes: a root page of branches, each a page of
/// leaves, which hold the values. Any thread may read it. Every read throws Damage on a bad
/// checksum.
class Volume {
 public:
  /// What the file starts with.
  struct Header {
    Extent extent;
    Link root;
    /// Of the fields above.
    std::uint64_t checksum = 0;

    [[nodiscard]] std::uint64_t own_checksum() const;
  };

  explicit Volume(std::string path);
  Volume(const Volume&) = delete;
  Volume& operator=(const Volume&) = delete;
  ~Volume();

  [[nodiscard]] const Extent& extent() const { return header_.extent; }
  [[nodiscard]] const Page& root() const { return root_; }
  [[nodiscard]] std::int64_t size_in_bytes() const;

  [[nodiscard]] Page page(const Link& link) const;
  /// Valid until this thread reads another.
  [[nodiscard]] std::string_view packed_page(const Link& link) const;

  /// Has the file removed with this object.
  void retire() const { retired_ = true; }

 private:
  std::string path_;
  File file_;
  Header header_;
  Page root_;
  mutable std::atomic<bool> retired_ = false;
};

}  // namespace baize
