#include "engine/rules/printing/kitchen.h"

namespace baize::printing {

std::int64_t tell_kitchen(Context&, const KitchenTicket&) { return 0; }

}  // namespace baize::printing
