#pragma once

#include <map>

#include "engine/catalogue.h"
#include "gateway/core/database.h"
#include "projections/overlay.h"

namespace baize::core {

/// A store's rows as they were last saved in PostgreSQL. They are kept in pages of neighbours, so
/// that one round trip answers for a whole run of keys, those that are not there too, and a save
/// writes a few pages in place of thousands of rows.
class Pages final : public RowSource {
 public:
  Pages(pg::Connection& database, StoreId store) : database_(database), store_(store) {}

  [[nodiscard]] const void* lookup(const Type& type, const RowKey& key) const override;
  [[nodiscard]] std::vector<RowKey> keys(const Type& type, const KeyRange& range,
                                         std::size_t limit) const override;

  /// Writes an overlay's changes, and forgets what it has read. Nobody may still point to a row.
  void save(const Overlay& changes);

 private:
  struct Entry {
    RowKey key;
    std::string_view bytes;
    /// Once it has been asked for.
    Value row;
  };
  /// It answers for every key from `first` to `last`.
  struct Page {
    RowKey first;
    RowKey last;
    std::string bytes;
    std::vector<Entry> entries;
  };
  using Changes = std::span<const std::pair<RowKey, const Value*>>;

  Page& page_for(const RowKey& key) const;
  void rewrite(const Page& page, Changes changes, pg::Copy& written) const;

  pg::Connection& database_;
  StoreId store_;
  /// By `last`.
  mutable std::map<RowKey, Page> pages_;
};

}  // namespace baize::core
