#include "engine/store/volume.h"

#include <fcntl.h>

#include "engine/logging.h"
#include "events/errors.h"

namespace baize {

std::uint64_t Volume::Header::own_checksum() const {
  return checksum_of(plain_bytes(*this).substr(0, sizeof *this - sizeof checksum));
}

Volume::Volume(std::string path) : path_(std::move(path)), file_(path_, O_RDONLY) {
  file_.read_at(0, {reinterpret_cast<char*>(&header_), sizeof header_});
  if (header_.checksum != header_.own_checksum()) throw Damage(path_ + " has a damaged header");
  root_ = page(header_.root);
}

Volume::~Volume() {
  try {
    if (retired_) remove_tree(path_);
  } catch (const StoreError& error) {
    logging::write(logging::Level::warning, error.what());
  }
}

std::int64_t Volume::size_in_bytes() const {
  return static_cast<std::int64_t>(header_.root.offset + header_.root.packed_size);
}

Page Volume::page(const Link& link) const { return {link, packed_page(link)}; }

std::string_view Volume::packed_page(const Link& link) const {
  thread_local std::string packed;
  packed.resize(link.packed_size);
  file_.read_at(link.offset, packed);
  if (checksum_of(packed) != link.checksum) throw Damage(path_ + " has a damaged page");
  return packed;
}

}  // namespace baize
