#include <fmt/core.h>

#include "cli/core/office.h"
#include "cli/network.h"
#include "cli/staff.h"
#include "cli/terminal.h"
#include "events/text.h"
#include "gateway/access/passwords.h"
#include "gateway/core/signing_in.h"

namespace baize::cli {
namespace {

using staff::Role;

Role office_role(const std::string& given) {
  for (const Role role : {Role::owner, Role::manager, Role::auditor}) {
    if (given == name_of(role)) return role;
  }
  throw Failure(Exit::refused, "--role must be owner, manager or auditor");
}

core::User user_called(Office& office, const std::string& email) {
  auto user = core::find_user(office.database, email);
  if (!user) throw Failure(Exit::refused, "there is no user " + email);
  return std::move(*user);
}

}  // namespace

Exit add_core_user(const CoreOptions& core, const UserOptions& options) {
  const Role role = office_role(options.role);
  if (!count_characters(options.email) || !is_email(trimmed(options.email)))
    throw Failure(Exit::refused, "EMAIL must be an email address");
  Office office(core);
  const auto organisation = office.organisation();
  std::optional<std::string> hash;
  if (!options.no_password) hash = Office::accepted(gateway::argon2id(sound_password(options)));
  Office::accepted(core::save_user(office.database, organisation, options.email, role, hash));
  say(fmt::format("{} is {} at {}.", options.email, options.role, *core.organisation));
  return Exit::fine;
}

Exit remove_core_user(const CoreOptions& core, const UserOptions& options) {
  Office office(core);
  core::remove_user(office.database, user_called(office, options.email));
  say(options.email + " was removed.");
  return Exit::fine;
}

Exit print_core_link(const CoreOptions& core, const UserOptions& options) {
  const std::string base = origin_of(options.public_url.empty() ? usual_url : options.public_url);
  Office office(core);
  say(core::issue_link(office.database, user_called(office, options.email).bearer, base)
          .url.value());
  return Exit::fine;
}

Exit issue_core_token(const CoreOptions& core, const TokenOptions& options) {
  const Role role = office_role(options.role);
  const std::int64_t life = days_to_last(options).value_or(30);
  Office office(core);
  const core::Bearer bearer{.organisation_id = office.organisation(),
                            .name = options.name.value_or(options.role),
                            .role = role};
  say(core::issue(office.database, bearer, staff::Grant::api_token,
                  life == 0 ? std::nullopt : std::optional(days(life)))
          .token);
  return Exit::fine;
}

Exit revoke_core_token(const CoreOptions& core, const TokenOptions& options) {
  Office office(core);
  const auto count = core::revoke_tokens(office.database, office.organisation(), *options.name);
  if (count == 0) throw Failure(Exit::refused, "there is no token named " + *options.name);
  say(fmt::format("Revoked: {}.", count));
  return Exit::fine;
}

}  // namespace baize::cli
