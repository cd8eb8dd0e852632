#include "replay/marks.h"

#include <algorithm>
#include <array>

#include "schemas/cage.h"
#include "schemas/cash.h"
#include "schemas/counter.h"
#include "schemas/feed.h"
#include "schemas/hall.h"
#include "schemas/home.h"
#include "schemas/invoice.h"
#include "schemas/moving_in.h"
#include "schemas/rake.h"
#include "schemas/rental.h"
#include "schemas/roaming.h"
#include "schemas/timekeeping.h"
#include "schemas/tournament.h"

namespace baize {
namespace {

using enum audit::Mark;

struct Marking {
  const Type* event;
  audit::Mark mark;
  /// The field that says how much.
  std::string_view amount;
};

constexpr std::array markings{
    Marking{&invoice::Refunded::schema, refund, "amount"},
    Marking{&wallet::DepositRefunded::schema, refund, "paid_out"},
    Marking{&wallet::Withdrawn::schema, refund, "amount"},
    Marking{&tournament::TicketRefunded::schema, refund, "amount"},

    Marking{&invoice::InvoiceCancelled::schema, void_, "amount"},
    Marking{&invoice::DebtWrittenOff::schema, void_, "amount"},
    Marking{&counter::OrderVoided::schema, void_, "amount"},
    Marking{&cage::SlipVoided::schema, void_, "amount"},
    Marking{&rake::TakeVoided::schema, void_, "rake"},
    Marking{&cash::SessionVoided::schema, void_},
    Marking{&home::BuyInVoided::schema, void_, "was"},
    Marking{&home::CreditVoided::schema, void_, "was"},
    Marking{&home::PaymentVoided::schema, void_, "was"},
    Marking{&tournament::PayoutVoided::schema, void_, "amount"},
    Marking{&tournament::TournamentCancelled::schema, void_},

    Marking{&invoice::LinesComped::schema, comp, "amount"},
    Marking{&wallet::BonusGranted::schema, comp, "amount"},

    Marking{&cash::RuleOverridden::schema, override},
    Marking{&hall::SessionForcedToEnd::schema, override},
    Marking{&rental::DepositForfeited::schema, override, "amount"},
    Marking{&roaming::WalletThawed::schema, override, "adjustment"},
    Marking{&roaming::HoldReleased::schema, override, "amount"},
    Marking{&audit::FindingClosed::schema, override},
    Marking{&feed::FindingWrittenOff::schema, override},

    Marking{&ActionUndone::schema, correction},
    Marking{&hall::TimesCorrected::schema, correction},
    Marking{&hall::SessionReopened::schema, correction},
    Marking{&home::BuyInCorrected::schema, correction},
    Marking{&home::CreditCorrected::schema, correction},
    Marking{&home::CashOutUndone::schema, correction},
    Marking{&tournament::BustUndone::schema, correction},
    Marking{&tournament::DealUndone::schema, correction},
    Marking{&invoice::InvoiceAdjusted::schema, correction},
    Marking{&moving_in::SaleCorrected::schema, correction, "difference"},
    Marking{&feed::TopUpDecided::schema, correction},
    Marking{&roaming::DebtAdjusted::schema, correction, "amount"},
    Marking{&audit::JournalAdjusted::schema, correction},
    Marking{&timekeeping::ClockSet::schema, correction},

    Marking{&CommandRefused::schema, refusal},
};

/// A void's refund is counted with the void, a top-up's bonus was earned, and a hold that no
/// manager forced was simply not needed.
bool is_routine(Ref event) {
  const auto* refunded = event.get_if<invoice::Refunded>();
  const auto* bonus = event.get_if<wallet::BonusGranted>();
  const auto* released = event.get_if<roaming::HoldReleased>();
  return (refunded && refunded->is_void) || (bonus && bonus->deposit_id) ||
         (released && !released->reason);
}

}  // namespace

std::optional<Marked> mark_of(Ref event) {
  const auto* marking = std::ranges::find(markings, event.type, &Marking::event);
  if (marking == markings.end() || is_routine(event)) return std::nullopt;
  Marked marked{marking->mark};
  if (const Field* amount = event.type->field(marking->amount)) {
    marked.amount = Money{amount->load(amount->in(event.object))};
  }
  const Field* approver = event.type->field("approved_by");
  marked.approved = approver && approver->in(event.object);
  return marked;
}

std::vector<const Type*> kinds_marked(audit::Mark mark) {
  std::vector<const Type*> kinds;
  for (const Marking& marking : markings) {
    if (marking.mark == mark) kinds.push_back(marking.event);
  }
  return kinds;
}

}  // namespace baize
