// Refunds, voids and comps are open to operators here, because their rules take a manager's
// approval in place of a manager.

#include "engine/rules/drawer/rules.h"
#include "engine/rules/invoice/rules.h"
#include "engine/rules/offers/rules.h"
#include "engine/rules/terms/rules.h"
#include "engine/rules/wallet/rules.h"
#include "gateway/routes/areas.h"
#include "projections/drawer/drawers.h"
#include "projections/invoice/invoices.h"
#include "projections/offers/offers.h"
#include "projections/takings/reports.h"
#include "projections/terms/terms.h"
#include "projections/wallet/wallets.h"

namespace baize::gateway {
namespace {

void add_offers(Routes& table) {
  using namespace offers;
  table.query("/api/v1/settings", readers, terms::show_settings);
  table.command("PUT", "/api/v1/settings", managers, terms::change_settings);
  table.query("/api/v1/tiers", readers, list_tiers);
  table.command("POST", "/api/v1/tiers", managers, add_tier);
  table.command("PUT", "/api/v1/tiers/{tier_id}", managers, change_tier);
  table.query("/api/v1/items", readers, list_items);
  table.command("POST", "/api/v1/items", managers, add_item);
  table.command("PUT", "/api/v1/items/{item_id}", managers, change_item);
  table.query("/api/v1/top-up-offers", readers, list_top_up_offers);
  table.command("POST", "/api/v1/top-up-offers", managers, add_top_up_offer);
  table.command("PUT", "/api/v1/top-up-offers/{offer_id}", managers, change_top_up_offer);
  table.query("/api/v1/campaigns", readers, list_campaigns);
  table.command("POST", "/api/v1/campaigns", managers, add_campaign);
  table.command("PUT", "/api/v1/campaigns/{campaign_id}", managers, change_campaign);
  table.query("/api/v1/campaigns/{campaign_id}/uses", readers, list_uses);
}

void add_invoices(Routes& table) {
  using namespace invoice;
  table.query("/api/v1/invoices", readers, list_invoices).live("/ws/invoices");
  table.command("POST", "/api/v1/invoices", operators, raise_invoice);
  table.query("/api/v1/invoices/{invoice_id}", readers, show_invoice)
      .live("/ws/invoices/{invoice_id}");
  table.command("PUT", "/api/v1/invoices/{invoice_id}", operators, revise_invoice);
  table.command("POST", "/api/v1/invoices/{invoice_id}/lines", operators, add_lines);
  table.command("PUT", "/api/v1/invoices/{invoice_id}/lines/{line}", operators, discount_line);
  table.command("DELETE", "/api/v1/invoices/{invoice_id}/lines/{line}", operators, remove_line);
  table.command("POST", "/api/v1/invoices/{invoice_id}/comp", operators, comp);
  table.command("POST", "/api/v1/invoices/{invoice_id}/split", operators, split_invoice);
  table.command("DELETE", "/api/v1/invoices/{invoice_id}/split", operators, unsplit);
  table.command("POST", "/api/v1/invoices/{invoice_id}/issue", operators, invoice::issue);
  table.command("POST", "/api/v1/invoices/{invoice_id}/payments", operators, pay);
  table.command("POST", "/api/v1/invoices/{invoice_id}/refunds", operators, refund);
  table.command("POST", "/api/v1/invoices/{invoice_id}/cancel", operators, cancel);
  table.command("POST", "/api/v1/invoices/{invoice_id}/write-off", operators, write_off);
  table.query("/api/v1/invoices/{invoice_id}/receipt", readers | members, show_receipt)
      .shareable("invoice_id");
  table.command("POST", "/api/v1/invoices/{invoice_id}/prints", operators, print_receipt);
  table.command("POST", "/api/v1/invoices/{invoice_id}/refunds/{refund_id}/prints", operators,
                print_credit_note);
  table.query("/api/v1/me/receipts", members, list_my_receipts);
}

void add_wallets(Routes& table) {
  using namespace wallet;
  table.query("/api/v1/wallets/{player_id}", readers, show_wallet).live("/ws/wallets/{player_id}");
  table.query("/api/v1/wallets/{player_id}/statement", readers, show_statement);
  table.query("/api/v1/wallets/{player_id}/deposits", readers, list_deposits);
  table.command("POST", "/api/v1/wallets/{player_id}/deposits", operators, make_deposit);
  table.query("/api/v1/wallets/{player_id}/deposits/{deposit_id}/refund-quote", readers,
              quote_refund);
  table.command("POST", "/api/v1/wallets/{player_id}/deposits/{deposit_id}/refunds", operators,
                refund_deposit);
  table.command("POST", "/api/v1/wallets/{player_id}/withdrawals", operators, withdraw);
  table.command("POST", "/api/v1/wallets/{player_id}/bonuses", operators, grant_bonus);
  table.command("POST", "/api/v1/wallets/{player_id}/stamps", operators, award_stamps);
  table.command("POST", "/api/v1/wallets/{player_id}/rewards", operators, grant_rewards);
  table.query("/api/v1/me/wallet", members, show_my_wallet).live("/ws/me/wallet");
  table.query("/api/v1/me/wallet/statement", members, show_my_statement);
}

void add_shifts(Routes& table) {
  using namespace drawer;
  table.query("/api/v1/drawers", readers, list_drawers).live("/ws/drawers");
  table.command("POST", "/api/v1/drawers", managers, add_drawer);
  table.command("PUT", "/api/v1/drawers/{drawer_id}", managers, rename_drawer);
  table.query("/api/v1/shifts", readers, list_shifts);
  table.command("POST", "/api/v1/shifts", operators, open_shift);
  table.query("/api/v1/shifts/{shift_id}", readers, show_shift).live("/ws/shifts/{shift_id}");
  table.query("/api/v1/shifts/{shift_id}/takings", overseers, show_takings)
      .live("/ws/shifts/{shift_id}/takings");
  table.command("POST", "/api/v1/shifts/{shift_id}/movements", operators, move_cash);
  table.command("POST", "/api/v1/shifts/{shift_id}/close", operators, close_shift);
}

void add_takings(Routes& table) {
  using namespace takings;
  table.query("/api/v1/reports/revenue", readers, report_revenue).report();
  table.query("/api/v1/reports/venues", inspectors, report_venues).report();
  table.query("/api/v1/reports/exceptions", readers, report_exceptions).report();
  table.query("/api/v1/reports/tax", readers, report_tax).report();
  table.query("/api/v1/reports/spenders", readers, report_spenders).report();
  table.query("/api/v1/reports/sources", readers, list_sources).report();
  table.query("/api/v1/reports/trial-balance", overseers, report_trial_balance).report();
  table.query("/api/v1/reports/outstanding", readers, report_outstanding).report();
  table.query("/api/v1/reports/wallets", readers, report_wallets).report();
  table.query("/api/v1/reports/table-history", readers, report_table_history).report();
}

}  // namespace

void add_till_routes(Routes& table) {
  add_offers(table);
  add_invoices(table);
  add_wallets(table);
  add_shifts(table);
  add_takings(table);
}

}  // namespace baize::gateway
