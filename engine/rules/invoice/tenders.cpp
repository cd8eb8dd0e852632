#include "engine/rules/invoice/tenders.h"

#include "engine/rules/guards.h"
#include "engine/rules/invoice/paperwork.h"
#include "engine/rules/wallet/rules.h"
#include "projections/invoice/figures.h"
#include "projections/players/players.h"
#include "projections/terms/terms.h"

namespace baize::invoice {
namespace {

using terms::Method;

constexpr std::int64_t most_tenders = 250;

class Payment {
 public:
  Payment(Context& at, const Invoice& invoice, bool is_first)
      : at_(at),
        invoice_(invoice),
        bill_(invoice.bill),
        is_first_(is_first),
        due_(unsettled(invoice)) {}

  /// Cash comes last, since it alone is rounded and makes change.
  Outcome<PaymentTaken> take(const std::vector<NewTender>& given) {
    if (const auto redeemed = redeem_lines(); !redeemed) return refusal_of(redeemed);
    Tender cash{Method::cash};
    for (const NewTender& tender : given) {
      if (tender.method == Method::cash) {
        cash.amount += tender.amount;
        cash.tip += tender.tip.value_or(Money{});
        if (!cash.reference) cash.reference = seal_note(at_, bill_.player_id, tender.reference);
      } else if (const auto taken = take_exact(tender); !taken) {
        return refusal_of(taken);
      }
    }
    if (cash.amount.is_positive()) {
      if (due_.is_zero()) return overpaid();
      take_cash(cash);
    } else if (given.empty() && due_.is_positive() && in_cash(bill_, due_).is_zero()) {
      take_cash(cash);
    }
    if (given.empty() && due_.is_positive()) return invalid("tenders", Cause::missing);
    if (std::ssize(invoice_.tenders) + std::ssize(event_.tenders) > most_tenders &&
        due_.is_positive()) {
      return limit_reached("tenders", most_tenders);
    }
    event_.invoice_id = invoice_.id;
    event_.amount = sum(event_.tenders, &Tender::amount);
    event_.is_recovery = invoice_.status == Status::written_off;
    return event_;
  }

 private:
  [[nodiscard]] Refusing overpaid() const {
    return refuse(Refusal::overpayment, {.field = "amount", .limit = due_.minor()});
  }

  void add(Tender tender) {
    due_ -= tender.amount;
    event_.tenders.push_back(std::move(tender));
  }

  Outcome<void> redeem_lines() {
    for (std::int64_t number = 1; is_first_ && number <= std::ssize(bill_.lines); ++number) {
      const Line& line = bill_.lines[number - 1];
      if (!line.pay_with) continue;
      const PlayerId player = players::get_player(at_.rows, *bill_.player_id).id;
      const std::int64_t units = line.units * line.quantity;
      if (auto had = wallet::redeem(at_, player, unit_of(*line.pay_with), units, invoice_.id); !had)
        return had;
      add({.method = *line.pay_with,
           .amount = line.figures.payable,
           .player_id = player,
           .units = units,
           .line = number});
    }
    return {};
  }

  Outcome<void> take_exact(const NewTender& given) {
    if (!is_money(given.method) && (!is_first_ || given.tip))
      return refuse(Refusal::tender_not_allowed);
    if (given.amount > due_) return overpaid();
    Tender tender{.method = given.method,
                  .amount = given.amount,
                  .tip = given.tip.value_or(Money{}),
                  .reference = seal_note(at_, bill_.player_id, given.reference)};
    if (!is_money(given.method)) {
      const auto payer = given.player_id ? given.player_id : bill_.player_id;
      if (!payer) return invalid("player_id", Cause::missing);
      const auto* player = players::find_player(at_.rows, *payer);
      if (!player) return not_found("player_id");
      tender.player_id = player->id;
      if (auto drawn = draw(tender); !drawn) return drawn;
    }
    add(std::move(tender));
    return {};
  }

  Outcome<void> draw(Tender& tender) {
    if (tender.method == Method::wallet) {
      return wallet::spend(at_, *tender.player_id, invoice_.id, tender.amount).map([&](auto draws) {
        tender.draws = std::move(draws);
      });
    }
    const auto settings = terms::settings_of(at_);
    const Money value = tender.method == Method::points   ? settings.point_value
                        : tender.method == Method::tokens ? settings.token_value
                                                          : Money{};
    if (value.is_zero()) return refuse(Refusal::tender_not_allowed, {.field = "method"});
    // A point or a token gives no change.
    tender.units = (tender.amount.minor() + value.minor() - 1) / value.minor();
    return wallet::redeem(at_, *tender.player_id, unit_of(tender.method), tender.units,
                          invoice_.id);
  }

  void take_cash(Tender cash) {
    const Money rounded = in_cash(bill_, due_);
    if (rounded != due_ && cash.amount >= rounded) {
      event_.rounding = share_over(rounded - due_, invoice_.returned, [&](const Returned& back) {
        const Line& line = bill_.lines[back.line - 1];
        return line.pay_with ? Money{} : line.figures.payable - back.amount;
      });
      due_ = rounded;
    }
    cash.change = std::max(cash.amount - due_, Money{});
    cash.amount -= cash.change;
    add(std::move(cash));
  }

  Context& at_;
  const Invoice& invoice_;
  const Bill& bill_;
  bool is_first_;
  Money due_;
  PaymentTaken event_;
};

}  // namespace

Outcome<PaymentTaken> take_tenders(Context& at, const Invoice& invoice, const Pay& command,
                                   bool is_first) {
  return Payment(at, invoice, is_first).take(command.tenders);
}

}  // namespace baize::invoice
