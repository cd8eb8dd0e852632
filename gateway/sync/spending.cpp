#include "gateway/sync/spending.h"

#include "engine/rules/roaming/rules.h"
#include "gateway/links/doorway.h"
#include "gateway/sync/wire.h"
#include "projections/roaming/roaming.h"

namespace baize::gateway {
namespace {

/// A payment has at most twenty tenders.
constexpr std::size_t most_holds = 24;

/// Any other refusal says only that the home could not decide.
bool is_a_verdict(Refusal code) {
  return code == Refusal::insufficient_funds || code == Refusal::wallet_frozen ||
         code == Refusal::wallet_elsewhere;
}

class Spending : public std::enable_shared_from_this<Spending> {
 public:
  Spending(Site& site, Submission submission, Engine::Respond respond)
      : site_(site), submission_(std::move(submission)), respond_(std::move(respond)) {
    submission_.enquiries = &enquiries_;
  }

  void submit() {
    const auto self = shared_from_this();
    site_.engine.submit({self, &submission_},
                        [self](Answer answer) { self->consider(std::move(answer)); });
  }

 private:
  void consider(Answer answer) {
    answer_ = std::move(answer);
    const Value question = std::exchange(enquiries_.question, {});
    if (!question || answer_.replies || !site_.neighbours->can_ask()) return finish();
    if (enquiries_.answers.size() >= most_holds) {
      answer_.replies = limit_reached("holds", most_holds);
      return finish();
    }
    const auto& want = question.as<roaming::Want>();
    if (submission_.dry_run) return ask({.want = want});

    submit_own(command_for<roaming::ask_for_hold>(want), [self = shared_from_this()](Answer asked) {
      const auto hold = reply_in<roaming::PlaceHold>(std::move(asked));
      if (!hold) return self->finish();
      self->asked_.push_back(hold->hold_id);
      self->ask(*hold);
    });
  }

  void ask(const roaming::PlaceHold& hold) {
    ask_home(site_, hold.want.home_id, {.hold = hold},
             [self = shared_from_this(), hold](const std::optional<sync::Response>& response) {
               self->hear(hold,
                          sync::reply_in<roaming::Grant>(response, Refusal::home_unreachable));
             });
  }

  void hear(const roaming::PlaceHold& hold, const Outcome<roaming::Grant>& reply) {
    if (!reply && !is_a_verdict(reply.error().code)) return finish();
    roaming::Grant grant{hold.hold_id, hold.want};
    if (reply) grant.draws = reply->draws;
    if (!reply) grant.refused = reply.error();
    // Ids of position 0 are no real hold's.
    if (submission_.dry_run) grant.hold_id = {enquiries_.answers.size() + 1};
    enquiries_.answers.push_back(Value::of(std::move(grant)));
    submit();
  }

  /// Should the void not commit, the next start makes it.
  void finish() {
    if (!asked_.empty())
      submit_own(command_for<roaming::void_holds>(roaming::VoidHolds{asked_}),
                 [](const Answer&) {});
    respond_(std::move(answer_));
  }

  void submit_own(Command command, Engine::Respond respond) {
    Submission own{submission_.actor_id, submission_.venue_id};
    own.commands.push_back(std::move(command));
    site_.engine.submit(std::move(own), std::move(respond));
  }

  Site& site_;
  Submission submission_;
  Engine::Respond respond_;
  Enquiries enquiries_;
  std::vector<TransferId> asked_;
  Answer answer_;
};

}  // namespace

void submit_with_holds(Site& site, Submission submission, Engine::Respond respond) {
  if (!site.neighbours) return site.engine.submit(std::move(submission), std::move(respond));
  std::make_shared<Spending>(site, std::move(submission), std::move(respond))->submit();
}

void ask_home(Site& site, VenueId home, sync::Request request, Neighbours::Then then) {
  site.engine.read(
      {}, [home](const Reading& at) { return Value::of(roaming::notes_for(at.rows, home)); },
      [&site, home, request = std::move(request), then = std::move(then)](Answer read) mutable {
        auto notes = reply_in<roaming::TakeNotes>(std::move(read));
        const auto* peer = site.engine.rows().find<chain::Peer>(home);
        if (!notes || !peer || !site.neighbours) return then(std::nullopt);
        if (!notes->notes.empty()) request.notes = std::move(*notes);
        site.neighbours->ask_peer(*peer, std::move(request), std::move(then));
      });
}

}  // namespace baize::gateway
