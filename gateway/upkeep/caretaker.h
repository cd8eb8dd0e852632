#pragma once

#include <memory>

#include "gateway/links/channel.h"
#include "gateway/site.h"

namespace baize::gateway {

/// Takes the nightly backup, and sends each closed day's checkpoint out of the building. Only a
/// server has one. Do not run the engine's loop once it is gone.
class Caretaker {
 public:
  explicit Caretaker(Site& site);
  Caretaker(const Caretaker&) = delete;
  Caretaker& operator=(const Caretaker&) = delete;
  ~Caretaker();

 private:
  void keep_looking();
  void back_up_if_due();
  void send_next_checkpoint();
  void forget_expired_credentials();

  Site& site_;
  std::shared_ptr<Leash> leash_ = std::make_shared<Leash>();
  Duration next_forgetting_;
  bool is_sending_ = false;
};

}  // namespace baize::gateway
