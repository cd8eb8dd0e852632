#include "events/text.h"
#include "projections/counter/counter.h"
#include "projections/invoice/invoices.h"
#include "projections/offers/offers.h"
#include "projections/players/players.h"
#include "schemas/organisation.h"

namespace baize::invoice {
namespace {

/// Its children, or else itself.
std::vector<const Invoice*> payable_parts(const RowSource& rows, const Invoice& invoice) {
  if (invoice.child_ids.empty()) return {&invoice};
  std::vector<const Invoice*> parts;
  parts.reserve(invoice.child_ids.size());
  for (const InvoiceId id : invoice.child_ids) parts.push_back(&rows.get<Invoice>(id));
  return parts;
}

std::optional<std::string> table_of(const RowSource& rows, const Invoice& invoice) {
  if (invoice.parent_id) return table_of(rows, rows.get<Invoice>(*invoice.parent_id));
  counter::Spot spot{.session_id = invoice.session_id};
  if (!spot.session_id) {
    const auto* last = rows.find<counter::LastOrder>(invoice.id);
    if (!last) return std::nullopt;
    spot = rows.get<counter::Order>(last->order_id).spot;
  }
  std::string table = counter::whereabouts_of(rows, spot).table;
  return table.empty() ? std::nullopt : std::optional(std::move(table));
}

Money cash_due(const Invoice& invoice) {
  const Bill& bill = invoice.bill;
  Money due = unsettled(invoice);
  if (invoice.status == Status::pending) {
    due -= sum(bill.lines,
               [](const Line& line) { return line.pay_with ? line.figures.payable : Money{}; });
  }
  return in_cash(bill, due);
}

bool belongs_to(const RowSource& rows, const Invoice& invoice, PlayerId player) {
  return invoice.bill.player_id && players::get_player(rows, *invoice.bill.player_id).id == player;
}

/// OR, two digits of the year, the venue's code, any series between dashes, and the sequence.
const Numbered* find_numbered(const Reading& at, std::string_view number) {
  const std::string text = offers::tidy_code(number);
  const std::string& code = at.rows.get<organisation::Venue>(at.venue_id).code;
  if (text.size() <= 4 + code.size()) return nullptr;
  const std::size_t sequence_at = std::max(4 + code.size(), text.rfind('-') + 1);
  const auto year = parse_integer(text.substr(2, 2));
  const auto sequence = parse_integer(text.substr(sequence_at));
  const auto* found =
      year && sequence ? at.rows.find<Numbered>(at.venue_id, *year, *sequence) : nullptr;
  if (!found) return nullptr;
  const std::string& printed = at.rows.get<Invoice>(found->invoice_id).receipt->number;
  const bool same_series = printed.starts_with(text.substr(0, sequence_at)) &&
                           printed.find('-', sequence_at) == std::string::npos;
  return same_series ? found : nullptr;
}

template <class Listed>
InvoicePage page_of(const RowSource& rows, std::vector<const Listed*> listed, std::int64_t limit,
                    const std::function<bool(const Invoice&)>& wanted) {
  InvoicePage page;
  if (cut_to_page(listed, limit)) page.next = listed.back()->invoice_id;
  for (const Listed* entry : listed) {
    const auto& invoice = rows.get<Invoice>(entry->invoice_id);
    if (wanted(invoice)) page.invoices.push_back(summary_of(rows, invoice));
  }
  return page;
}

}  // namespace

Outcome<const Invoice*> find_invoice(const Reading& at, InvoiceId id) {
  const auto* invoice = at.rows.find<Invoice>(id);
  if (!invoice || invoice->venue_id != at.venue_id) return not_found("invoice_id");
  return invoice;
}

bool can_change(const Invoice& invoice) {
  return invoice.status == Status::pending && !invoice.parent_id && invoice.child_ids.empty();
}

bool was_issued(const RowSource& rows, const Invoice& invoice) {
  const auto is_issued = [&](InvoiceId id) { return rows.get<Invoice>(id).issued_by.has_value(); };
  return invoice.issued_by || std::ranges::any_of(invoice.child_ids, is_issued);
}

Summary summary_of(const RowSource& rows, const Invoice& invoice) {
  const Bill& bill = invoice.bill;
  Summary summary{.id = invoice.id,
                  .status = invoice.status,
                  .created_at = invoice.created_at,
                  .description = bill.lines.empty() ? "" : bill.lines.front().description,
                  .player_id = bill.player_id,
                  .parent_id = invoice.parent_id,
                  .payable = bill.figures.payable,
                  .table = table_of(rows, invoice)};
  if (bill.player_id) summary.player_name = players::get_player(rows, *bill.player_id).name;
  if (invoice.receipt) summary.receipt_number = invoice.receipt->number;
  for (const Invoice* part : payable_parts(rows, invoice)) {
    summary.outstanding_amount += outstanding(*part);
    summary.refunded += refunded(*part);
  }
  return summary;
}

InvoiceView view_of(const RowSource& rows, const Invoice& invoice) {
  const Bill& bill = invoice.bill;
  const Summary summary = summary_of(rows, invoice);
  InvoiceView view{.id = invoice.id,
                   .status = invoice.status,
                   .created_at = invoice.created_at,
                   .player_id = bill.player_id,
                   .player_name = summary.player_name,
                   .session_id = invoice.session_id,
                   .table = summary.table,
                   .parent_id = invoice.parent_id,
                   .lines = bill.lines,
                   .subtotal = bill.figures.subtotal,
                   .manual_discount = bill.figures.manual_discount,
                   .coupon_discount = bill.figures.coupon_discount,
                   .member_discount = bill.figures.member_discount,
                   .service_charge = bill.figures.service_charge,
                   .tax = bill.figures.tax,
                   .rounding = bill.figures.rounding,
                   .payable = bill.figures.payable,
                   .included_tax = bill.figures.included_tax,
                   .taxes = taxes_of(bill.lines),
                   .tenders = invoice.tenders,
                   .change = sum(invoice.tenders, &Tender::change),
                   .outstanding_amount = summary.outstanding_amount,
                   .refunded = summary.refunded,
                   .returned = invoice.returned,
                   .receipt_number = summary.receipt_number,
                   .discount = bill.manual_discount};
  if (bill.coupon_id) view.coupon = rows.get<offers::Campaign>(*bill.coupon_id).code;
  if (bill.tier_id) view.member_offer = rows.get<offers::Tier>(*bill.tier_id).name;
  if (bill.campaign_id) view.member_offer = rows.get<offers::Campaign>(*bill.campaign_id).name;
  for (const RefundId id : invoice.refund_ids) view.refunds.push_back(rows.get<Refund>(id));
  for (const Invoice* part : payable_parts(rows, invoice)) {
    view.paid += paid(*part);
    view.cash_due += cash_due(*part);
    view.forgiven += part->forgiven;
    view.written_off += part->written_off;
    if (part != &invoice) view.children.push_back(summary_of(rows, *part));
  }
  return view;
}

Outcome<InvoiceView> show_invoice(const Reading& at, const ShowInvoice& query) {
  return find_invoice(at, query.invoice_id).map([&](const Invoice* invoice) {
    return view_of(at.rows, *invoice);
  });
}

Outcome<Receipt> show_receipt(const Reading& at, const ShowReceipt& query) {
  const auto* invoice = at.rows.find<Invoice>(query.invoice_id);
  const bool may_see = invoice && (query.viewer_id ? belongs_to(at.rows, *invoice, *query.viewer_id)
                                                   : invoice->venue_id == at.venue_id);
  if (!may_see) return not_found("invoice_id");
  if (!invoice->receipt) return refuse(Refusal::invoice_not_paid);

  const Bill& bill = invoice->as_printed ? *invoice->as_printed : invoice->bill;
  Receipt receipt{invoice->id,          *invoice->receipt, bill.lines,          bill.figures,
                  taxes_of(bill.lines), invoice->tenders,  invoice->prints > 0, invoice->forgiven};
  receipt.proof_token = proof_token(at.secrets, invoice->id);
  for (Tender& tender : receipt.tenders) {
    tender.player_id.reset();
    tender.draws.clear();
  }
  return receipt;
}

Outcome<InvoicePage> list_invoices(const Reading& at, const ListInvoices& query) {
  const auto* player = query.player_id ? players::find_player(at.rows, *query.player_id) : nullptr;
  if (query.player_id && !player) return not_found("player_id");
  const auto wanted = [&](const Invoice& invoice) {
    return invoice.venue_id == at.venue_id &&
           (!player || belongs_to(at.rows, invoice, player->id)) &&
           (!query.unpaid || (is_open(invoice) && invoice.child_ids.empty()));
  };
  const auto page = [&](auto listed) {
    return page_of(at.rows, std::move(listed), query.limit, wanted);
  };

  const std::int64_t limit = query.limit + 1;
  if (query.receipt_number) {
    const auto* numbered = find_numbered(at, *query.receipt_number);
    return numbered ? page(std::vector{numbered}) : InvoicePage{};
  }
  if (query.unpaid) return page(newest<Unpaid>(at.rows, query.before, limit, at.venue_id));
  if (!player) return page(newest<InvoiceAt>(at.rows, query.before, limit, at.venue_id));
  return page(players::newest_of(at.rows, *player, &InvoiceOf::invoice_id, query.before, limit));
}

Outcome<InvoicePage> list_my_receipts(const Reading& at, const ListMyReceipts& query) {
  const auto& me = players::get_player(at.rows, query.player_id);
  return page_of(
      at.rows,
      players::newest_of(at.rows, me, &InvoiceOf::invoice_id, query.before, query.limit + 1),
      query.limit, [](const Invoice& invoice) { return invoice.receipt.has_value(); });
}

std::optional<std::string> label_invoice(const RowSource& rows, const Secrets&, AnyId id) {
  const auto* invoice = rows.find<Invoice>(id_cast<InvoiceId>(id));
  return invoice && invoice->receipt ? std::optional(invoice->receipt->number) : std::nullopt;
}

}  // namespace baize::invoice
