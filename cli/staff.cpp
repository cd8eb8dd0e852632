#include <fmt/ranges.h>

#include <algorithm>

#include "cli/books.h"
#include "cli/commands.h"
#include "cli/feeds.h"
#include "cli/network.h"
#include "cli/staff.h"
#include "cli/terminal.h"
#include "events/json_reader.h"
#include "events/text.h"
#include "schemas/core.h"
#include "schemas/staff_api.h"

namespace baize::cli {
namespace {

using namespace staff;

constexpr std::size_t short_id = 12;

User user_called(Books& books, const std::string& email) {
  for (const User& user : books.ask<Users>(ListUsers{}).users) {
    if (lower_case(user.email.bytes) == lower_case(trimmed(email))) return user;
  }
  throw Failure(Exit::refused, "there is no user " + email);
}

std::vector<VenueId> venue_ids(Books& books, const std::vector<std::string>& codes) {
  std::vector<VenueId> ids(codes.size());
  std::ranges::transform(codes, ids.begin(),
                         [&](const auto& code) { return books.venue(code).id; });
  return ids;
}

Exit report(const Common& common, const User& user, std::string_view what) {
  if (common.json) {
    say_json(json_of(user));
  } else {
    say(fmt::format("{} {}.", user.email.bytes, what));
  }
  return Exit::fine;
}

Exit print(const Common& common, const Issued& issued, const std::string& secret) {
  if (common.json) {
    say_json(json_of(issued));
  } else {
    say(secret);
  }
  return Exit::fine;
}

}  // namespace

/// Checked here as well as by the server, so that no user is added with a password that then fails.
std::string sound_password(const UserOptions& options) {
  std::string password = read_password(options.password_stdin);
  const std::vector<Parameter> given{{"user_id", ""}, {"password", password}};
  if (const auto checked = read_input(SetPassword::schema, given, ""); !checked)
    Books::fail(checked.error());
  return password;
}

std::optional<std::int64_t> days_to_last(const TokenOptions& options) {
  constexpr std::int64_t most = 36'500;
  if (!options.expires) return std::nullopt;
  if (options.expires == "never") return 0;
  const auto count = parse_integer(*options.expires);
  if (count <= 0 || count > most)
    throw Failure(Exit::refused, "--expires must be a number of days, or never");
  return count;
}

Exit add_user(const Common& common, const UserOptions& options) {
  const auto role = choice_of<Role>("--role", options.role);
  std::ignore = claim(common.data);  // A missing store is better heard of before typing a password.
  const std::string password = options.no_password ? "" : sound_password(options);
  Books books(common.data);
  const auto user = books.ask<User>(AddUser{options.email, role, venue_ids(books, options.venues)});
  if (!options.no_password) books.ask<Nothing>(SetPassword{user.id, password});
  return report(common, user, "was added as " + options.role);
}

Exit list_users(const Common& common) {
  Books books(common.data);
  const auto list = books.ask<Users>(ListUsers{});
  if (common.json) {
    say_json(json_of(list));
    return Exit::fine;
  }
  std::vector<std::vector<std::string>> rows{{"EMAIL", "ROLE", "VENUES"}};
  for (const User& user : list.users) {
    std::vector<std::string> codes;
    for (const auto& venue : books.organisation().venues) {
      if (std::ranges::count(user.venue_ids, venue.id) > 0) codes.push_back(venue.code);
    }
    rows.push_back({user.email.bytes, std::string(name_of(user.role)),
                    codes.empty() ? "all" : fmt::to_string(fmt::join(codes, ",")),
                    user.disabled ? "disabled" : ""});
  }
  say_table("", "llll", rows);
  return Exit::fine;
}

Exit set_password(const Common& common, const UserOptions& options) {
  const User user = [&] {
    Books books(common.data);
    return user_called(books, options.email);
  }();
  // The store is not held while a person types.
  const std::string password = sound_password(options);
  Books(common.data).ask<Nothing>(SetPassword{user.id, password});
  return report(common, user, "has a new password, and was signed out everywhere");
}

Exit set_role(const Common& common, const UserOptions& options) {
  const auto role = choice_of<Role>("--role", options.role);
  Books books(common.data);
  const ChangeUser change{user_called(books, options.email).id, role,
                          venue_ids(books, options.venues)};
  return report(common, books.ask<User>(change), "is now " + options.role);
}

Exit set_disabled(const Common& common, const UserOptions& options, bool disabled) {
  Books books(common.data);
  const ChangeUser change{.user_id = user_called(books, options.email).id, .disabled = disabled};
  return report(common, books.ask<User>(change), disabled ? "is disabled" : "is enabled");
}

Exit print_link(const Common& common, const UserOptions& options) {
  const auto base = origin_of(options.public_url.empty() ? usual_url : options.public_url);
  Books books(common.data);
  auto link = books.ask<Issued>(IssueSignInLink{user_called(books, options.email).id});
  if (!link.url || !options.public_url.empty()) link.url = base + *link.path;
  return print(common, link, *link.url);
}

Exit issue_token(const Common& common, const TokenOptions& options) {
  IssueToken request{.role = choice_of<Role>("--role", options.role), .name = options.name};
  request.expires_in_days = days_to_last(options);
  Books books(common.data);
  request.venue_ids = venue_ids(books, options.venues);
  if (options.feed) request.feed_id = feed_named(books, *options.feed).id;
  const auto issued = books.ask<Issued>(request);
  return print(common, issued, issued.token);
}

Exit list_tokens(const Common& common) {
  const auto list = Books(common.data).ask<CredentialList>(ListCredentials{});
  if (common.json) {
    say_json(json_of(list));
    return Exit::fine;
  }
  std::vector<std::vector<std::string>> rows{{"ID", "KIND", "NAME", "ROLE", "ISSUED", "EXPIRES"}};
  for (const auto& held : list.credentials) {
    rows.push_back({held.id.substr(0, short_id), spaced(name_of(held.grant)), held.name,
                    std::string(name_of(*held.role)), to_text(utc_day(held.issued_at)),
                    held.expires_at ? to_text(utc_day(*held.expires_at)) : "never"});
  }
  say_table("", "llllll", rows);
  return Exit::fine;
}

Exit revoke_token(const Common& common, const TokenOptions& options) {
  Books books(common.data);
  auto named = books.ask<CredentialList>(ListCredentials{}).credentials;
  std::erase_if(named,
                [&](const CredentialView& held) { return !held.id.starts_with(options.id); });
  if (named.size() != 1 || options.id.empty()) {
    throw Failure(Exit::refused,
                  "that id does not name one token or session; see `baize token list`");
  }
  books.ask<Nothing>(RevokeCredential{named.front().id});
  say(fmt::format("Revoked the {} of {}.", spaced(name_of(named.front().grant)),
                  named.front().name));
  return Exit::fine;
}

}  // namespace baize::cli
