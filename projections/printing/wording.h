#pragma once

// The words on paper and in email.

#include <array>
#include <string_view>

#include "schemas/drawer.h"
#include "schemas/printing.h"

namespace baize::printing {

/// In the order of terms::Language: English, Portuguese, Spanish, Malay and Chinese.
using Phrase = std::array<std::string_view, 5>;

namespace words {

Phrase of(terms::Method method);
Phrase of(drawer::Flow flow);
Phrase of(TicketKind kind);

// Receipts and credit notes. A test holds these to the web client's text/*/paper.ts.

inline constexpr Phrase receipt{"Receipt", "Recibo", "Recibo", "Resit", "收据"};
inline constexpr Phrase credit_note{"Credit note", "Nota de crédito", "Nota de crédito",
                                    "Nota kredit", "退款凭证"};
inline constexpr Phrase copy{"COPY", "CÓPIA", "COPIA", "SALINAN", "副本"};
inline constexpr Phrase tax_number{"Tax number {0}", "Nº fiscal {0}", "N.º fiscal {0}",
                                   "No. cukai {0}", "税号 {0}"};
inline constexpr Phrase table_time{"Table time: {0}, {1}", "Tempo de mesa: {0}, {1}",
                                   "Tiempo de mesa: {0}, {1}", "Masa meja: {0}, {1}",
                                   "台时：{0}，{1}"};
inline constexpr Phrase share{"Share", "Parte", "Parte", "Bahagian", "分摊"};
inline constexpr Phrase comped{"On the house", "Cortesia", "Cortesía", "Percuma", "免单"};
inline constexpr Phrase subtotal{"Subtotal", "Subtotal", "Subtotal", "Jumlah kecil", "小计"};
inline constexpr Phrase manual_discount{"Discount", "Desconto", "Descuento", "Diskaun", "折扣"};
inline constexpr Phrase coupon_discount{"Coupon", "Cupom", "Cupón", "Kupon", "优惠券"};
inline constexpr Phrase member_discount{"Member or offer", "Sócio ou promoção", "Socio o promoción",
                                        "Ahli atau promosi", "会员或活动优惠"};
inline constexpr Phrase service_charge{"Service charge", "Taxa de serviço", "Cargo por servicio",
                                       "Caj perkhidmatan", "服务费"};
inline constexpr Phrase tax{"Tax added", "Imposto acrescido", "Impuesto añadido", "Cukai ditambah",
                            "价外税"};
inline constexpr Phrase rounding{"Rounding", "Arredondamento", "Redondeo", "Pembundaran", "舍入"};
inline constexpr Phrase total{"Total", "Total", "Total", "Jumlah", "合计"};
inline constexpr Phrase tax_added{"{0} tax on {1}", "Imposto de {0} sobre {1}",
                                  "Impuesto del {0} sobre {1}", "Cukai {0} atas {1}",
                                  "税率 {0}，计税金额 {1}"};
inline constexpr Phrase tax_included{"Includes {0} tax on {1}", "Inclui imposto de {0} sobre {1}",
                                     "Incluye impuesto del {0} sobre {1}",
                                     "Termasuk cukai {0} atas {1}", "含税 {0}，计税金额 {1}"};
inline constexpr Phrase scan{"Scan to check this receipt", "Escaneie para conferir este recibo",
                             "Escanee para comprobar este recibo", "Imbas untuk menyemak resit ini",
                             "扫码核验此收据"};
inline constexpr Phrase change{"Change", "Troco", "Cambio", "Baki", "找零"};
inline constexpr Phrase tip{"Tip", "Gorjeta", "Propina", "Tip", "小费"};
inline constexpr Phrase forgiven{"No longer owed", "Dívida cancelada", "Deuda anulada",
                                 "Hutang dibatalkan", "免除欠款"};

// Shift slips

inline constexpr Phrase slip{"Shift slip", "Resumo do turno", "Resumen del turno", "Slip syif",
                             "交班单"};
inline constexpr Phrase opened{"Opened", "Abertura", "Apertura", "Dibuka", "开班"};
inline constexpr Phrase closed{"Closed", "Fechamento", "Cierre", "Ditutup", "交班"};
inline constexpr Phrase outside{"Cash outside a shift", "Dinheiro fora de turno",
                                "Efectivo fuera de turno", "Tunai di luar syif", "班次外现金"};
inline constexpr Phrase opening_float{"Float", "Fundo de troco", "Fondo de caja", "Wang apungan",
                                      "备用金"};
inline constexpr Phrase expected{"Cash expected", "Dinheiro esperado", "Efectivo esperado",
                                 "Tunai dijangka", "应有现金"};
inline constexpr Phrase counted{"Cash counted", "Dinheiro contado", "Efectivo contado",
                                "Tunai dikira", "实点现金"};
inline constexpr Phrase variance{"Variance", "Diferença", "Diferencia", "Perbezaan", "差额"};
inline constexpr Phrase till{"Till", "Balcão", "Mostrador", "Kaunter", "收银台"};
inline constexpr Phrase cage{"Cage", "Caixa de fichas", "Caja de fichas", "Kaunter cip", "账房"};

// Kitchen tickets and the test page

inline constexpr Phrase order{"Order {0}", "Pedido {0}", "Pedido {0}", "Pesanan {0}", "订单 {0}"};
inline constexpr Phrase seat{"Seat {0}", "Assento {0}", "Asiento {0}", "Kerusi {0}", "{0} 号座"};
inline constexpr Phrase pick_up{"Pick-up", "Retirada", "Para recoger", "Ambil sendiri", "自取"};
inline constexpr Phrase was{"Was {0}", "Antes: {0}", "Antes: {0}", "Asalnya {0}", "原为 {0}"};
inline constexpr Phrase maybe_printed{"May have printed already", "Pode já ter sido impresso",
                                      "Puede que ya se imprimiera", "Mungkin sudah dicetak",
                                      "可能已打印过"};
inline constexpr Phrase test{"TEST", "TESTE", "PRUEBA", "UJIAN", "测试"};
inline constexpr Phrase ruler{
    "These digits should fill one line:", "Estes dígitos devem ocupar uma linha:",
    "Estas cifras deben llenar una línea:", "Digit ini patut memenuhi satu baris:",
    "以下数字应正好占满一行："};

// Email

inline constexpr Phrase follow{"Open this link to check this receipt",
                               "Abra este link para conferir este recibo",
                               "Abra este enlace para comprobar este recibo",
                               "Buka pautan ini untuk menyemak resit ini", "打开链接核验此收据"};
inline constexpr Phrase test_email{"A test from Baize", "Um teste do Baize", "Una prueba de Baize",
                                   "Ujian daripada Baize", "Baize 测试邮件"};
inline constexpr Phrase email_works{"Email from {0} works.", "O e-mail de {0} funciona.",
                                    "El correo de {0} funciona.", "E-mel daripada {0} berfungsi.",
                                    "{0} 的邮件可以正常发送。"};
inline constexpr Phrase reset_title{"Choose a new password", "Escolha uma nova senha",
                                    "Elija una contraseña nueva", "Pilih kata laluan baharu",
                                    "设置新密码"};
inline constexpr Phrase reset_asked{
    "To choose a new password for your account at {0}, open this link.",
    "Para escolher uma nova senha para sua conta em {0}, abra este link.",
    "Para elegir una contraseña nueva para su cuenta en {0}, abra este enlace.",
    "Untuk memilih kata laluan baharu bagi akaun anda di {0}, buka pautan ini.",
    "如需为您在 {0} 的账户设置新密码，请打开此链接。"};
inline constexpr Phrase reset_terms{
    "It works once, within {0} minutes. If you did not ask for it, do nothing.",
    "Ele vale uma vez, por {0} minutos. Se você não pediu, não faça nada.",
    "Sirve una vez, durante {0} minutos. Si no lo pidió, no haga nada.",
    "Ia sah sekali, dalam {0} minit. Jika anda tidak memintanya, abaikan sahaja.",
    "链接仅可使用一次，{0} 分钟内有效。如非本人操作，请忽略。"};

}  // namespace words
}  // namespace baize::printing
