#include "gateway/printing/raw_port.h"

#include "gateway/printing/escpos.h"
#include "gateway/printing/wire.h"

namespace baize::gateway {
namespace {

using outbox::Fault;

constexpr Duration time_to_answer = seconds(3);
constexpr Duration time_to_print = seconds(30);

/// DLE EOT 2, which a printer answers at once, even while it is offline.
constexpr std::string_view ask_why_offline = "\x10\x04\x02";
/// GS r 1, which it answers only once it has got through all that came before.
constexpr std::string_view ask_when_done = "\x1dr\x01";

// The bits that are fixed in each kind of answer tell them apart.
bool is_offline_status(unsigned char byte) { return (byte & 0x93) == 0x12; }
bool is_paper_status(unsigned char byte) { return (byte & 0x90) == 0; }
/// The first of four bytes, which a printer sends unasked if another program has told it to.
bool is_automatic_status(unsigned char byte) { return (byte & 0x93) == 0x10; }

constexpr unsigned char cover_is_open = 0x04;
constexpr unsigned char paper_has_ended = 0x20;
constexpr unsigned char has_an_error = 0x40;

/// Empty when none comes.
std::string next_answer(Wire& wire) {
  std::string heard;
  while (heard.empty() || is_automatic_status(heard.front())) {
    if (heard.size() >= 4) {
      heard.erase(0, 4);
      continue;
    }
    const std::string more = wire.read();
    if (more.empty()) return "";
    heard += more;
  }
  return heard;
}

/// What does not pass for a ready printer is sent nothing but the question.
std::optional<Fault> why_not_ready(Wire& wire) {
  wire.allow(time_to_answer);
  if (!wire.write(ask_why_offline)) return Fault::unreachable;
  const std::string answer = next_answer(wire);
  const bool is_alone = answer.size() == 1 || (answer.size() > 1 && is_automatic_status(answer[1]));
  if (!is_alone || !is_offline_status(answer.front())) return Fault::not_a_printer;
  const unsigned char status = answer.front();
  if ((status & paper_has_ended) != 0) return Fault::out_of_paper;
  if ((status & (cover_is_open | has_an_error)) != 0) return Fault::printer_stopped;
  return std::nullopt;
}

bool is_confirmed(Wire& wire) {
  if (!wire.write(ask_when_done)) return false;
  const std::string answer = next_answer(wire);
  return !answer.empty() && is_paper_status(answer.front());
}

std::optional<Fault> print_job(const Errand& errand) {
  const printing::Setup& printer = *errand.parcel.printer;
  const std::string job = as_escpos(errand.parcel.sheet, printer);
  Wire wire(errand);
  wire.allow(time_to_answer);
  if (!wire.connect(printer.host, static_cast<std::uint16_t>(printer.port)))
    return Fault::unreachable;
  const auto obstacle = printer.confirms ? why_not_ready(wire) : std::nullopt;
  if (errand.recalled) return Fault::unreachable;
  if (obstacle) return obstacle;

  wire.allow(time_to_print);
  if (wire.write(job) && (printer.confirms ? is_confirmed(wire) : wire.finish()))
    return std::nullopt;
  return errand.abandoned ? Fault::interrupted : Fault::unanswered;
}

}  // namespace

Channel print_channel() {
  return [](const Errand& errand) { return outbox::Receipt{.fault = print_job(errand)}; };
}

}  // namespace baize::gateway
