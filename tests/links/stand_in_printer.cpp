#include "tests/links/stand_in_printer.h"

#include <utility>

#include "tests/links/paper.h"

namespace baize::testing::outside_in {
namespace {

using Manner = StandInPrinter::Manner;

std::string offline_status_when(Manner manner) {
  if (manner == Manner::out_of_paper) return {0x32};
  if (manner == Manner::no_printer) return "220 ready\r\n";
  return {manner == Manner::cover_open ? '\x16' : '\x12'};
}

}  // namespace

StandInPrinter::StandInPrinter(const std::string& host, std::uint16_t port)
    : listener_([this](Wire& wire) { serve(wire); }, host, port) {}

void StandInPrinter::serve(Wire& wire) {
  const Manner now = manner;
  const auto take = [&](std::size_t size) {
    std::string taken = wire.take(size);
    const std::scoped_lock lock(mutex_);
    bytes_ += taken;
    return taken;
  };
  const auto answer = [&](const std::string& status) {
    if (now == Manner::chatty) wire.send(std::string("\x14\0\0\0", 4));
    if (now != Manner::mute) wire.send(status);
  };

  for (Paper paper("GB18030");;) {
    const auto request = paper.read(take);
    if (request == Paper::Request::offline_status) answer(offline_status_when(now));
    if (request == Paper::Request::cut) {
      const std::scoped_lock lock(mutex_);
      pieces_.push_back(std::exchange(paper.lines, {}));
    }
    if (request != Paper::Request::paper_status || now == Manner::freezes) continue;
    if (now == Manner::hangs_up) return;
    answer({'\0'});
  }
}

std::size_t StandInPrinter::count() const {
  const std::scoped_lock lock(mutex_);
  return pieces_.size();
}

Words StandInPrinter::piece(std::size_t number) const {
  wait_until("a printer cuts its paper", [&] { return count() >= number; });
  const std::scoped_lock lock(mutex_);
  return pieces_[number - 1];
}

std::string StandInPrinter::bytes() const {
  const std::scoped_lock lock(mutex_);
  return bytes_;
}

}  // namespace baize::testing::outside_in
