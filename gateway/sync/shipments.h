#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/catalogue.h"
#include "engine/log/log.h"
#include "engine/log/notes.h"
#include "schemas/sync.h"

namespace baize::sync {

/// One event of a shipment.
struct Item {
  /// Empty for an event that stays at its venue.
  std::string_view bytes;
  merkle::Hash leaf;
};

void append(std::string& events, const Item& item);
/// Views into `events`. Nothing when they are cut short.
std::optional<std::vector<Item>> items_of(std::string_view events);

/// Reads a log out in shipments.
class Packer {
 public:
  /// With the largest event, and a shipment's other fields, this fits NATS's 1 MiB.
  static constexpr std::size_t most_bytes = 1'000'004;

  Packer(const Catalogue& catalogue, const Log& log, const Signer& signer)
      : catalogue_(catalogue), log_(log), signer_(signer) {}

  /// The last position that it has packed.
  [[nodiscard]] Position position() const { return static_cast<Position>(tree_.size()); }
  void go_to(Position position) { tree_ = log_.frontier_at(position); }

  /// The next durable events, of which there must be one. It ends at a commit's end unless that one
  /// commit is more than `room`. Its eras are left to the caller.
  Shipment next(std::size_t room);

 private:
  const Catalogue& catalogue_;
  const Log& log_;
  const Signer& signer_;
  merkle::Frontier tree_;
};

}  // namespace baize::sync
