#include <array>

#include "cli/demo/demo.h"
#include "schemas/booking_api.h"
#include "schemas/counter_api.h"
#include "schemas/drawer_api.h"
#include "schemas/hall_api.h"
#include "schemas/offers_api.h"
#include "schemas/players_api.h"
#include "schemas/rental_api.h"
#include "schemas/terms_api.h"
#include "schemas/wallet_api.h"

namespace baize::cli {
namespace {

using namespace hall;
using invoice::InvoiceView;
using terms::Method;

constexpr int snooker_tables = 10;
constexpr int pool_tables = 14;

class HallEvening {
 public:
  explicit HallEvening(Demo& demo) : demo_(demo), books_(demo.books) {}

  void play() {
    set_terms();
    lay_out();
    stock_the_counter();
    enrol_members();
    books_.ask<drawer::ShiftView>(drawer::OpenShift{{}, demo_.money(300)});
    settle_the_afternoon();
    fill_the_room();
    serve_the_tables();
    look_ahead();
  }

 private:
  void set_terms() {
    books_.ask<terms::Settings>(
        terms::ChangeSettings{.tax_rate = Rate{230'000},
                              .tax_inclusive = true,
                              .points_per_unit = Rate{Rate::whole},
                              .point_value = Money{1},
                              .stamps_on_payment = 1,
                              .stamp_period_mode = terms::StampPeriod::day,
                              .legal_name = "Green Cloth Ltd",
                              .tax_number = "500000000",
                              .receipt_footer = "Thank you. Mind the cloth."});
  }

  void lay_out() {
    const auto tariff = [&](const char* name, std::int64_t rate) {
      const Band peak{"18:00", "23:00", Rate{250'000}};
      return books_.ask<Tariff>(AddTariff{name, demo_.money(rate), {peak}, 120}).id;
    };
    const TariffId snooker = tariff("Snooker", 12);
    const TariffId pool = tariff("Pool", 9);
    for (int number = 1; number <= snooker_tables + pool_tables; ++number) {
      const bool is_snooker = number <= snooker_tables;
      tables_.push_back(books_
                            .ask<TableView>(AddTable{
                                std::to_string(number), is_snooker ? snooker : pool,
                                is_snooker ? "Snooker" : "Pool", is_snooker ? "Upstairs" : "Bar"})
                            .id);
    }
    hour_ = books_.ask<Package>(AddPackage{"One hour", 60, demo_.money(10)}).id;
    books_.ask<TableView>(MarkTable{tables_.back(), TableStatus::maintenance, "New cloth"});
  }

  void stock_the_counter() {
    using offers::AddItem;
    for (const AddItem& item :
         {AddItem{"Coffee", "Drinks", demo_.money(2), 150, 5},
          AddItem{"Lager", "Drinks", demo_.money(4)},
          AddItem{"Toasted sandwich", "Food", demo_.money(6), {}, {}, Rate{130'000}},
          AddItem{"Chalk", "Gear", demo_.money(3), 250}}) {
      items_.push_back(books_.ask<offers::Item>(item).id);
    }
    const offers::ModifierGroup sauce{"Sauce", 0, 2, {{"Aioli", demo_.money(1)}, {"Ketchup"}}};
    books_.ask<offers::Item>(offers::ChangeItem{
        .item_id = items_[1], .bands = {{{demo_.money(3), {}, "17:00", "19:00"}}}});
    items_.push_back(
        books_
            .ask<offers::Item>(AddItem{
                .name = "Chips", .category = "Food", .price = demo_.money(3), .groups = {sauce}})
            .id);
    items_.push_back(books_
                         .ask<offers::Item>(AddItem{.name = "Break time",
                                                    .category = "Food",
                                                    .price = demo_.money(9),
                                                    .components = {{items_[1]}, {items_[2]}}})
                         .id);
    books_.ask<counter::StockView>(counter::CountStock{items_[1], 96, 24});
    books_.ask<counter::StockView>(counter::CountStock{items_[3], 4, 5});
    books_.ask<offers::Campaign>(
        offers::AddCampaign{.name = "Welcome", .code = "WELCOME", .discount = {Rate{150'000}}});
    books_.ask<offers::TopUpOffer>(
        offers::AddTopUpOffer{"A tenth on top", demo_.money(50), {Rate{100'000}}, 90});
  }

  void enrol_members() {
    const TierId gold = books_
                            .ask<offers::Tier>(offers::AddTier{
                                "Gold", terms::Discount{Rate{100'000}}, {}, demo_.money(60)})
                            .id;
    for (const char* name : {"Mei Ling Tan", "Aisyah Rahman", "Rui Fonseca", "Wei Chen"}) {
      const PlayerId id =
          books_.ask<players::PlayerView>(players::RegisterPlayer{.name = name, .tier_id = gold})
              .id;
      books_.ask<players::PlayerView>(players::IssueCard{id});
      books_.ask<wallet::Deposit>(
          wallet::MakeDeposit{id, demo_.money(50 * (1 + demo_.roll(3))), Method::card});
      members_.push_back(id);
    }
  }

  /// The demo cannot wait, so each session's start is corrected to when it would have been.
  HallSessionId start(std::size_t table, std::int64_t minutes_ago,
                      std::optional<PlayerId> member = {}, std::optional<PackageId> package = {}) {
    const auto session =
        books_.ask<TableView>(Start{tables_[table], member, package}).session.value();
    const Instant then = session.started_at + minutes(-minutes_ago);
    if (then >= Instant{}) books_.ask<SessionView>(CorrectTimes{session.id, then, {}, "Demo"});
    return session.id;
  }

  /// On a manual clock no time has passed, and the bill is only of its drinks.
  InvoiceView play_and_stop(std::size_t table, std::optional<PlayerId> member = {}) {
    const auto id =
        books_.ask<SessionView>(Stop{start(table, 45 + demo_.roll(120), member)}).invoice_id;
    std::vector<invoice::NewLine> lines{{.item_id = items_[demo_.roll(3)], .quantity = 2}};
    return id ? books_.ask<InvoiceView>(invoice::AddLines{*id, lines})
              : books_.ask<InvoiceView>(invoice::RaiseInvoice{lines, member});
  }

  void pay(InvoiceId bill, Method method, Money amount) {
    books_.ask<InvoiceView>(invoice::Pay{bill, {{method, amount}}});
  }

  void settle_the_afternoon() {
    // None of these is in play later, when its start could not be put back past this session.
    constexpr std::array<std::size_t, 8> played{2, 6, 8, 10, 12, 14, 18, 21};
    for (std::size_t table = 0; table < played.size(); ++table) {
      const auto member = table < members_.size() ? std::optional(members_[table]) : std::nullopt;
      const InvoiceView bill = play_and_stop(played.at(table), member);
      constexpr std::array methods{Method::wallet, Method::card, Method::e_wallet,
                                   Method::wallet, Method::cash, Method::card};
      pay(bill.id, table < methods.size() ? methods.at(table) : Method::cash, bill.payable);
      if (table == 5)
        books_.ask<invoice::Refund>(
            invoice::MakeRefund{bill.id, {{std::ssize(bill.lines), 1}}, {}, false, "Spilt"});
    }
    const auto shared =
        books_.ask<InvoiceView>(invoice::Split{play_and_stop(19).id, invoice::SplitMode::even, 3});
    pay(shared.children[0].id, Method::card, shared.children[0].payable);
    books_.ask<InvoiceView>(
        invoice::ReviseInvoice{.invoice_id = play_and_stop(20).id, .coupon = "welcome"});
  }

  void fill_the_room() {
    for (const std::size_t table : {1, 3, 4, 7, 9, 11, 13, 16}) start(table, 5 + demo_.roll(110));
    start(0, 40, members_[0]);
    start(15, 25, members_[1], hour_);
    start(17, 63, {}, hour_);
    books_.ask<SessionView>(PauseSession{start(5, 30)});
  }

  void serve_the_tables() {
    using counter::OrderView;
    using counter::PlaceOrder;
    books_.ask<OrderView>(
        PlaceOrder{{{items_[1], 2}, {items_[4], 1, {{"Sauce", "Aioli"}}}}, tables_[0]});
    books_.ask<OrderView>(PlaceOrder{{{items_[5], 1, {}, "No mustard"}}, tables_[4]});
    const auto sticker =
        books_.ask<counter::StickerView>(counter::IssueSticker{id_cast(tables_[1])});
    books_.ask<counter::PhoneOrder>(counter::OrderByPhone{*sticker.sticker_id, {{items_[0], 2}}});

    const auto cue = books_.ask<rental::RentableView>(
        rental::AddRentable{"Match cue", 6, demo_.money(3), demo_.money(20)});
    books_.ask<rental::RentalView>(
        rental::Rent{cue.id, 1, members_[0], tables_[0], {}, Method::cash});
  }

  void look_ahead() {
    const Instant now = books_.ask<Monitor>(ShowMonitor{}).as_at;
    const Instant next_hour = Instant{} + hours(((now - Instant{}).micros / hours(1).micros) + 1);
    books_.ask<booking::BookingView>(booking::Book{tables_[2], next_hour, 120, members_[2]});
    books_.ask<booking::BookingView>(
        booking::Book{tables_[12], next_hour + hours(1), 90, {}, "Darts team", {}, 6});
  }

  Demo& demo_;
  Books& books_;
  std::vector<HallTableId> tables_;
  std::vector<ItemId> items_;
  std::vector<PlayerId> members_;
  PackageId hour_;
};

}  // namespace

void play_hall_evening(Demo& demo) { HallEvening(demo).play(); }

}  // namespace baize::cli
