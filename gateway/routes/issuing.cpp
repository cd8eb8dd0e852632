#include "gateway/routes/issuing.h"

#include <algorithm>

#include "engine/machine/time.h"
#include "engine/rules/staff/rules.h"
#include "projections/staff/staff.h"

namespace baize::gateway {

using namespace staff;

Issued issue(Site& site, Credential credential, std::optional<Duration> life) {
  credential.issued_at = real_time();
  if (life) credential.expires_at = credential.issued_at + *life;
  credential.position = site.engine.position();
  const std::string token = site.credentials.issue(credential);
  return {.id = Credentials::id_of(token), .token = token, .expires_at = credential.expires_at};
}

Issued as_link(Issued issued, std::string_view page, const std::string& base) {
  issued.path = std::string(page) + "#" + issued.token;
  if (!base.empty()) issued.url = base + *issued.path;
  return issued;
}

void as_program(const CallPtr& call, std::string name, std::function<Issued(ActorId)> work) {
  static const Rule rule = rule_of("name a program", name_program);
  Submission naming{call->caller.actor_id, call->venue_id};
  naming.commands.push_back({&rule, Value::of(NameProgram{std::move(name)})});
  call->site.engine.submit(std::move(naming), [call, work = std::move(work)](Answer named) {
    call->answer_with([&]() -> Outcome<Issued> {
      if (!named.replies) return refusal_of(named.replies);
      return work(named.replies->front().as<Program>().id);
    });
  });
}

CredentialList credentials_where(const Site& site,
                                 const std::function<bool(const Caller&)>& wanted) {
  const RowSource& rows = site.engine.rows();
  CredentialList list;
  for (const auto& [id, credential] : site.credentials.all()) {
    const auto holder = holder_of(id, site.credentials, rows);
    if (!holder || !wanted(*holder)) continue;
    const auto name = label_actor(rows, site.engine.secrets(), id_cast(holder->actor_id));
    list.credentials.push_back({id, credential.grant, name.value_or(""), holder->role,
                                credential.issued_at, credential.expires_at});
  }
  std::ranges::sort(list.credentials, {}, &CredentialView::issued_at);
  return list;
}

Refusing too_many_attempts(Call& call, Duration wait) {
  call.add_header("Retry-After", std::to_string((wait.micros / seconds(1).micros) + 1));
  return refuse(Refusal::too_many_attempts);
}

}  // namespace baize::gateway
