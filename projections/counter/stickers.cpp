#include <algorithm>

#include "projections/cash/floor.h"
#include "projections/counter/counter.h"
#include "projections/hall/hall.h"
#include "projections/organisation/organisation.h"
#include "projections/terms/terms.h"
#include "projections/tokens.h"

namespace baize::counter {
namespace {

constexpr PrintedTokens sticker_tokens{"counter.sticker", "", "."};

bool is_taxed_on_top(const offers::Item& item, const terms::Settings& settings) {
  return item.tax_rate.value_or(settings.tax_rate).millionths > 0 &&
         !item.tax_inclusive.value_or(settings.tax_inclusive);
}

void list_dishes(const Reading& at, PhoneMenu& menu) {
  const auto settings = terms::settings_of(at);
  menu.has_extras = settings.service_charge_rate.millionths > 0;
  auto all = show_menu(at, {});
  for (Dish& dish : all->dishes) {
    const auto& item = at.rows.get<offers::Item>(dish.item_id);
    if (item.staff_only) continue;
    menu.has_extras |= is_taxed_on_top(item, settings);
    dish.sold_out |= dish.left.value_or(1) <= 0;
    dish.left.reset();
    menu.dishes.push_back(std::move(dish));
  }
}

}  // namespace

Outcome<StickerView> sticker_on(const Reading& at, AnyId table) {
  StickerView view{table};
  if (const auto timed = hall::find_table(at, id_cast<HallTableId>(table))) {
    view.table = (*timed)->setup.name;
  } else if (const auto poker = cash::find_table(at, id_cast<CashTableId>(table))) {
    view.table = std::to_string((*poker)->setup.table_number);
    view.is_poker = true;
  } else {
    return not_found("table_id");
  }
  if (const auto* on = at.rows.find<StickerOn>(table)) view.sticker_id = on->sticker_id;
  return view;
}

Outcome<const Sticker*> find_sticker(const Reading& at, StickerId id) {
  const auto* sticker = at.rows.find<Sticker>(id);
  if (!sticker || sticker->venue_id != at.venue_id || sticker->is_revoked)
    return not_found("sticker_id");
  return sticker;
}

const Sticker* opened_by(const RowSource& rows, const Secrets& secrets, std::string_view token) {
  const auto id = sticker_tokens.opened_by(secrets, token);
  const auto* sticker = id ? rows.find<Sticker>(id_cast<StickerId>(*id)) : nullptr;
  return sticker && !sticker->is_revoked ? sticker : nullptr;
}

Outcome<Stickers> list_stickers(const Reading& at, const ListStickers&) {
  Stickers list;
  const auto add = [&](AnyId table) {
    StickerView& view = list.stickers.emplace_back(sticker_on(at, table).value());
    if (view.sticker_id) view.token = sticker_tokens.of(at.secrets, id_cast(*view.sticker_id));
  };
  for (const auto* table : hall::tables_of(at)) add(id_cast(table->id));
  for (const auto* table : cash::tables_of(at)) add(id_cast(table->id));
  return list;
}

Outcome<PhoneMenu> show_phone_menu(const Reading& at, const ShowPhoneMenu& query) {
  const auto on = find_sticker(at, query.sticker_id).and_then([&](const Sticker* sticker) {
    return sticker_on(at, sticker->table_id);
  });
  if (!on) return refusal_of(on);

  const Currency currency = organisation::currency_of(at.rows);
  PhoneMenu menu{at.rows.get<organisation::Venue>(at.venue_id).name, on->table, currency.code,
                 currency.exponent};
  if (on->is_poker) {
    const auto& table = at.rows.get<cash::CashTable>(id_cast<CashTableId>(on->table_id));
    menu.in_play = cash::occupied(table) > 0;
    menu.seats = std::ssize(table.seats);
  } else {
    const auto& table = at.rows.get<hall::HallTable>(id_cast<HallTableId>(on->table_id));
    menu.in_play = table.session_id.has_value();
  }
  list_dishes(at, menu);
  return menu;
}

std::optional<std::string> label_sticker(const RowSource& rows, const Secrets& secrets, AnyId id) {
  const auto* sticker = rows.find<Sticker>(id_cast<StickerId>(id));
  if (!sticker) return std::nullopt;
  auto table = hall::label_table(rows, secrets, sticker->table_id);
  if (!table) table = cash::label_table(rows, secrets, sticker->table_id);
  return "QR " + table.value_or("");
}

}  // namespace baize::counter
