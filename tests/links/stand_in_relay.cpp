#include "tests/links/stand_in_relay.h"

#include "engine/base64.h"
#include "events/text.h"

namespace baize::testing::outside_in {
namespace {

std::string text_between(const std::string& text, const std::string& start,
                         const std::string& end) {
  const auto from = text.find(start);
  if (from == std::string::npos) throw std::runtime_error("an email lacks " + start);
  const std::string rest = text.substr(from + start.size());
  return rest.substr(0, rest.find(end));
}

}  // namespace

Words Email::headers() const {
  Words names;
  const std::string head = data.substr(0, data.find("\r\n\r\n"));
  for (const auto line : split(head, '\n')) {
    if (!line.starts_with(' ')) names.emplace_back(line.substr(0, line.find(':')));
  }
  return names;
}

std::string Email::header(const std::string& name) const {
  std::string value;
  const std::string rest = " " + text_between(data, "\r\n" + name + ": ", "\r\n\r\n");
  for (const auto line : split(rest, '\n')) {
    if (!line.starts_with(' ')) break;
    const std::string word(trimmed(line));
    value +=
        word.starts_with("=?") ? from_base64(text_between(word, "=?UTF-8?B?", "?=")).value() : word;
  }
  return value;
}

std::string Email::part(const std::string& type) const {
  std::string body =
      text_between(text_between(data, "Content-Type: " + type, "--"), "\r\n\r\n", "--");
  std::erase_if(body, [](char each) { return each == '\r' || each == '\n'; });
  return from_base64(body).value();
}

StandInRelay::StandInRelay(Tls tls) : tls_(tls), listener_([this](Wire& wire) { serve(wire); }) {
  make_certificate(certificate(), scratch_ / "key");
  listener_.open();
}

bool StandInRelay::reply(Wire& wire, const std::string& verb, const std::string& usual) {
  std::unique_lock lock(mutex_);
  const auto planned = answers_.extract(verb);
  lock.unlock();
  const std::string line = planned ? planned.mapped() : usual;
  if (line == "...") wire.take_rest();
  if (line.empty() || line == "...") throw HungUp();
  wire.send(line + "\r\n");
  return !planned;
}

void StandInRelay::serve(Wire& wire) {
  Email email;
  const auto encrypt = [&] {
    wire.accept_tls(certificate(), scratch_ / "key");
    email.was_encrypted = true;
  };
  if (tls_ == Tls::at_once) encrypt();
  reply(wire, "", "220 stand-in");
  for (std::string verb; verb != "QUIT";) {
    const std::string command(trimmed(wire.take_through("\r\n")));
    email.commands.push_back(command);
    verb = command.substr(0, command.find(' '));
    if (verb == "EHLO") {
      const bool offers = tls_ == Tls::offered && !email.was_encrypted;
      reply(
          wire, verb,
          std::string("250-stand-in\r\n") + (offers ? "250-STARTTLS\r\n" : "") + "250 AUTH PLAIN");
    } else if (verb == "STARTTLS") {
      if (reply(wire, verb, "220 go on")) encrypt();
    } else if (verb == "AUTH") {
      wire.send("334 \r\n");
      const std::string login = from_base64(trimmed(wire.take_through("\r\n"))).value();
      std::unique_lock lock(mutex_);
      logins_.push_back(login);
      lock.unlock();
      reply(wire, verb, "235 welcome");
    } else if (verb == "DATA") {
      if (!reply(wire, verb, "354 go on")) continue;
      email.data = wire.take_through("\r\n.\r\n");
      std::unique_lock lock(mutex_);
      emails_.push_back(email);
      lock.unlock();
      reply(wire, ".", "250 taken");
    } else {
      reply(wire, verb, verb == "QUIT" ? "221 bye" : "250 ok");
    }
  }
}

void StandInRelay::answer(const std::string& verb, const std::string& line) {
  const std::scoped_lock lock(mutex_);
  answers_[verb] = line;
}

std::size_t StandInRelay::count() const {
  const std::scoped_lock lock(mutex_);
  return emails_.size();
}

Email StandInRelay::email(std::size_t number) const {
  wait_until("a mail server takes a message", [&] { return count() >= number; });
  const std::scoped_lock lock(mutex_);
  return emails_[number - 1];
}

Words StandInRelay::logins() const {
  const std::scoped_lock lock(mutex_);
  return logins_;
}

}  // namespace baize::testing::outside_in
