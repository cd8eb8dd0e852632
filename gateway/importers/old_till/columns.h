#pragma once

// What tills call their columns, in the client's five languages.

#include <array>

#include "gateway/importers/table/column.h"

namespace baize::gateway::old_till {

using table::Column;

namespace member {

inline constexpr Column name{
    .name = "name",
    .aliases = {"full_name",  "member_name", "customer_name", "client_name", "player_name",
                "first_name", "given_name",  "nome_completo", "nome",        "nombre_completo",
                "nombre",     "nama_penuh",  "nama",          "姓名",        "会员姓名",
                "member",     "customer",    "client",        "player",      "cliente"}};
inline constexpr Column last_name{
    .name = "last_name",
    .aliases = {"surname", "family_name", "sobrenome", "apelido", "apellido", "apellidos"},
    .optional = true};
inline constexpr Column phone{
    .name = "phone",
    .aliases = {"phone_number",   "phone_no",   "mobile",     "mobile_number", "mobile_no",
                "mobile_phone",   "cell",       "cell_phone", "telephone",     "tel",
                "contact_number", "telefone",   "celular",    "telefono",      "movil",
                "telefon",        "no_telefon", "电话",       "手机",          "手机号"},
    .optional = true};
inline constexpr Column email{.name = "email",
                              .aliases = {"email_address", "mail", "correo", "correo_electronico",
                                          "emel", "邮箱", "电子邮件"},
                              .optional = true};
inline constexpr Column card{
    .name = "card",
    .aliases = {"card_number", "card_no", "card_id", "card_uid", "member_card", "rfid", "barcode",
                "cartao", "tarjeta", "kad", "no_kad", "卡号", "会员卡号"},
    .optional = true};
inline constexpr Column id{
    .name = "id",
    .aliases = {"external_id", "member_id", "customer_id", "client_id", "player_id", "member_no",
                "member_number", "membership_no", "membership_number", "customer_no",
                "customer_number", "customer_code", "member_code", "account_no", "codigo",
                "no_ahli", "会员编号", "编号"},
    .optional = true};
inline constexpr Column tier{
    .name = "tier",
    .aliases = {"membership_tier", "member_tier", "level", "membership", "membership_type",
                "member_type", "nivel", "tahap", "等级", "会员等级"},
    .optional = true};
inline constexpr Column credit{
    .name = "credit",
    .aliases = {"opening_balance", "opening_credit", "balance", "wallet_balance", "wallet",
                "credit_balance", "store_credit", "account_balance", "saldo", "credito", "baki",
                "kredit", "余额"},
    .optional = true};
inline constexpr Column points{.name = "points",
                               .aliases = {"points_balance", "loyalty_points", "reward_points",
                                           "pts", "pontos", "puntos", "mata", "积分"},
                               .optional = true};
inline constexpr Column stamps{
    .name = "stamps",
    .aliases = {"stamp_count", "stamps_balance", "selos", "carimbos", "sellos", "setem", "印花"},
    .optional = true};

inline constexpr std::array all{name, last_name, phone,  email,  card,
                                id,   tier,      credit, points, stamps};

}  // namespace member

namespace item {

inline constexpr Column name{
    .name = "name",
    .aliases = {"item_name", "product_name", "item", "product", "menu_item", "title", "nome",
                "produto", "nombre", "producto", "articulo", "nama", "produk", "名称", "商品名称",
                "商品", "description"}};
inline constexpr Column category{
    .name = "category",
    .aliases = {"category_name", "group", "product_group", "department", "section", "categoria",
                "grupo", "kategori", "分类", "类别"},
    .optional = true};
inline constexpr Column price{
    .name = "price",
    .aliases = {"unit_price", "selling_price", "sale_price", "retail_price", "item_price",
                "product_price", "preco", "precio", "harga", "价格", "售价", "单价"}};
inline constexpr Column tax{
    .name = "tax",
    .aliases = {"tax_rate", "tax %", "tax_rate %", "vat", "vat_rate", "vat %", "gst", "gst %",
                "sst", "sst %", "iva", "iva %", "imposto", "impuesto", "cukai", "税率"},
    .optional = true};
inline constexpr Column stock{
    .name = "stock",
    .aliases = {"in_stock", "stock_count", "stock_quantity", "stock_qty", "on_hand", "qty_on_hand",
                "inventory", "quantity", "qty", "estoque", "existencias", "stok", "库存"},
    .optional = true};

inline constexpr std::array all{name, category, price, tax, stock};

}  // namespace item

namespace sale {

inline constexpr Column invoice{
    .name = "invoice",
    .aliases = {"invoice_no",     "invoice_number", "invoice_id",     "receipt",     "receipt_no",
                "receipt_number", "order_no",       "order_number",   "order_id",    "order",
                "bill_no",        "ticket",         "transaction_id", "transaction", "fatura",
                "factura",        "pedido",         "no_resit",       "单号",        "订单号"}};
inline constexpr Column time{.name = "time",
                             .aliases = {"date_time", "timestamp", "order_time", "sale_time",
                                         "invoice_time", "transaction_time", "created_at",
                                         "data_hora", "fecha_hora", "hora", "masa", "时间"},
                             .optional = true};
/// For a file that keeps the two apart. Either column may hold both.
inline constexpr Column date{.name = "date",
                             .aliases = {"order_date", "invoice_date", "sale_date", "receipt_date",
                                         "transaction_date", "data", "fecha", "tarikh", "日期"},
                             .optional = true};
inline constexpr Column description{
    .name = "description",
    .aliases = {"item_name", "product_name", "item", "product", "item_description", "descricao",
                "produto", "descripcion", "producto", "keterangan", "produk", "商品名称", "商品"},
    .optional = true};
inline constexpr Column quantity{.name = "quantity",
                                 .aliases = {"qty", "quantity_sold", "qty_sold", "units",
                                             "quantidade", "qtd", "cantidad", "kuantiti", "数量"},
                                 .optional = true};
inline constexpr Column unit_price{
    .name = "unit_price",
    .aliases = {"product_price", "item_price", "price_each", "price", "preco_unitario", "preco",
                "precio_unitario", "precio", "harga_seunit", "harga", "单价"},
    .optional = true};
inline constexpr Column line_total{
    .name = "line_total",
    .aliases = {"line_amount", "item_total", "total_price", "net_sales", "amount", "total",
                "valor_total", "valor", "importe", "jumlah", "金额", "小计"},
    .optional = true};

inline constexpr std::array all{invoice, time, date, description, quantity, unit_price, line_total};

}  // namespace sale

}  // namespace baize::gateway::old_till
