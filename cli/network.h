#pragma once

#include <optional>
#include <string>

namespace baize::cli {

/// This machine's IPv4 address on the local network, by its interfaces alone.
std::optional<std::string> lan_address();

/// Prints a QR code in half blocks.
void say_qr_code(const std::string& text);

/// The scheme and host of an address given as a setting, without the slash. Throws Failure.
std::string origin_of(const std::string& url, const std::string& setting = "--public-url");

}  // namespace baize::cli
