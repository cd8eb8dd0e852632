#pragma once

#include <curl/curl.h>

#include <memory>
#include <stdexcept>
#include <string>

#include "gateway/links/channel.h"

namespace baize::gateway {

/// A libcurl handle for one transfer, which ends within a second or so of being abandoned. A new
/// handle has no old connection, on whose failure libcurl would send the request again.
class Curl {
 public:
  explicit Curl(const Leash& leash);

  [[nodiscard]] CURL* handle() const { return handle_.get(); }

  template <class Setting>
  void set(CURLoption option, Setting setting) {
    if (curl_easy_setopt(handle(), option, setting) != CURLE_OK)
      throw std::runtime_error("libcurl refused option " + std::to_string(option));
  }

 private:
  std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> handle_;
};

using CurlList = std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)>;

inline CurlList curl_list_of(const std::string& first) {
  return {curl_slist_append(nullptr, first.c_str()), curl_slist_free_all};
}

}  // namespace baize::gateway
