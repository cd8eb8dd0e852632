#pragma once

#include <cstddef>
#include <functional>
#include <memory>

#include "projections/rows.h"

namespace baize {

/// What the first overlay lies on.
class NoRows final : public RowSource {
 public:
  [[nodiscard]] const void* lookup(const Type&, const RowKey&) const override { return nullptr; }
  [[nodiscard]] std::vector<RowKey> keys(const Type&, const KeyRange&, std::size_t) const override {
    return {};
  }
};

/// Changes laid over other rows, which are never touched. A command, a dry run, a view of the
/// past and the rows not yet on disk are each one of these.
class Overlay final : public Rows {
 public:
  /// `base` must outlive the overlay, or be replaced with rebase().
  explicit Overlay(const RowSource* base);
  ~Overlay() override;

  [[nodiscard]] const void* lookup(const Type& type, const RowKey& key) const override;
  [[nodiscard]] std::vector<RowKey> keys(const Type& type, const KeyRange& range,
                                         std::size_t limit) const override;
  void* change(const Type& type, const RowKey& key) override;
  void store(const RowKey& key, Value row) override;

  /// `base` must hold the same rows as the old one.
  void rebase(const RowSource* base);

  /// How many rows it has changed or erased.
  [[nodiscard]] std::size_t size() const;
  /// Makes room for so many.
  void expect(std::size_t changes);

  /// Takes over the changes of an overlay on this one, and leaves it empty.
  void absorb(Overlay& above);

  /// Every change, in no order. An erased row is an empty value.
  void each_change(const std::function<void(const RowKey&, const Value&)>& visit) const;

  /// Hands over the rows that have been edited, which are the ones likely to be wanted again.
  void give_up_edited(const std::function<void(const RowKey&, Value)>& take);

  /// Frees replaced and erased rows, which are kept while someone may still point to them.
  void release();

 private:
  struct Changes;

  const RowSource* base_;
  std::unique_ptr<Changes> changes_;
};

}  // namespace baize
