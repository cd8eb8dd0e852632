#include "gateway/links/vault.h"

namespace baize::gateway {
namespace {

std::string vault_file(const DataDirectory& directory, std::string_view service) {
  return directory / (std::string(service) + ".password");
}

}  // namespace

void keep_password(const DataDirectory& directory, std::string_view service,
                   std::string_view password) {
  replace_file(vault_file(directory, service), password);
}

std::string password_for(const DataDirectory& directory, std::string_view service) {
  return read_file(vault_file(directory, service)).value_or("");
}

}  // namespace baize::gateway
