#pragma once

// Plain files, written so that a crash leaves them sound. Failures throw as the disk's do.

#include <optional>
#include <string>
#include <string_view>

#include "engine/machine/disk.h"

namespace baize {

/// Nothing when there is no such file.
std::optional<std::string> read_file(const std::string& path);
/// After a crash the file is the old one or the new one, whole.
void replace_file(const std::string& path, std::string_view contents);

/// The same for a line of text, with its checksum on a second. It is for what the books can
/// do without: one that is damaged is reported in the log, and read as missing.
std::optional<std::string> read_if_sound(const std::string& path);
void replace_checked(const std::string& path, std::string_view line);

/// Makes the folder's own list of names durable.
void sync_folder(const std::string& path);
/// Each of these is durable when it returns.
void make_folder(const std::string& path);
void copy_tree(const std::string& from, const std::string& to);
void rename_tree(const std::string& from, const std::string& to);

}  // namespace baize
