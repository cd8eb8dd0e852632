#include "engine/store/volume_writer.h"

#include <fcntl.h>

#include <algorithm>

namespace baize {
namespace {

constexpr std::size_t worth_a_write = 256 << 10;

}  // namespace

void VolumeWriter::Draft::add(const Version& first, const Version& last, Position oldest,
                              std::string_view value, std::string_view more) {
  if (entries.empty()) link = {.first = first, .oldest = oldest};
  link.oldest = std::min(link.oldest, oldest);
  entries.push_back({last, static_cast<std::uint32_t>(values.size()),
                     static_cast<std::uint32_t>(value.size() + more.size())});
  values.append(value).append(more);
}

bool VolumeWriter::Draft::is_full() const {
  return std::span(entries).size_bytes() + values.size() >= Page::usual_size;
}

VolumeWriter::VolumeWriter(const std::string& path) : file_(path, O_WRONLY | O_CREAT | O_TRUNC) {}

void VolumeWriter::add(const Version& version, std::string_view value) {
  // With one table to a leaf, a search past a table's end stops at the branch.
  if (leaf_.is_full() || leaf_.link.first.key.table() != version.key.table()) close_leaf();
  leaf_.add(version, version, version.snapshot, value);
}

bool VolumeWriter::take_back(const RowKey& key) {
  if (leaf_.entries.empty() || leaf_.entries.back().version.key != key) return false;
  leaf_.values.resize(leaf_.entries.back().start);
  leaf_.entries.pop_back();
  return true;
}

void VolumeWriter::copy_leaf(const Volume& from, const Page& branch, const Page::Entry& leaf) {
  close_leaf();
  Link link = branch.link(leaf);
  const std::string_view packed = from.packed_page(link);
  link.offset = size_in_bytes();
  waiting_ += packed;
  add_leaf(link, leaf.version, branch.filter(leaf));
}

void VolumeWriter::finish(const Extent& extent) {
  close_leaf();
  close_branch();
  Volume::Header header{extent, pack(root_)};
  header.checksum = header.own_checksum();
  write_waiting();
  file_.write_at(0, plain_bytes(header));
  file_.sync();
}

void VolumeWriter::close_leaf() {
  if (leaf_.entries.empty()) return;
  const Version last = leaf_.entries.back().version;
  const std::string filter = filter_of(leaf_.entries);
  add_leaf(pack(leaf_), last, filter);
}

void VolumeWriter::add_leaf(const Link& link, const Version& last, std::string_view filter) {
  branch_.add(link.first, last, link.oldest, plain_bytes(link), filter);
  if (branch_.is_full()) close_branch();
  if (waiting_.size() >= worth_a_write) write_waiting();
}

void VolumeWriter::close_branch() {
  if (branch_.entries.empty()) return;
  const Version last = branch_.entries.back().version;
  const Link link = pack(branch_);
  root_.add(link.first, last, link.oldest, plain_bytes(link));
}

Link VolumeWriter::pack(Draft& draft) {
  Link link = draft.link;
  link.offset = size_in_bytes();
  Page::pack(draft.entries, draft.values, link, waiting_);
  draft.entries.clear();
  draft.values.clear();
  return link;
}

void VolumeWriter::write_waiting() {
  file_.write_at(written_, waiting_);
  written_ += waiting_.size();
  waiting_.clear();
}

}  // namespace baize
