#include "gateway/links/curl.h"

namespace baize::gateway {
namespace {

constexpr long curl_connect_seconds = 5;

CURL* new_curl_handle() {
  static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
  CURL* handle = started == CURLE_OK ? curl_easy_init() : nullptr;
  if (!handle) throw std::runtime_error("libcurl cannot start");
  return handle;
}

int stop_if_abandoned(void* leash, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
  return static_cast<const Leash*>(leash)->abandoned ? 1 : 0;
}

}  // namespace

Curl::Curl(const Leash& leash) : handle_(new_curl_handle(), curl_easy_cleanup) {
  set(CURLOPT_NOSIGNAL, 1L);
  set(CURLOPT_CONNECTTIMEOUT, curl_connect_seconds);
  set(CURLOPT_NOPROGRESS, 0L);
  set(CURLOPT_XFERINFOFUNCTION, stop_if_abandoned);
  set(CURLOPT_XFERINFODATA, &leash);
}

}  // namespace baize::gateway
