#pragma once

#include <string>
#include <vector>

#include "engine/store/volume.h"

namespace baize {

/// Writes one volume, in place of any file of that name. Versions must come in order.
class VolumeWriter {
 public:
  explicit VolumeWriter(const std::string& path);

  void add(const Version& version, std::string_view value);
  /// Drops what the last call added, if that had this key.
  bool take_back(const RowKey& key);
  /// Adds a whole leaf of another volume, without unpacking it.
  void copy_leaf(const Volume& from, const Page& branch, const Page::Entry& leaf);

  [[nodiscard]] std::uint64_t size_in_bytes() const { return written_ + waiting_.size(); }

  /// The file is durable when this returns, though its name is not.
  void finish(const Extent& extent);

 private:
  /// A page that is still growing.
  struct Draft {
    std::vector<Page::Entry> entries;
    std::string values;
    Link link;

    void add(const Version& first, const Version& last, Position oldest, std::string_view value,
             std::string_view more = {});
    [[nodiscard]] bool is_full() const;
  };

  void close_leaf();
  void close_branch();
  void add_leaf(const Link& link, const Version& last, std::string_view filter);
  /// Packs a draft into the file, and empties it.
  Link pack(Draft& draft);
  void write_waiting();

  File file_;
  Draft leaf_;
  Draft branch_;
  Draft root_;
  std::uint64_t written_ = sizeof(Volume::Header);
  std::string waiting_;
};

}  // namespace baize
