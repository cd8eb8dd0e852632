#include "gateway/setup/wizard.h"

#include <fcntl.h>
#include <fmt/core.h>

#include "engine/machine/time.h"
#include "engine/rules/setup/rules.h"
#include "engine/startup.h"
#include "engine/wizard_folder.h"
#include "events/json_reader.h"
#include "events/json_writer.h"
#include "gateway/access/caller.h"
#include "gateway/access/passwords.h"

namespace baize::gateway {
namespace {

std::string wizard_folder_in(const std::string& data) {
  return fmt::format("{}/{}", data, wizard_folder);
}

std::string made_wizard_folder(const std::string& data) {
  make_folder(data);
  make_folder(wizard_folder_in(data));
  return wizard_folder_in(data);
}

/// Throws if the books refuse anything, so that the directory does not become a store.
std::string furnish_and_sign_in(const DataDirectory& directory, const setup::Draft& draft) {
  Engine engine(directory, {.keeps_deadlines = false});
  const Rule rule = rule_of("furnish", setup::furnish);
  Submission furnishing{.venue_id = engine.rows().get<organisation::Organisation>().venue_ids[0],
                        .authority = {.is_a_managers = true}};
  furnishing.commands.push_back({&rule, Value::of(draft.plan)});
  std::optional<Answer> answer;
  engine.submit(std::move(furnishing), [&](Answer given) { answer = std::move(given); });
  engine.loop().run_until([&] { return answer.has_value(); });
  if (!answer->replies) throw StoreError(answer->replies.error().message);

  const ActorId owner = answer->replies->front().as<staff::User>().id;
  Credentials credentials(directory);
  credentials.set_password_hash(owner, draft.password_hash.value());
  return credentials.issue({.grant = staff::Grant::session,
                            .actor_id = owner,
                            .issued_at = real_time(),
                            .expires_at = real_time() + staff_session,
                            .position = answer->position});
}

}  // namespace

Wizard::Wizard(std::string data)
    : data_(std::move(data)),
      folder_(made_wizard_folder(data_)),
      lock_(folder_, O_RDONLY | O_DIRECTORY) {
  if (!lock_.try_lock()) {
    throw StoreError(fmt::format("another server is already setting up {}. Its link is in {}/link",
                                 data_, folder_));
  }
  token_ = read_if_sound(folder_ + "/token").value_or(Credentials::new_token());
  replace_checked(folder_ + "/token", token_);
  if (const auto json = read_if_sound(folder_ + "/answers")) {
    if (const auto draft = read_reply(setup::Draft::schema, *json))
      draft_ = draft->as<setup::Draft>();
  }
}

void Wizard::clear_away(const std::string& data) { remove_tree(wizard_folder_in(data)); }

bool Wizard::is_over() const { return exists(data_ + "/format"); }

void Wizard::post_link(std::string_view text) const { replace_file(folder_ + "/link", text); }

Outcome<void> Wizard::admit(std::string_view token) const {
  if (is_over()) return refuse(Refusal::already_set_up);
  // By their hashes, so that the time it takes says nothing about the token.
  if (Credentials::id_of(token) != Credentials::id_of(token_))
    return refuse(Refusal::invalid_credentials);
  return {};
}

Outcome<setup::Progress> Wizard::answer(const setup::AnswerWizard& answers) {
  if (const auto admitted = admit(answers.token); !admitted) return refusal_of(admitted);
  auto plan = setup::answered(draft_.plan, answers);
  if (!plan) return refusal_of(plan);
  setup::Draft draft{std::move(*plan), draft_.password_hash};
  if (answers.owner && answers.owner->password) {
    auto hash = argon2id(*answers.owner->password);
    if (!hash) return refusal_of(hash);
    draft.password_hash = std::move(*hash);
  }

  if (draft != draft_) replace_checked(folder_ + "/answers", to_json(draft));
  draft_ = std::move(draft);
  return setup::progress_of(draft_.plan);
}

Outcome<std::string> Wizard::finish(const setup::FinishWizard& request) {
  if (const auto admitted = admit(request.token); !admitted) return refusal_of(admitted);
  const auto found = setup::founding_of(draft_.plan);
  if (!found) return refusal_of(found);

  std::string session;
  const auto created = create_store(data_, *found, [&](const DataDirectory& directory) {
    session = furnish_and_sign_in(directory, draft_);
  });
  if (!created) return refusal_of(created);
  return session;
}

}  // namespace baize::gateway
