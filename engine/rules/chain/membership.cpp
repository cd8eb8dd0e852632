#include "engine/rules/chain/rules.h"
#include "engine/rules/guards.h"
#include "projections/chain/chain.h"

namespace baize::chain {
namespace {

/// The log keeps only what bears on wallets. They stay stopped until the whole directory has been
/// read, since it says which of them to freeze.
Standing standing_after(Standing was, const sync::NoteProgress& news) {
  if (news.standing == Standing::in_step) return news.has_more ? was : Standing::in_step;
  const bool is_shut_out =
      news.standing == Standing::diverged || news.standing == Standing::superseded;
  return is_shut_out ? news.standing : was;
}

}  // namespace

Outcome<Nothing> note_progress(Context& at, const sync::NoteProgress& command) {
  const auto* known = at.rows.find<Membership>();
  if (!known || known->core_key != command.core_key) {
    if (command.standing != Standing::in_step) return Nothing{};
    at.record(Joined{command.organisation, command.core_key});
  }
  const Membership was = at.rows.get<Membership>();
  // The reading has since been sent back to the start.
  if (command.from_version != was.version) return Nothing{};
  if (command.postponed != was.postponed) {
    at.record(DirectoryRead{command.version, command.postponed});
  } else if (command.version != was.version) {
    at.record(DirectoryRead{command.version});
  }
  if (const Standing now = standing_after(was.standing, command); now != was.standing)
    at.record(StandingChanged{now});
  return Nothing{};
}

Outcome<Nothing> resume_wallets(Context& at, const ResumeWallets&) {
  if (const auto allowed = needs_manager(at); !allowed) return refusal_of(allowed);
  if (standing_of(at.rows) != Standing::restored) return refuse(Refusal::wallet_not_frozen);
  at.record(StandingChanged{Standing::in_step, true});
  return Nothing{};
}

}  // namespace baize::chain
