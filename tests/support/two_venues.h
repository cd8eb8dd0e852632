#pragma once

#include "engine/rules/chain/rules.h"
#include "engine/rules/roaming/rules.h"
#include "projections/chain/chain.h"
#include "projections/chain/offers.h"
#include "projections/roaming/roaming.h"
#include "tests/support/till.h"

namespace baize::testing {

/// A till that has joined a chain.
struct Branch : Till {
  Branch() { given(chain::note_progress, {.organisation = "Clubs", .core_key = "key"}); }

  Outcome<Nothing> adopt(const sync::Entry& entry, Position offered = INT64_MAX) {
    const ActorId own = std::exchange(actor, id_cast<ActorId>(chain::head_office));
    auto outcome = when(chain::adopt, {entry, offered});
    actor = own;
    return outcome;
  }
  void meet(const Branch& other, std::vector<Position> forks = {}) {
    accepted(adopt({.topic = chain::Topic::peer,
                    .id = id_cast(other.venue),
                    .peer = chain::Peer{other.venue, other.venue, "X", "Other", "EUR", "", 1,
                                        std::move(forks)}}));
  }
  sync::Entry entry_of(PlayerId player) {
    Memo memo;
    return {.topic = chain::Topic::person,
            .id = id_cast(player),
            .currency = "EUR",
            .person = chain::person_of({engine().rows(), engine().secrets(), memo}, player)};
  }

  /// Over all its holders.
  std::int64_t total(Ledger ledger) {
    Money sum;
    for (const Balance* balance : engine().rows().scan(under<Balance>(ledger), no_limit)) {
      if (balance->unit == Unit::money) sum += balance->amount;
    }
    return sum.minor();
  }
};

/// Mei's wallet is at `home`, and she is visiting `away`. Nothing passes between them unless a test
/// passes it.
struct TwoVenues {
  TwoVenues() {
    home.meet(away);
    away.meet(home);
    accepted(away.adopt(home.entry_of(mei)));
    away.mei = mei;
  }

  /// What a link does for a command, up to the asking.
  template <class Reply, class Input>
  Outcome<Reply> attempt(Outcome<Reply> (*rule)(Context&, const Input&), const Input& input,
                         Enquiries& enquiries) {
    Submission submission = away.submission();
    submission.enquiries = &enquiries;
    submission.commands.push_back(House::command(rule, input));
    Answer answer = away.submit(std::move(submission));
    if (!answer.replies) return refusal_of(answer.replies);
    return answer.replies->front().as<Reply>();
  }

  /// All of it, with the home answering. The capture is left unsent.
  template <class Reply, class Input>
  Outcome<Reply> visit(Outcome<Reply> (*rule)(Context&, const Input&), const Input& input) {
    for (Enquiries enquiries;;) {
      auto outcome = attempt(rule, input, enquiries);
      const Value question = std::exchange(enquiries.question, {});
      if (outcome || !question) {
        away.given(roaming::void_holds, {});
        return outcome;
      }
      const auto hold = away.given(roaming::ask_for_hold, question.as<roaming::Want>());
      const auto grant = home.when(roaming::place_hold, hold);
      enquiries.answers.push_back(
          Value::of(grant ? *grant : roaming::Grant{hold.hold_id, hold.want, {}, grant.error()}));
    }
  }

  Outcome<Till::Bill> pay_away(std::int64_t amount) {
    return visit(invoice::pay,
                 {away.bill({thing(amount)}, mei).id, {{terms::Method::wallet, cents(amount)}}});
  }

  static void deliver(Branch& from, Branch& to) {
    from.given(roaming::send_home, {to.venue});
    const auto notes = roaming::notes_for(from.engine().rows(), to.venue);
    from.given(roaming::acknowledge, to.given(roaming::take_notes, notes));
  }
  void deliver() { deliver(away, home); }

  void check_books() {
    CHECK(home.total(Ledger::chain_venues) == -away.total(Ledger::chain_venues));
    home.check_books();
    away.check_books();
  }

  Branch home;
  Branch away;
  PlayerId mei = home.mei;
};

}  // namespace baize::testing
