#include "gateway/importers/table/archive.h"

#include <fmt/core.h>
#include <zip.h>

#include <array>
#include <new>

#include "gateway/importers/table/cell.h"

namespace baize::gateway::table {

Archive::Archive(zip* opened) : zip_(opened, zip_discard) {}

Outcome<Archive> Archive::open(std::string_view bytes) {
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  if (!source) throw std::bad_alloc();
  if (zip_t* opened = zip_open_from_source(source, ZIP_RDONLY, nullptr)) return Archive(opened);
  zip_source_free(source);
  return refuse_damaged_workbook();
}

bool Archive::has(const std::string& name) const {
  return zip_name_locate(zip_.get(), name.c_str(), ZIP_FL_NOCASE) >= 0;
}

Outcome<std::string> Archive::unpack(const std::string& name) {
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> part(
      zip_fopen(zip_.get(), name.c_str(), ZIP_FL_NOCASE), zip_fclose);
  if (!part) {
    const bool is_locked = zip_error_code_zip(zip_get_error(zip_.get())) == ZIP_ER_NOPASSWD;
    return is_locked ? refuse_locked_workbook() : refuse_damaged_workbook();
  }
  std::string bytes;
  for (std::array<char, 16'384> chunk{};;) {
    const auto size = zip_fread(part.get(), chunk.data(), chunk.size());
    if (size < 0) return refuse_damaged_workbook();
    if (size == 0) return bytes;
    unpacked_ += static_cast<std::size_t>(size);
    if (unpacked_ > most_unpacked_bytes) return refuse_large_workbook();
    bytes.append(chunk.data(), static_cast<std::size_t>(size));
  }
}

Refusing refuse_damaged_workbook() {
  return refuse_file(Cause::not_a_table,
                     "The workbook is damaged or cut short. Open it in a spreadsheet, and save it "
                     "again as .xlsx.");
}

Refusing refuse_locked_workbook() {
  return refuse_file(Cause::not_a_table,
                     "The workbook is encrypted. Save a copy without its password.");
}

Refusing refuse_large_workbook() {
  return refuse_file(Cause::too_large,
                     fmt::format("The workbook is too large: it may unpack to {} MiB. Split it, or "
                                 "delete the sheets and columns that are not needed.",
                                 most_unpacked_bytes >> 20U),
                     most_unpacked_bytes);
}

}  // namespace baize::gateway::table
