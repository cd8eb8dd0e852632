#pragma once

// The Unix socket inside a data directory, by which the command line reaches a running server.

#include <optional>
#include <string>
#include <string_view>

#include "engine/files.h"

namespace baize::gateway {

/// A socket's path may be only 107 bytes long, so it is reached through the open folder.
class ConsoleAddress {
 public:
  explicit ConsoleAddress(const std::string& directory);

  /// Good for as long as this object.
  [[nodiscard]] std::string path() const;

 private:
  File folder_;
};

/// Sends one request and returns the reply's body. Nothing when no server is listening; throws
/// StoreError when it stops before answering.
std::optional<std::string> ask_server(const std::string& directory, std::string_view method,
                                      std::string_view target, std::string_view body,
                                      std::string_view venue);

}  // namespace baize::gateway
