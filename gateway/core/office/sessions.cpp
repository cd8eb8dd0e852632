#include "events/text.h"
#include "gateway/access/passwords.h"
#include "gateway/core/directory.h"
#include "gateway/core/office/office.h"
#include "projections/chain/chain.h"

namespace baize::core {
namespace {

Outcome<staff::Me> start_session(Visit& at, const Bearer& bearer) {
  const Duration life = bearer.player_id ? gateway::player_session : gateway::staff_session;
  const std::string token = issue(at.database, bearer, staff::Grant::session, life).token;
  at.holder = holder_of(at.database, token).value();
  at.headers.emplace_back("Set-Cookie", gateway::cookie_for(token, life, at.request));
  return show_caller(at, {});
}

/// Counts an attempt against an address and an account, unless either has had too many.
class Attempt {
 public:
  Attempt(Visit& at, std::optional<std::string> account)
      : premises_(at.premises), address_(at.request.address), account_(std::move(account)) {
    const std::scoped_lock lock(premises_.counting);
    wait_ = std::max(premises_.attempts_by_address.wait(address_),
                     account_ ? premises_.attempts_by_account.wait(*account_) : Duration{});
    if (!is_allowed()) {
      at.headers.emplace_back("Retry-After", std::to_string(in_seconds(wait_) + 1));
      return;
    }
    premises_.attempts_by_address.count(address_);
    if (account_) premises_.attempts_by_account.count(*account_);
  }

  [[nodiscard]] bool is_allowed() const { return wait_ <= Duration{}; }

  void take_back() {
    const std::scoped_lock lock(premises_.counting);
    premises_.attempts_by_address.take_back(address_);
    if (account_) premises_.attempts_by_account.take_back(*account_);
  }

 private:
  Premises& premises_;
  std::string address_;
  std::optional<std::string> account_;
  Duration wait_;
};

}  // namespace

Outcome<staff::Me> sign_in(Visit& at, const staff::SignIn& request) {
  Attempt attempt(at, lower_case(request.email));
  if (!attempt.is_allowed()) return refuse(Refusal::too_many_attempts);
  const auto user = find_user(at.database, request.email);
  const auto is_right =
      gateway::is_password(request.password, user ? user->password_hash : std::nullopt);
  if (is_right && !*is_right) return refuse(Refusal::invalid_credentials);
  attempt.take_back();
  if (!is_right) return refusal_of(is_right);
  return start_session(at, user->bearer);
}

Outcome<staff::Me> sign_in_by_link(Visit& at, const staff::SignInByLink& request) {
  Attempt attempt(at, std::nullopt);
  if (!attempt.is_allowed()) return refuse(Refusal::too_many_attempts);
  const auto bearer = redeem_link(at.database, request.token);
  if (!bearer) return refuse(Refusal::invalid_credentials);
  attempt.take_back();
  return start_session(at, *bearer);
}

Outcome<Nothing> sign_out(Visit& at, const staff::SignOut&) {
  at.database.run("DELETE FROM baize_core.credentials WHERE id = $1 AND kind = 'session'",
                  at.holder.caller.credential_id);
  if (at.holder.caller.by_cookie)
    at.headers.emplace_back("Set-Cookie", gateway::cookie_for("", {}, at.request));
  return Nothing{};
}

Outcome<staff::Me> show_caller(Visit& at, const staff::ShowCaller&) {
  // ISO 4217 has XXX for no currency, as it is until a venue has called.
  const pg::Row known = at.database.get(R"(
    SELECT name, coalesce(currency, 'XXX') AS currency, coalesce(exponent, 2) AS exponent, now(),
      coalesce((SELECT zone FROM baize.venues WHERE organisation_id = $1 ORDER BY store_id, venue_id LIMIT 1),
               'UTC') AS zone
    FROM baize_core.organisations WHERE id = $1)",
                                        at.organisation());
  const gateway::Caller& caller = at.holder.caller;
  staff::Me me{.name = at.holder.name,
               .role = caller.role,
               .venue_ids = {id_cast<VenueId>(chain::head_office)},
               .zone = known["zone"].text(),
               .currency = known["currency"].text(),
               .exponent = known["exponent"].number(),
               .player_id = caller.player_id,
               .now = known["now"].instant(),
               .public_url = at.premises.own_url,
               .chain = known["name"].text(),
               .is_core = true};
  if (!caller.actor_id.is_nobody()) me.id = caller.actor_id;
  if (!caller.player_id) return me;
  if (const auto person = Directory(at.database, at.organisation()).find_person(*caller.player_id))
    me.name = person->entry.person->name;
  return me;
}

}  // namespace baize::core
